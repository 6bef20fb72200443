#include "render/shadows.h"

#include <string.h>

#define CASCADE_RATIO 4.0f /* shadow.glsl counts on it */
#define FARTHEST_REACH 250.0f
#define SNAPS_ACROSS 16.0f
#define ERROR_IN_TEXELS 1.5f
#define LEAST_SIZE_IN_TEXELS 1.5f /* a smaller thing's shadow would only flicker */

static vec3s axis_of(const Uniforms *uniforms, int axis)
{
    return v3_from(uniforms->shadow_axes[axis]);
}

void shadows_start(Shadows *shadows, Gpu *gpu, Box bounds, float range, int side)
{
    Uniforms *uniforms = &gpu->uniforms;
    vec3s sun = v3_from(uniforms->sun_direction);
    float size = v3_length(box_size(bounds));
    *shadows = (Shadows){.side = side, .reach = minf(minf(size, range), FARTHEST_REACH)};
    glGenFramebuffers(1, &shadows->reading);

    /* Depth rises toward the sun, and spans the bounds as the water's shear leaves them. */
    float sunk = maxf(uniforms->water_high.y - bounds.low.y, 0.0f);
    float depth = 1.1f * size + 2.0f * sunk * v3_length(v3_from(uniforms->water_sun_shear));
    Basis basis = basis_facing(v3_scale(sun, -1.0f));
    uniforms->shadow_axes[0] = v4_from(basis.right, 0.0f);
    uniforms->shadow_axes[1] = v4_from(basis.up, 0.0f);
    uniforms->shadow_axes[2] =
        v4_from(v3_scale(sun, 1.0f / depth), 0.5f - v3_dot(sun, box_center(bounds)) / depth);
}

void shadows_place(const Shadows *shadows, Uniforms *uniforms, vec3s eye)
{
    float sunk = maxf(uniforms->water_high.y - eye.y, 0.0f);
    vec3s center = v3_step(eye, v3_from(uniforms->water_sun_shear), sunk);
    float width = 2.0f * shadows->reach;
    for (int i = SHADOW_CASCADES - 1; i >= 0; i--) {
        float snap = width / SNAPS_ACROSS;
        uniforms->shadow_cascades[i] =
            v4(snap * roundf(v3_dot(center, axis_of(uniforms, 0)) / snap),
               snap * roundf(v3_dot(center, axis_of(uniforms, 1)) / snap), 1.0f / width,
               width / (float)shadows->side);
        width /= CASCADE_RATIO;
    }
}

static Culling cascade_culling(const Uniforms *uniforms, vec4s cascade)
{
    Culling culling = {
        .target_count = 1,
        .range = INFINITY,
        .error = ERROR_IN_TEXELS * cascade.w,
        .least_size = LEAST_SIZE_IN_TEXELS / ERROR_IN_TEXELS,
        .only_within = box_everything(),
        .not_within = box_empty(),
        .for_shadow = true,
        .shear = v3_from(uniforms->water_sun_shear),
        .shear_level = uniforms->water_high.y,
    };
    for (int i = 0; i < 4; i++) {
        float side = i % 2 ? -1.0f : 1.0f;
        culling.targets[0].planes[i] = v4_from(v3_scale(axis_of(uniforms, i / 2), side),
                                               0.5f / cascade.z - side * cascade.raw[i / 2]);
    }
    return culling;
}

static void draw_casters(Gpu *gpu, Raster *raster, const Models *models, vec4s cascade)
{
    float scale = 2.0f * cascade.z;
    float stretch = gpu->driver.has_clip_control ? 1.0f : 2.0f;
    Projection projection = {{v4(scale, 0.0f, 0.0f, 0.0f), v4(0.0f, scale, 0.0f, 0.0f),
                              v4(0.0f, 0.0f, stretch, 0.0f),
                              v4(-cascade.x * scale, -cascade.y * scale, 1.0f - stretch, 1.0f)}};
    raster_send(raster);
    raster_draw(raster, gpu, models, 0, projection, true);
}

static void draw_still(Shadows *shadows, Gpu *gpu, Raster *raster, const Models *models, int index)
{
    vec4s cascade = gpu->uniforms.shadow_cascades[index];
    vec4s *held = &shadows->still_places[index];
    if (held->x == cascade.x && held->y == cascade.y && held->z == cascade.z) {
        return;
    }
    *held = cascade;
    /* Drawn from the origin rather than the eye, so that no rounding recalls where the eye was. */
    vec4s eye = gpu->uniforms.eye;
    gpu->uniforms.eye = v4(0.0f, 0.0f, 0.0f, eye.w);
    gpu_send_uniforms(gpu);
    Culling culling = cascade_culling(&gpu->uniforms, cascade);
    draw_list_clear(&raster->list);
    draw_list_add(&raster->list, &culling, models->stock, &models->stock->rooted, CULL_STILL);
    gpu_attach(gpu, GL_FRAMEBUFFER, &shadows->still, index);
    glClearBufferfv(GL_DEPTH, 0, &(float){0.0f});
    draw_casters(gpu, raster, models, cascade);
    gpu->uniforms.eye = eye;
    gpu_send_uniforms(gpu);
}

static void shape_maps(Shadows *shadows)
{
    TextureForm form = {UNIT_SPARE,    GL_TEXTURE_2D_ARRAY, GL_DEPTH_COMPONENT32F,
                        shadows->side, shadows->side,       .depth = SHADOW_CASCADES};
    texture_shape(&shadows->still, form);
    form.unit = UNIT_SHADOW_MAP;
    form.smooth = true;
    if (texture_shape(&shadows->map, form)) {
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
    }
}

void shadows_draw(Shadows *shadows, Gpu *gpu, Raster *raster, const Models *models,
                  const Frame *frame)
{
    shape_maps(shadows);
    int side = shadows->side;
    glViewport(0, 0, side, side);
    for (int i = 0; i < SHADOW_CASCADES; i++) {
        draw_still(shadows, gpu, raster, models, i);
        gpu_attach(gpu, GL_DRAW_FRAMEBUFFER, &shadows->map, i);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, shadows->reading);
        glFramebufferTextureLayer(GL_READ_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, shadows->still.name, 0,
                                  i);
        glBlitFramebuffer(0, 0, side, side, 0, 0, side, side, GL_DEPTH_BUFFER_BIT, GL_NEAREST);

        vec4s cascade = gpu->uniforms.shadow_cascades[i];
        Culling culling = cascade_culling(&gpu->uniforms, cascade);
        draw_list_clear(&raster->list);
        draw_list_add(&raster->list, &culling, models->stock, &models->stock->rooted, CULL_SWAYING);
        draw_list_add(&raster->list, &culling, models->stock, &frame->moving, CULL_ALL);
        draw_casters(gpu, raster, models, cascade);
    }
}

void shadows_stop(Shadows *shadows)
{
    texture_free(&shadows->map);
    texture_free(&shadows->still);
    glDeleteFramebuffers(1, &shadows->reading);
}
