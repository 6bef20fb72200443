/* A Frame through a Lens to pixels, in the current OpenGL ES 3 context. */
#pragma once

#include "render/frame.h"
#include "view/lens.h"

typedef enum {
    QUALITY_LOW,
    QUALITY_LIVE,
    QUALITY_FILM
} Quality;

enum {
    FILM_SAMPLES = 32,
    FILM_MOST_SAMPLES = 4096
};

typedef struct {
    int quality;     /* Quality */
    int samples;     /* for film; 0 is FILM_SAMPLES */
    bool no_compute; /* trace in fragment passes, as WebGL must */
    bool profile;    /* time each pass, waiting for the GPU after it */
} RenderOptions;

typedef enum {
    PASS_WATER_MAPS,
    PASS_SHADOWS,
    PASS_CULLING,
    PASS_FACES,
    PASS_HIERARCHY,
    PASS_PICTURE,
    PASS_COUNT
} Pass;

extern const char *const PASS_NAMES[PASS_COUNT];

/* Of the last frame. */
typedef struct {
    double seconds[PASS_COUNT]; /* only with `profile` */
    long triangles;             /* rasterised, shadows included */
    long face_triangles;
    int draw_calls;
    long face_pixels;
} RenderFigures;

typedef struct Renderer Renderer;

/* The site and stock must outlive it. */
Renderer *renderer_create(const Scene *scene, const Site *site, const Stock *stock,
                          RenderOptions options, Error *error);

bool renderer_draw(Renderer *renderer, const Frame *frame, const Lens *lens, Error *error);

/* Reads the picture last drawn: red, green, blue and a spare byte, from the bottom row up. */
bool renderer_read(Renderer *renderer, uint8_t *pixels, Error *error);

/* Copies it to the middle of a framebuffer, as large as fits. */
void renderer_present(Renderer *renderer, unsigned framebuffer, int width, int height);

RenderFigures renderer_figures(const Renderer *renderer);

/* The driver's name for itself. */
const char *renderer_driver_name(void);

void renderer_free(Renderer *renderer);
