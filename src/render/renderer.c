#include "base/clock.h"
#include "render/atmosphere.h"
#include "render/renderer_parts.h"

const char *const PASS_NAMES[PASS_COUNT] = {
    [PASS_WATER_MAPS] = "caustics and shafts",
    [PASS_SHADOWS] = "shadow map",
    [PASS_CULLING] = "culling",
    [PASS_FACES] = "faces",
    [PASS_HIERARCHY] = "hierarchy",
    [PASS_PICTURE] = "lens and tracer",
};

#define LOW_TRACED_DEPTH 0.5f /* metres; see plan_picture() */
#define SUNKEN_MARGIN 0.3f    /* bounds are loose by about this much */

/* Fewer samples than this would show soft light as noise, so they get hard light. */
enum {
    FEWEST_SOFT_SAMPLES = 4
};

/* What `low` and `live` differ in. */
static const struct {
    float sharpness;
    float error_in_pixels;
    int shadow_side;
} QUALITIES[] = {
    [QUALITY_LOW] = {0.75f, 5.0f, 512},
    [QUALITY_LIVE] = {1.0f, 2.2f, 1024},
    [QUALITY_FILM] = {1.0f, 2.2f, 1024},
};

/* All that is lit: the rooted things, the fish's areas, and where the viewer starts. */
static Box lit_bounds(const Scene *scene, const Stock *stock)
{
    Box bounds = box_around(scene->viewer.position, v3_all(0.1f));
    const Crowd *crowds[] = {&stock->rooted, &stock->floating};
    for (int c = 0; c < COUNT_OF(crowds); c++) {
        for (int i = 0; i < crowds[c]->instances.count; i++) {
            const Instance *instance = &crowds[c]->instances.items[i];
            if (!(instance->flags & INSTANCE_UNLIT)) {
                Box own = stock->models.items[instance->model].mesh.bounds;
                bounds = box_union(bounds, instance_bounds(instance, own));
            }
        }
    }
    for (int i = 0; i < scene->schools.count; i++) {
        bounds = box_union(bounds, area_box(&scene->schools.items[i].area));
    }
    return bounds;
}

Renderer *renderer_create(const Scene *scene, const Site *site, const Stock *stock,
                          RenderOptions options, Error *error)
{
    Renderer *renderer = NEW(Renderer, 1);
    Gpu *gpu = &renderer->gpu;
    renderer->options = options;
    renderer->waves = &site->waves;
    gpu_start(gpu, atmosphere_features(scene), !options.no_compute);
    atmosphere_set(&gpu->uniforms, scene, &site->waves);
    models_start(&renderer->models, gpu, stock);
    raster_start(&renderer->raster, &renderer->models);
    water_maps_start(&renderer->water_maps, gpu, &site->waves);
    /* A world that is all under hazy water needs no shadows beyond the haze. */
    Box bounds = lit_bounds(scene, stock);
    renderer->is_sunken = (gpu->scene_features & (FEATURE_HAZE | FEATURE_TANK)) == FEATURE_HAZE &&
                          bounds.high.y <= scene->water.level + SUNKEN_MARGIN;
    float range = renderer->is_sunken ? 0.6f * gpu->uniforms.water_extinction.w : INFINITY;
    shadows_start(&renderer->shadows, gpu, bounds, range, QUALITIES[options.quality].shadow_side);
    if (!gpu_check(gpu, "loading the scene", error)) {
        renderer_free(renderer);
        return NULL;
    }
    return renderer;
}

/* Whether any ray from the eye can reach the surface of endless water. */
static bool sees_boundary(const Gpu *gpu, vec3s eye)
{
    const Uniforms *uniforms = &gpu->uniforms;
    float depth = uniforms->water_high.y - uniforms->water_high.w - eye.y;
    return gpu->scene_features & FEATURE_WATER && depth <= uniforms->water_extinction.w;
}

