/* OpenGL ES 3.0, and what the driver offers beyond it. */
#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
/* WebGL has neither, and never gets as far as using them. */
#define GL_COMPUTE_SHADER 0
#define GL_SHADER_STORAGE_BUFFER 0
#else
#include <epoxy/gl.h>
#endif

#include "base/error.h"

typedef struct {
    bool has_compute;
    GLint64 most_buffer_bytes; /* that a compute pass can read */
    bool has_clip_control; /* depth from 0 to 1, which makes floating-point depth exact far off */
    int most_texels;       /* along one side of a texture */
    int samples;           /* for smooth edges */
} Driver;

/* Reads the current context's abilities, and sets its depth range. */
Driver gl_start(bool allow_compute);

/* Runs the compute program in use over a rectangle of 8 × 8 groups, writing to `target`. */
void gl_dispatch(GLuint target, GLenum format, int width, int height);

/* Fails if GL has recorded an error. */
bool gl_check(const char *doing, Error *error);
