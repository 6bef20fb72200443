/* The terrain as a grid of heights. The picture's triangles and the simulation's floor are the
 * same surface. */
#pragma once

#include "scene/scene.h"

enum {
    GROUND_CHUNK = 32 /* cells along one side of a chunk, which is one mesh */
};

typedef struct {
    int columns; /* cells along x, a multiple of the chunk; 0 in a world without terrain */
    int rows;
    Box bounds;
    vec2s cell;     /* metres along x and z */
    float *heights; /* (columns + 1) × (rows + 1), x fastest */
} Ground;

Ground ground_create(const Scene *scene);

/* -INFINITY beyond the terrain's edge. */
float ground_height(const Ground *ground, float x, float z);

/* Smoothed over a cell. */
vec3s ground_normal(const Ground *ground, float x, float z);

/* The grid's corner at a column and row, which are held to the grid. */
vec3s ground_corner(const Ground *ground, int column, int row);
vec3s ground_corner_normal(const Ground *ground, int column, int row);

void ground_free(Ground *ground);