static PicturePlan plan_picture(const Renderer *renderer, const Frame *frame, const Lens *lens)
{
    const RenderOptions *options = &renderer->options;
    const uint32_t tracing =
        FEATURE_TRACES | FEATURE_GRAINS | (renderer->models.stock->skin_count ? FEATURE_SKINS : 0);
    if (options->quality == QUALITY_FILM) {
        int samples = options->samples ? options->samples : FILM_SAMPLES;
        uint32_t soft = samples >= FEWEST_SOFT_SAMPLES ? FEATURE_SOFT_LIGHT : 0;

        return (PicturePlan){tracing | FEATURE_FILM | soft, samples, false};
    }
    /* Where the whole subject is traced, it gets as many rays as the rasteriser has samples. */
    bool is_all_traced = lens->stereo || renderer->gpu.scene_features & FEATURE_TANK;
    if (is_all_traced) {
        bool is_low = options->quality == QUALITY_LOW;
        return (PicturePlan){tracing | (lens->stereo ? 0 : FEATURE_FACES) |
                                 (is_low ? 0 : FEATURE_FOUR_RAYS),
                             1, is_low};
    }
    /* At `low`, an eye well under the sea sees only sky and haze in the surface. */
    bool is_deep_at_sea =
        renderer->is_sunken &&
        frame->eye.y < renderer->waves->level - renderer->waves->amplitude - LOW_TRACED_DEPTH;
    bool traces = sees_boundary(&renderer->gpu, frame->eye) &&
                  !(options->quality == QUALITY_LOW && is_deep_at_sea);
    return (PicturePlan){FEATURE_FACES | (traces ? tracing : 0), 1, traces};
}

void renderer_end_pass(Renderer *renderer, Pass pass)
{
    if (renderer->options.profile) {
        glFinish();
        double now = clock_seconds();
        renderer->figures.seconds[pass] = now - renderer->pass_start;
        renderer->pass_start = now;
    }
}

static bool prepare(Renderer *renderer, const Frame *frame, const Lens *lens, PicturePlan plan,
                    Error *error)
{
    Gpu *gpu = &renderer->gpu;
    if (maxi(lens->width, lens_output_height(lens)) > gpu->driver.most_texels) {
        return error_set(error,
                         "the graphics driver draws at most %d pixels a side; use a smaller --size",
                         gpu->driver.most_texels);
    }
    float sharpness = QUALITIES[renderer->options.quality].sharpness;
    if (plan.features & FEATURE_FACES &&
        !face_pictures_prepare(&renderer->face_pictures, gpu, lens, sharpness, error)) {
        return false;
    }
    atmosphere_set_time(&gpu->uniforms, renderer->waves, frame->seconds);
    picture_set_uniforms(&gpu->uniforms, lens, frame->eye, &frame->head);
    shadows_place(&renderer->shadows, &gpu->uniforms, frame->eye);
    gpu_send_uniforms(gpu);
    models_bind(&renderer->models);
    return true;
}

static void draw_faces(Renderer *renderer, const Frame *frame)
{
    FacePictures *pictures = &renderer->face_pictures;
    face_pictures_cull(pictures, &renderer->gpu, &renderer->raster, renderer->models.stock, frame,
                       QUALITIES[renderer->options.quality].error_in_pixels);
    renderer_end_pass(renderer, PASS_CULLING);
    long shadow_triangles = renderer->raster.triangles;
    face_pictures_draw(pictures, &renderer->gpu, &renderer->raster, &renderer->models, frame);
    renderer->figures.face_triangles = renderer->raster.triangles - shadow_triangles;
    renderer_end_pass(renderer, PASS_FACES);
    for (int i = 0; i < pictures->faces.count; i++) {
        renderer->figures.face_pixels +=
            (long)pictures->faces.faces[i].width * pictures->faces.faces[i].height;
    }
}

