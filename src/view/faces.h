/* The flat pictures that a lens is resampled from: just the parts of a cube's faces that it reads,
 * as fine in their middles as the lens is. A flat lens is one face, pixel for pixel. */
#pragma once

#include "view/lens.h"

enum {
    FACES_MOST = 6
};

typedef struct {
    int side;    /* of the cube: 2 × axis, plus 1 for the negative end */
    Basis basis; /* in the lens's frame */
    vec2s low;   /* tangents at the bottom left corner */
    vec2s high;
    int width;
    int height;
} Face;

typedef struct {
    Face faces[FACES_MOST];
    int count;
    int width; /* the largest of any */
    int height;
} Faces;

/* `sharpness` scales the resolution of a cube's faces. */
Faces faces_for(const Lens *lens, float sharpness);
