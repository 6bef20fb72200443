/* The audience's eye. Its position is in doubles, so that slow motion far from the origin stays
 * smooth. */
#pragma once

#include "shape/site.h"

/* All that a person does in one tick. */
typedef struct {
    bool looks; /* else the last look holds */
    float heading;
    float pitch;
    vec3s move; /* right, up and forward, as multiples of the viewer's speed */
} Input;

typedef struct {
    double position[3];
    double previous[3]; /* a tick ago */
    vec3s velocity;
    float heading;
    float pitch;
} Viewer;

Viewer viewer_create(const ViewerStart *start);
void viewer_step(Viewer *viewer, const Input *input, const Scene *scene, const Site *site);

/* Over the last tick, in metres a second. */
double viewer_speed(const Viewer *viewer);

/* Between a tick ago (0) and now (1). */
vec3s viewer_position(const Viewer *viewer, float blend);