bool renderer_draw(Renderer *renderer, const Frame *frame, const Lens *lens, Error *error)
{
    Gpu *gpu = &renderer->gpu;
    renderer->figures = (RenderFigures){0};
    renderer->raster.triangles = 0;
    renderer->raster.draw_calls = 0;
    renderer->pass_start = clock_seconds();
    PicturePlan plan = plan_picture(renderer, frame, lens);
    if (!prepare(renderer, frame, lens, plan, error)) {
        return false;
    }
    water_maps_draw(&renderer->water_maps, gpu);
    renderer_end_pass(renderer, PASS_WATER_MAPS);
    if (!(plan.features & FEATURE_FILM)) {
        shadows_draw(&renderer->shadows, gpu, &renderer->raster, &renderer->models, frame);
        renderer_end_pass(renderer, PASS_SHADOWS);
    }
    if (plan.features & FEATURE_FACES) {
        draw_faces(renderer, frame);
    }
    if (plan.features & FEATURE_TRACES) {
        trees_update(&renderer->trees, gpu, renderer->models.stock, &frame->moving);
        renderer_end_pass(renderer, PASS_HIERARCHY);
    }
    renderer->lens = *lens;
    renderer->plan = plan;
    picture_draw(&renderer->picture, gpu, lens, plan);
    renderer_end_pass(renderer, PASS_PICTURE);
    renderer->figures.triangles = renderer->raster.triangles;
    renderer->figures.draw_calls = renderer->raster.draw_calls;
    return gpu_check(gpu, "drawing", error);
}

bool renderer_read(Renderer *renderer, uint8_t *pixels, Error *error)
{
    long unfinished = picture_read(&renderer->picture, &renderer->gpu, pixels);
    if (unfinished > 0) {
        /* The usual stack is short, for speed. In a very dense scene a few rays outgrow it. */
        renderer->plan.features |= FEATURE_DEEP_STACK;
        picture_draw(&renderer->picture, &renderer->gpu, &renderer->lens, renderer->plan);
        unfinished = picture_read(&renderer->picture, &renderer->gpu, pixels);
    }
    if (!gpu_check(&renderer->gpu, "reading the picture", error)) {
        return false;
    }
    return unfinished == 0 ||
           error_set(
               error,
               "the graphics driver (%s) gave up on the rays of %ld pixels, which pass too many "
               "things; thin out the densest part of the scene, or render on a GPU",
               renderer_driver_name(), unfinished);
}

void renderer_present(Renderer *renderer, unsigned framebuffer, int width, int height)
{
    TextureForm form = renderer->picture.finished.form;
    float scale = minf((float)width / (float)form.width, (float)height / (float)form.height);
    int left = (width - (int)((float)form.width * scale + 0.5f)) / 2;
    int bottom = (height - (int)((float)form.height * scale + 0.5f)) / 2;
    gpu_attach(&renderer->gpu, GL_READ_FRAMEBUFFER, &renderer->picture.finished, 0);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glClearBufferfv(GL_COLOR, 0, (float[4]){0.0f, 0.0f, 0.0f, 1.0f});
    glBlitFramebuffer(0, 0, form.width, form.height, left, bottom, width - left, height - bottom,
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
    /* The picture's alpha holds marks, which a compositor would take for transparency. */
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    glClearBufferfv(GL_COLOR, 0, (float[4]){0.0f, 0.0f, 0.0f, 1.0f});
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

RenderFigures renderer_figures(const Renderer *renderer)
{
    return renderer->figures;
}

const char *renderer_driver_name(void)
{
    return (const char *)glGetString(GL_RENDERER);
}

void renderer_free(Renderer *renderer)
{
    if (!renderer) {
        return;
    }
    table_free(&renderer->cast_rays);
    texture_free(&renderer->cast_hits);
    picture_stop(&renderer->picture);
    trees_stop(&renderer->trees);
    face_pictures_stop(&renderer->face_pictures);
    water_maps_stop(&renderer->water_maps);
    shadows_stop(&renderer->shadows);
    raster_stop(&renderer->raster);
    models_stop(&renderer->models);
    gpu_stop(&renderer->gpu);
    free(renderer);
}
