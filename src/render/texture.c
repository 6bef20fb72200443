#include "render/texture.h"

#include "base/maths.h"

#include <string.h>

static bool same_form(TextureForm a, TextureForm b)
{
    return a.format == b.format && a.width == b.width && a.height == b.height && a.depth == b.depth;
}

static void set_sampling(TextureForm form)
{
    GLint filter = form.smooth ? GL_LINEAR : GL_NEAREST;
    GLint wrap = form.tiles ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(form.target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(form.target, GL_TEXTURE_MIN_FILTER,
                    form.levels > 1 ? GL_LINEAR_MIPMAP_LINEAR : filter);
    glTexParameteri(form.target, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(form.target, GL_TEXTURE_WRAP_T, wrap);
    glTexParameteri(form.target, GL_TEXTURE_WRAP_R, wrap);
}

bool texture_shape(Texture *texture, TextureForm form)
{
    if (texture->name && same_form(texture->form, form)) {
        texture_bind(texture, form.unit);
        return false;
    }
    texture_free(texture);
    form.target = form.target ? form.target : GL_TEXTURE_2D;
    form.levels = maxi(form.levels, 1);
    texture->form = form;
    glGenTextures(1, &texture->name);
    texture_bind(texture, form.unit);
    if (form.target == GL_TEXTURE_2D) {
        glTexStorage2D(form.target, form.levels, form.format, form.width, form.height);
    } else {
        glTexStorage3D(form.target, form.levels, form.format, form.width, form.height, form.depth);
    }
    set_sampling(form);
    return true;
}

void texture_bind(const Texture *texture, Unit unit)
{
    if (texture->name) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(texture->form.target, texture->name);
    }
}

void texture_free(Texture *texture)
{
    glDeleteTextures(1, &texture->name);
    *texture = (Texture){0};
}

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

bool table_upload(Texture *table, Unit unit, Texels *texels, int first, int end,
                  const Driver *driver, Error *error)
{
    int rows = texels->count / TABLE_WIDTH + 1;
    if (rows > driver->most_texels) {
        return error_set(error,
                         "the scene is too large for this graphics driver; use fewer things");
    }
    /* Only whole rows are sent. */
    ARRAY_RESERVE(texels, rows * TABLE_WIDTH);
    memset(&texels->items[texels->count], 0,
           sizeof(Texel) * (size_t)(rows * TABLE_WIDTH - texels->count));
    int height =
        rows > table->form.height ? mini(rows + 8, driver->most_texels) : table->form.height;
    TextureForm form = {
        .unit = unit, .format = GL_RGBA32UI, .width = TABLE_WIDTH, .height = height};
    bool is_new = texture_shape(table, form);
    int first_row = is_new ? 0 : first / TABLE_WIDTH;
    int end_row = is_new ? rows : end / TABLE_WIDTH + 1;
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first_row, TABLE_WIDTH, end_row - first_row,
                    GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                    &texels->items[(size_t)first_row * TABLE_WIDTH]);
    return true;
}
