/* Draws a show and measures the picture. Pixels count from the top left corner, as in a file, and a
 * pixel's centre is at a half. */
#pragma once

#include "render/renderer.h"
#include "support.h"

typedef struct {
    int width;
    int height;
    uint8_t *pixels; /* as the renderer reads them */
} Image;

typedef struct {
    Show *show;
    Renderer *renderer;
    Frame *frame; /* may be changed between pictures */
    Image image;  /* the latest */
} Stage;

static const RenderOptions LIVE = {.quality = QUALITY_LIVE};
static const RenderOptions FILM = {.quality = QUALITY_FILM, .samples = 4};

/* cmocka's group set-up and tear-down: a GL context. */
int stage_open_gl(void **state);
int stage_close_gl(void **state);

/* Takes the show over. */
Stage stage_create(Show *show, RenderOptions options);
void stage_change_options(Stage *stage, RenderOptions options);
const Image *stage_draw(Stage *stage, Lens lens);
void stage_free(Stage *stage);

Lens flat_lens(int width, int height, float fov);
Lens dome_lens(int width, float aperture, float tilt);
Lens lens_360(int width);

int image_at(const Image *image, int x, int y, int channel);

/* The caller frees its pixels. */
Image image_copy(const Image *image);

/* The mean difference of any channel, in steps of 8 bits. */
double image_difference(const Image *a, const Image *b);

/* The share of pixels in which a channel differs by more than `steps`. */
double image_share_differing(const Image *a, const Image *b, int steps);

typedef struct {
    double x;
    double y;
} Place;

/* The centre of the green channel's light within `radius` pixels of a place. Fails if it is dark.
 */
Place image_spot(const Image *image, Place near, int radius);

/* Fails unless there is a spot within one pixel of the place. */
void assert_spot_at(const Image *image, Place expected, const char *label);

/* Where a lens puts a direction given in the head's frame: INTERFACE's definitions, worked forward.
 * The product only ever works them backward. */
Place expected_place(Lens lens, vec3s direction);

/* A sRGB step as linear light, and back (IEC 61966-2-1). */
double light_of(double step);
double step_of(double light);
