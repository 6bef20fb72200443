/* What all passes share: the driver, the programs, the uniform block and a framebuffer. Programs
 * are compiled when first used. A failure is kept until gpu_check(), so that passes need not stop.
 */
#pragma once

#include "render/shader_text.h"
#include "render/table.h"
#include "render/uniforms.h"

typedef struct {
    const char *name;
    uint32_t features;
    GLuint program;
} Program;

typedef struct {
    Driver driver;
    uint32_t scene_features; /* added to every program's */
    ARRAY(Program) programs;
    Uniforms uniforms;
    GLuint uniform_buffer;
    GLuint framebuffer;
    GLuint no_vertices; /* a vertex array with nothing in it */
    bool has_failed;
    Error failure;
} Gpu;

/* A rectangle of a picture, and where its pixels go in the target. */
typedef struct {
    int left;
    int bottom;
    int width;
    int height;
    bool to_corner; /* it goes to the target's corner, rather than to its own place */
} Region;

void gpu_start(Gpu *gpu, uint32_t scene_features, bool allow_compute);

/* Makes a program current, and returns it. */
GLuint gpu_use(Gpu *gpu, const char *name, uint32_t features);

/* Likewise for a shader that includes pass.glsl. */
GLuint gpu_use_pass(Gpu *gpu, const char *name, uint32_t features);

/* Runs that pass. */
void gpu_run_pass(Gpu *gpu, GLuint program, const Texture *target, Region region);

/* Binds the framebuffer, with a layer of this texture as its only attachment. */
void gpu_attach(Gpu *gpu, GLenum binding, const Texture *texture, int layer);

void gpu_send_uniforms(Gpu *gpu);

/* Like table_send(). */
void gpu_send_table(Gpu *gpu, Table *table, Texels *texels, int first, int end);

bool gpu_check(Gpu *gpu, const char *doing, Error *error);
void gpu_stop(Gpu *gpu);
