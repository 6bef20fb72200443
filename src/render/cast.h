/* Asks the tracer what given rays hit, with no shading. */
#pragma once

#include "render/renderer.h"

enum {
    CAST_ROW = 1024 /* rays are traced as a picture this wide, so neighbours in it run together */
};

typedef struct {
    vec3s origin;
    float reach;
    vec3s direction;
    float unused;
} CastRay;

typedef struct {
    float distance;
    int32_t model;     /* -1 for no hit */
    uint32_t triangle; /* of the mesh's finest level */
    uint32_t is_unfinished;
} CastHit;

/* `count` is a multiple of CAST_ROW. With `profile`, the figures' picture pass is the tracing
 * alone. */
bool renderer_cast(Renderer *renderer, const Frame *frame, const CastRay *rays, int count,
                   CastHit *hits, Error *error);
