/* A signed distance field sampled over the unit cube: negative inside. The same field makes a
 * rock's mesh and keeps fish out of it. */
#pragma once

#include "shape/sketch.h"

typedef struct {
    int side;       /* samples along each axis, from -0.5 to 0.5 */
    float *samples; /* x fastest */
} Field;

typedef float FieldFunction(const void *context, vec3s point);

/* The result is closed: the cube's walls are always outside. */
Field field_sample(int side, FieldFunction *function, const void *context);

/* Anywhere, also beyond the cube. */
float field_at(const Field *field, vec3s point);
vec3s field_gradient(const Field *field, vec3s point);

/* Adds the surface as a smooth mesh with one vertex in each cell that it crosses. */
void field_surface(const Field *field, Sketch *sketch);

void field_free(Field *field);
