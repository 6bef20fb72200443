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
    Texture results = {0};
    Table source = {UNIT_PASS_SOURCE, .in_texture = true};
    Texels texels = {0};
    texture_shape(&results, (TextureForm){.unit = UNIT_SPARE,
                                          .format = GL_RGBA32UI,
                                          .width = region.width,
                                          .height = region.height});
    texels_append(&texels, rays, sizeof *rays * (size_t)count);
    gpu_send_table(gpu, &source, &texels, 0, texels.count);
    atmosphere_set_time(&gpu->uniforms, renderer->waves, frame->seconds);
    gpu_send_uniforms(gpu);
    models_bind(&renderer->models);
    GLuint program = gpu_use_pass(gpu, "cast.glsl", FEATURE_WORDS);
    renderer_end_pass(renderer, PASS_CULLING);

    trees_update(&renderer->trees, gpu, renderer->models.stock, &frame->moving);
    renderer_end_pass(renderer, PASS_HIERARCHY);
    if (renderer->options.profile) {
        /* A driver puts off making the textures until they are first used. */
        gpu_run_pass(gpu, program, &results, region);
        renderer_end_pass(renderer, PASS_FACES);
    }
    gpu_run_pass(gpu, program, &results, region);
    renderer_end_pass(renderer, PASS_PICTURE);

    gpu_attach(gpu, GL_READ_FRAMEBUFFER, &results, 0);
    glReadPixels(0, 0, region.width, region.height, GL_RGBA_INTEGER, GL_UNSIGNED_INT, hits);
    texture_free(&results);
    table_free(&source);
    free(texels.items);
    return gpu_check(gpu, "casting rays", error);
}
