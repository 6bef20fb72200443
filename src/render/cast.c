#include "render/cast.h"

#include "render/atmosphere.h"
#include "render/renderer_parts.h"

#include <assert.h>

bool renderer_cast(Renderer *renderer, const Frame *frame, const CastRay *rays, int count,
                   CastHit *hits, Error *error)
{
    assert(count % CAST_ROW == 0);
    Gpu *gpu = &renderer->gpu;
    Region region = {.width = CAST_ROW, .height = count / CAST_ROW};
    Texels texels = {0};
    texture_shape(&renderer->cast_hits, (TextureForm){.unit = UNIT_SPARE,
                                                      .format = GL_RGBA32UI,
                                                      .width = region.width,
                                                      .height = region.height});
    texels_append(&texels, rays, sizeof *rays * (size_t)count);
    renderer->cast_rays.unit = UNIT_PASS_SOURCE;
    renderer->cast_rays.in_texture = true;
    gpu_send_table(gpu, &renderer->cast_rays, &texels, 0, texels.count);
    atmosphere_set_time(&gpu->uniforms, renderer->waves, frame->seconds);
    gpu_send_uniforms(gpu);
    models_bind(&renderer->models);
    GLuint program = gpu_use_pass(gpu, "cast.glsl", FEATURE_WORDS);
    renderer_end_pass(renderer, PASS_CULLING);

    trees_update(&renderer->trees, gpu, renderer->models.stock, &frame->moving);
    renderer_end_pass(renderer, PASS_HIERARCHY);

    gpu_run_pass(gpu, program, &renderer->cast_hits, region);
    renderer_end_pass(renderer, PASS_PICTURE);

    gpu_attach(gpu, GL_READ_FRAMEBUFFER, &renderer->cast_hits, 0);
    glReadPixels(0, 0, region.width, region.height, GL_RGBA_INTEGER, GL_UNSIGNED_INT, hits);

    free(texels.items);
    return gpu_check(gpu, "casting rays", error);
}
