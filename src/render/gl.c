#include "render/gl.h"

#include "base/maths.h"

#include <assert.h>

Driver gl_start(bool allow_compute)
{
    Driver driver = {0};
    GLint renderbuffer_side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &driver.most_texels);
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &renderbuffer_side);
    glGetIntegerv(GL_MAX_SAMPLES, &driver.samples);
    driver.most_texels = mini(driver.most_texels, renderbuffer_side);
    driver.samples = mini(driver.samples, 4);
#ifdef __EMSCRIPTEN__
    (void)allow_compute;
#else
    driver.has_compute = allow_compute && epoxy_gl_version() >= 31;
    if (driver.has_compute) {
        glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &driver.most_buffer_bytes);
    }
    driver.has_clip_control = epoxy_has_gl_extension("GL_EXT_clip_control");
    if (driver.has_clip_control) {
        glClipControlEXT(GL_LOWER_LEFT_EXT, GL_ZERO_TO_ONE_EXT);
    }
#endif
    glDisable(GL_DITHER);
    return driver;
}

void gl_dispatch(GLuint target, GLenum format, int width, int height)
{
#ifdef __EMSCRIPTEN__
    (void)target;
    (void)format;
    (void)width;
    (void)height;
    assert(!"WebGL has no compute passes");
#else
    glBindImageTexture(0, target, 0, GL_FALSE, 0, GL_WRITE_ONLY, format);
    glDispatchCompute((GLuint)(width + 7) / 8, (GLuint)(height + 7) / 8, 1);
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT |
                    GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
#endif
}

bool gl_check(const char *doing, Error *error)
{
    GLenum code = glGetError();
    if (code == GL_OUT_OF_MEMORY) {
        return error_set(
            error, "the graphics driver ran out of memory while %s; try a smaller --size", doing);
    }
    return code == GL_NO_ERROR ||
           error_set(error, "the graphics driver reported error 0x%04x while %s", code, doing);
}
