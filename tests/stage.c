#include "stage.h"

#include "platform/platform.h"

#include <string.h>

static Headless *headless;

int stage_open_gl(void **state)
{
    (void)state;
    Error error;
    headless = headless_open(&error);
    require(headless, &error);
    return 0;
}

int stage_close_gl(void **state)
{
    (void)state;
    headless_close(headless);
    return 0;
}

void stage_change_options(Stage *stage, RenderOptions options)
{
    Error error;
    Show *show = stage->show;
    renderer_free(stage->renderer);
    stage->renderer = renderer_create(&show->scene, show->site, show_stock(show), options, &error);
    require(stage->renderer, &error);
}

Stage stage_create(Show *show, RenderOptions options)
{
    Stage stage = {.show = show, .frame = show_frame(show)};
    stage_change_options(&stage, options);
    return stage;
}

const Image *stage_draw(Stage *stage, Lens lens)
{
    Error error;
    free(stage->image.pixels);
    int height = lens_output_height(&lens);
    stage->image = (Image){lens.width, height, NEW(uint8_t, 4 * lens.width * height)};
    require(renderer_draw(stage->renderer, stage->frame, &lens, &error), &error);
    require(renderer_read(stage->renderer, stage->image.pixels, &error), &error);
    return &stage->image;
}

void stage_free(Stage *stage)
{
    free(stage->image.pixels);
    renderer_free(stage->renderer);
    show_free(stage->show);
}

Lens flat_lens(int width, int height, float fov)
{
    return (Lens){LENS_FLAT, width, height, .fov = fov};
}

Lens dome_lens(int width, float aperture, float tilt)
{
    return (Lens){LENS_DOME, width, width, .aperture = aperture, .tilt = tilt};
}

Lens lens_360(int width)
{
    return (Lens){LENS_360, width, width / 2};
}

int image_at(const Image *image, int x, int y, int channel)
{
    return image->pixels[4 * ((image->height - 1 - y) * image->width + x) + channel];
}

Image image_copy(const Image *image)
{
    size_t size = 4 * (size_t)image->width * (size_t)image->height;
    return (Image){image->width, image->height, memcpy(NEW(uint8_t, size), image->pixels, size)};
}

static int largest_step(const Image *a, const Image *b, int pixel)
{
    int largest = 0;
    for (int channel = 0; channel < 3; channel++) {
        largest =
            maxi(largest, abs(a->pixels[4 * pixel + channel] - b->pixels[4 * pixel + channel]));
    }
    return largest;
}

double image_difference(const Image *a, const Image *b)
{
    double sum = 0.0;
    for (int pixel = 0; pixel < a->width * a->height; pixel++) {
        sum += largest_step(a, b, pixel);
    }
    return sum / (a->width * a->height);
}

double image_share_differing(const Image *a, const Image *b, int steps)
{
    double count = 0.0;
    for (int pixel = 0; pixel < a->width * a->height; pixel++) {
        count += largest_step(a, b, pixel) > steps;
    }
    return count / (a->width * a->height);
}

Place image_spot(const Image *image, Place near, int radius)
{
    double sum = 0.0;
    Place spot = {0};
    for (int y = maxi((int)near.y - radius, 0); y <= mini((int)near.y + radius, image->height - 1);
         y++) {
        for (int x = maxi((int)near.x - radius, 0);
             x <= mini((int)near.x + radius, image->width - 1); x++) {
            double light = image_at(image, x, y, 1);
            sum += light;
            spot.x += light * (x + 0.5);
            spot.y += light * (y + 0.5);
        }
    }
    if (sum < 100.0) {
        fail_msg("nothing is drawn near (%.1f, %.1f)", near.x, near.y);
    }
    return (Place){spot.x / sum, spot.y / sum};
}

void assert_spot_at(const Image *image, Place expected, const char *label)
{
    Place found = image_spot(image, expected, 16);
    if (hypot(found.x - expected.x, found.y - expected.y) > 1.0) {
        fail_msg("%s: a marker is at (%.2f, %.2f), not (%.2f, %.2f)", label, found.x, found.y,
                 expected.x, expected.y);
    }
}

static Place dome_place(Lens lens, vec3s direction)
{
    double raised = (90.0 - lens.tilt) * DEGREES;
    double along = direction.y * sin(raised) - direction.z * cos(raised);
    double up = direction.y * cos(raised) + direction.z * sin(raised);
    double aside = hypot(direction.x, up);
    double diameter = lens.truncation ? lens.width : fmin(lens.width, lens.height);
    double radius = atan2(aside, along) / (lens.aperture * DEGREES) * diameter;
    double middle = lens.height / 2.0;
    if (lens.truncation) {
        middle = lens.truncation == TRUNCATE_BOTTOM ? diameter / 2.0 : lens.height - diameter / 2.0;
    }
    if (radius > diameter / 2.0 - 8.0) {
        return (Place){NAN, NAN};
    }
    return (Place){lens.width / 2.0 + radius * direction.x / (aside + 1e-30),
                   middle - radius * up / (aside + 1e-30)};
}

Place expected_place(Lens lens, vec3s direction)
{
    double x = direction.x;
    double y = direction.y;
    double ahead = -direction.z;
    Place place = {NAN, NAN};
    if (lens.kind == LENS_DOME) {
        place = dome_place(lens, direction);
    } else if (lens.kind == LENS_360) {
        place.x = lens.width * (0.5 + atan2(x, ahead) / (2.0 * M_PI));
        place.y = lens.height * (0.5 - atan2(y, hypot(x, ahead)) / M_PI);
    } else if (ahead > 0.0) {
        double focal = lens.width / 2.0 / tan(lens.fov / 2.0 * DEGREES);
        place =
            (Place){lens.width / 2.0 + focal * x / ahead, lens.height / 2.0 - focal * y / ahead};
    }
    return (Place){lens.flips & FLIP_X ? lens.width - place.x : place.x,
                   lens.flips & FLIP_Y ? lens.height - place.y : place.y};
}

double light_of(double step)
{
    double value = step / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

double step_of(double light)
{
    return 255.0 * (light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1.0 / 2.4) - 0.055);
}
