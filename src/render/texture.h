/* Textures. Each use has a texture unit of its own, so nothing is ever rebound for a draw. */
#pragma once

#include "base/memory.h"
#include "render/gl.h"

#include <stdint.h>

typedef enum {
    UNIT_VERTEX_TABLE,
    UNIT_TREE_TABLE,
    UNIT_SKINS,
    UNIT_GRAIN_TILE,
    UNIT_WAVE_TILE,
    UNIT_CAUSTIC_TILE,
    UNIT_SHAFT_MAP,
    UNIT_SHADOW_MAP,
    UNIT_FACE_PICTURES,
    UNIT_ROUGH_PICTURE,
    UNIT_PASS_SOURCE,
    UNIT_SPARE, /* for textures that no shader reads */
} Unit;

typedef struct {
    Unit unit;
    GLenum target; /* 0 is GL_TEXTURE_2D */
    GLenum format;
    int width;
    int height;
    int depth;
    int levels;  /* 0 is 1 */
    bool smooth; /* filtered */
    bool tiles;  /* it repeats */
} TextureForm;

typedef struct {
    GLuint name;
    TextureForm form;
} Texture;

/* Gives the texture this form, unless it has it, and binds it to its unit. Returns whether it is
 * new, with nothing in it yet. */
bool texture_shape(Texture *texture, TextureForm form);

void texture_bind(const Texture *texture, Unit unit);
void texture_free(Texture *texture);
