#include "render/table.h"

#include "base/maths.h"

#include <string.h>

enum {
    SPARE_ROWS = 8,
    ROW_BYTES = TABLE_WIDTH * sizeof(Texel)
};

int texels_add(Texels *texels, int count)
{
    int first = texels->count;
    ARRAY_RESIZE(texels, first + count);
    return first;
}

int texels_append(Texels *texels, const void *data, size_t bytes)
{
    int first = texels_add(texels, (int)(bytes / sizeof(Texel)));
    memcpy(&texels->items[first], data, bytes);
    return first;
}

static void make_room(Table *table, int rows)
{
    table_free(table);
    table->rows = rows;
    if (table->in_texture) {
        texture_shape(&table->texture, (TextureForm){.unit = table->unit,
                                                     .format = GL_RGBA32UI,
                                                     .width = TABLE_WIDTH,
                                                     .height = rows});
    }
    if (table->in_buffer) {
        glGenBuffers(1, &table->buffer);
        table_bind(table);
        glBufferData(GL_SHADER_STORAGE_BUFFER, (GLsizeiptr)rows * ROW_BYTES, NULL, GL_STATIC_DRAW);
    }
}

static void send_rows(const Table *table, const Texels *texels, int first, int count)
{
    const Texel *start = &texels->items[(size_t)first * TABLE_WIDTH];
    table_bind(table);
    if (table->in_texture) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first, TABLE_WIDTH, count, GL_RGBA_INTEGER,
                        GL_UNSIGNED_INT, start);
    }
    if (table->in_buffer) {
        glBufferSubData(GL_SHADER_STORAGE_BUFFER, (GLintptr)first * ROW_BYTES,
                        (GLsizeiptr)count * ROW_BYTES, start);
    }
}

bool table_send(Table *table, Texels *texels, int first, int end, const Driver *driver,
                Error *error)
{
    int rows = texels->count / TABLE_WIDTH + 1;
    if ((table->in_texture && rows + SPARE_ROWS > driver->most_texels) ||
        (table->in_buffer &&
         (GLint64)(rows + SPARE_ROWS) * ROW_BYTES > driver->most_buffer_bytes)) {
        return error_set(error,
                         "the scene is too large for this graphics driver; use fewer things%s",
                         table->in_buffer ? ", or try --tracer fragment" : "");
    }
    /* Only whole rows are sent. */
    ARRAY_RESERVE(texels, rows * TABLE_WIDTH);
    memset(&texels->items[texels->count], 0,
           sizeof(Texel) * (size_t)(rows * TABLE_WIDTH - texels->count));
    if (rows > table->rows) {
        make_room(table, rows + SPARE_ROWS);
        first = 0;
        end = texels->count;
    }
    send_rows(table, texels, first / TABLE_WIDTH, end / TABLE_WIDTH + 1 - first / TABLE_WIDTH);
    return true;
}

void table_bind(const Table *table)
{
    texture_bind(&table->texture, table->unit);
    if (table->buffer) {
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, table->unit, table->buffer);
    }
}

void table_free(Table *table)
{
    texture_free(&table->texture);
    glDeleteBuffers(1, &table->buffer);
    table->buffer = 0;
    table->rows = 0;
}
