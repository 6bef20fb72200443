/* The last passes, which run the lens for each pixel of the output. Work goes to the driver in
 * tiles, one sample at a time, so that no one command runs long enough to wake a watchdog. */
#pragma once

#include "render/gpu.h"
#include "view/lens.h"

typedef struct {
    uint32_t features; /* of picture.glsl */
    int samples;
    bool smooths; /* the edges of what single rays meet */
} PicturePlan;

typedef struct {
    Texture finished;
    Texture rough;
    Texture sums[2]; /* of one tile; each sample reads one and writes the other */
    long frames;
    bool is_quick;
} Picture;

void picture_set_uniforms(Uniforms *uniforms, const Lens *lens, vec3s eye, const Basis *head);
void picture_draw(Picture *picture, Gpu *gpu, const Lens *lens, PicturePlan plan);

/* Reads four bytes a pixel, from the bottom row up. Returns how many pixels the driver left
 * unfinished. */
long picture_read(const Picture *picture, Gpu *gpu, uint8_t *pixels);

void picture_stop(Picture *picture);
