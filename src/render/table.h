/* A table of entries of four 32-bit words, addressed by one number (tables.glsl). On the GPU it is
 * a texture, a buffer, or both. */
#pragma once

#include "render/texture.h"

enum {
    TABLE_WIDTH = 2048
};

typedef struct {
    uint32_t words[4];
} Texel;

typedef ARRAY(Texel) Texels;

/* Adds room for `count` texels and returns the first one's address. */
int texels_add(Texels *texels, int count);

/* Adds a copy of whole texels of any layout, likewise. */
int texels_append(Texels *texels, const void *data, size_t bytes);

typedef struct {
    Unit unit; /* also the buffer's binding */
    bool in_texture;
    bool in_buffer;
    int rows; /* that there is room for */
    Texture texture;
    GLuint buffer;
} Table;

/* Makes the table large enough, and sends texels `first` to `end`, or all if it had to grow. */
bool table_send(Table *table, Texels *texels, int first, int end, const Driver *driver,
                Error *error);

void table_bind(const Table *table);
void table_free(Table *table);
