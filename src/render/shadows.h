/* The sun's shadow map: three cascades round the eye, the same whichever way it looks, so that all
 * faces agree. A cascade's place snaps to a grid, and what stands still in it is drawn only when
 * that place changes. The result is the same as if all were drawn afresh. */
#pragma once

#include "render/frame.h"
#include "render/raster.h"

enum {
    SHADOW_CASCADES = 3
};

typedef struct {
    int side;    /* texels */
    float reach; /* the widest cascade's half width, in metres */
    Texture map;
    Texture still;
    vec4s still_places[SHADOW_CASCADES]; /* the cascades that `still` holds */
    GLuint reading;                      /* a framebuffer */
} Shadows;

/* `bounds` holds all that can cast or catch a shadow, and nothing is seen beyond `range`. */
void shadows_start(Shadows *shadows, Gpu *gpu, Box bounds, float range, int side);

/* Sets the uniforms for an eye. */
void shadows_place(const Shadows *shadows, Uniforms *uniforms, vec3s eye);

void shadows_draw(Shadows *shadows, Gpu *gpu, Raster *raster, const Models *models,
                  const Frame *frame);
void shadows_stop(Shadows *shadows);
