#include "render/texture.h"

#include "base/maths.h"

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
