/* A Lens says how the world maps to a picture. Pixels count from the bottom left corner. */
#pragma once

#include "base/vector.h"

#define SHARED static inline
#include "view/lens_ray.h"
#undef SHARED

typedef enum {
    TRUNCATE_NONE,
    TRUNCATE_TOP,
    TRUNCATE_BOTTOM
} Truncation;

enum {
    FLIP_X = 1,
    FLIP_Y = 2
};

typedef struct {
    int kind;  /* LENS_FLAT, LENS_DOME or LENS_360 */
    int width; /* of one eye's picture */
    int height;
    float fov;      /* flat: degrees across */
    float aperture; /* dome: degrees across the circle */
    float tilt;     /* dome: 0 is level and 90 upright */
    int truncation; /* Truncation */
    int flips;
    bool stereo; /* the left eye's picture above the right's */
} Lens;

/* (u, v) = pixel × scale + offset. */
typedef struct {
    vec2s scale;
    vec2s offset;
    float rim; /* nothing is drawn farther than this from (0, 0) */
} LensPlane;

/* Fills in a width or height of 0 with the lens's usual one. */
void lens_complete_size(Lens *lens);

/* Of the whole output, both eyes included. */
static inline int lens_output_height(const Lens *lens)
{
    return lens->stereo ? 2 * lens->height : lens->height;
}

LensPlane lens_plane(const Lens *lens);

/* The lens's frame in the world, for a viewer whose head is `head`. */
Basis lens_basis(const Lens *lens, const Basis *head);

/* The angle that a typical pixel spans, in radians. */
float lens_pixel_angle(const Lens *lens);

bool lens_equal(const Lens *a, const Lens *b);
