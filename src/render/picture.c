#include "render/picture.h"

#include "base/clock.h"

#define EYE_DISTANCE 0.065f

/* A tile is one command for the driver. At ten million rays a second, which old laptops manage,
 * the smaller takes under half of the two seconds that a watchdog allows. A GPU idles while a
 * tile's last rays finish, so one that shows itself quick gets the larger. */
#define QUICK_TILE_SECONDS 0.03

enum {
    TILE_SIDE = 1024,
    QUICK_TILE_SIDE = 4096
};

void picture_set_uniforms(Uniforms *uniforms, const Lens *lens, vec3s eye, const Basis *head)
{
    LensPlane plane = lens_plane(lens);
    Basis basis = lens_basis(lens, head);
    uniforms->eye = v4_from(eye, lens_pixel_angle(lens));
    uniforms->lens_axes[0] = v4_from(basis.right, 0.0f);
    uniforms->lens_axes[1] = v4_from(basis.up, 0.0f);
    uniforms->lens_axes[2] = v4_from(basis.back, 0.0f);
    uniforms->lens_mapping = v4(plane.scale.x, plane.scale.y, plane.offset.x, plane.offset.y);
    uniforms->lens_form = v4((float)lens->kind, plane.rim, (float)lens->height,
                             lens->stereo ? EYE_DISTANCE / 2.0f : 0.0f);
    uniforms->head_up = v4_from(head->up, 0.0f);
}

static void sum_samples(Picture *picture, Gpu *gpu, PicturePlan plan, Region tile)
{
    GLuint program = gpu_use_pass(gpu, "picture.glsl", plan.features | FEATURE_WORDS);
    GLint sample_number = glGetUniformLocation(program, "sample_number");
    tile.to_corner = true;
    for (int sample = 0; sample < plan.samples; sample++) {
        glUniform1i(sample_number, sample);
        texture_bind(&picture->sums[sample % 2], UNIT_PASS_SOURCE);
        gpu_run_pass(gpu, program, &picture->sums[(sample + 1) % 2], tile);
        glFlush();
    }
    tile.to_corner = false;
    texture_bind(&picture->sums[plan.samples % 2], UNIT_PASS_SOURCE);
    gpu_run_pass(gpu, gpu_use_pass(gpu, "develop.glsl", 0), &picture->finished, tile);
}

static void draw_tile(Picture *picture, Gpu *gpu, PicturePlan plan, Region tile)
{
    if (plan.samples > 1) {
        sum_samples(picture, gpu, plan, tile);
        return;
    }
    const Texture *target = plan.smooths ? &picture->rough : &picture->finished;
    gpu_run_pass(gpu, gpu_use_pass(gpu, "picture.glsl", plan.features), target, tile);
    glFlush();
}

static double finished_time(void)
{
    glFinish();
    return clock_seconds();
}

void picture_draw(Picture *picture, Gpu *gpu, const Lens *lens, PicturePlan plan)
{
    int width = lens->width;
    int height = lens_output_height(lens);
    int side = picture->is_quick ? QUICK_TILE_SIDE / (plan.samples > 1 ? 2 : 1) : TILE_SIDE;
    TextureForm form = {
        .unit = UNIT_SPARE, .format = GL_RGBA8, .width = width, .height = height, .smooth = true};
    texture_shape(&picture->finished, form);
    if (plan.smooths) {
        form.unit = UNIT_ROUGH_PICTURE;
        texture_shape(&picture->rough, form);
    }
    for (int i = 0; i < 2 && plan.samples > 1; i++) {
        texture_shape(&picture->sums[i], (TextureForm){.unit = UNIT_SPARE,
                                                       .format = GL_RGBA32UI,
                                                       .width = mini(width, side),
                                                       .height = mini(height, side)});
    }

    /* The second frame is timed, since the first also compiles. Tiles do not change the pixels. */
    bool is_timed = ++picture->frames == 2;
    double slowest = 0.0;
    for (int bottom = 0; bottom < height; bottom += side) {
        for (int left = 0; left < width; left += side) {
            Region tile = {left, bottom, mini(side, width - left), mini(side, height - bottom),
                           false};
            double start = is_timed ? finished_time() : 0.0;
            draw_tile(picture, gpu, plan, tile);
            slowest = is_timed ? fmax(slowest, finished_time() - start) : 0.0;
        }
    }
    if (is_timed) {
        picture->is_quick =
            mini(width, height) >= TILE_SIDE && slowest < QUICK_TILE_SECONDS * plan.samples;
    }
    if (plan.smooths) {
        gpu_run_pass(gpu, gpu_use_pass(gpu, "smooth.glsl", 0), &picture->finished,
                     (Region){.width = width, .height = height});
    }
}

long picture_read(const Picture *picture, Gpu *gpu, uint8_t *pixels)
{
    TextureForm form = picture->finished.form;
    gpu_attach(gpu, GL_READ_FRAMEBUFFER, &picture->finished, 0);
    glReadPixels(0, 0, form.width, form.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    long unfinished = 0;
    for (size_t i = 0; i < (size_t)form.width * (size_t)form.height; i++) {
        unfinished += pixels[4 * i + 3] == 0;
    }
    return unfinished;
}

void picture_stop(Picture *picture)
{
    texture_free(&picture->finished);
    texture_free(&picture->rough);
    texture_free(&picture->sums[0]);
    texture_free(&picture->sums[1]);
}
