/* The water's optics, against Snell's law, Fresnel's equations and Beer's law. */
#include "stage.h"

#include <string.h>

#define INDEX 1.333
#define STILL_WATER "water: {waves: 0, type: clear}\n"
#define BLACK_SKY "sky: {color: '#000000'}\n"
#define WHITE_SKY "sky: {color: '#ffffff'}\n"

static const RenderOptions LOW = {.quality = QUALITY_LOW};
static const RenderOptions FRAGMENT = {.quality = QUALITY_LIVE, .no_compute = true};

/* The angle from the normal, in degrees, at which an eye `near` from a plane boundary sees a point
 * `far` beyond it and `aside` along it. `ratio` is the eye's index over the point's. */
static double seen_angle(double near, double far, double aside, double ratio)
{
    double low = 0.0;
    double high = asin(fmin(1.0 / ratio, 1.0));
    for (int i = 0; i < 60; i++) {
        double angle = (low + high) / 2.0;
        bool overshoots = near * tan(angle) + far * tan(asin(ratio * sin(angle))) > aside;
        *(overshoots ? &high : &low) = angle;
    }
    return low / DEGREES;
}

/* Each is a heading, a distance aside, and a distance beyond the surface. */
static const double MARKERS[][3] = {{0, 2.2, 1.5}, {20, 3.5, 1}, {-25, 2.8, 3}, {8, 5, 2}};

/* `side` is 1 for an eye 2 m above the water, and -1 for one 2 m below. */
static void assert_markers_refract(double side)
{
    char props[1024] = "";
    for (int i = 0; i < COUNT_OF(MARKERS); i++) {
        vec3s place = v3_scale(direction_at(MARKERS[i][0], 0), (float)MARKERS[i][1]);
        snprintf(props + strlen(props), sizeof props - strlen(props),
                 "- {position: [%f, %f, %f], size: 0.09, color: '#ffffff', unlit: true}\n", place.x,
                 -side * MARKERS[i][2], place.z);
    }
    Stage stage = stage_create(show_from(BLACK_SKY STILL_WATER
                                         "viewer: {position: [0, %g, 0], pitch: %g}\nprops:\n%s",
                                         2.0 * side, -45.0 * side, props),
                               LIVE);
    const RenderOptions qualities[] = {LIVE, FILM, LOW, FRAGMENT};
    const Lens lenses[] = {flat_lens(1024, 576, 90), dome_lens(1024, 180, 70)};
    for (int i = 0; i < COUNT_OF(qualities) * COUNT_OF(lenses); i++) {
        stage_change_options(&stage, qualities[i / 2]);
        const Image *image = stage_draw(&stage, lenses[i % 2]);
        for (int m = 0; m < COUNT_OF(MARKERS); m++) {
            double angle =
                seen_angle(2.0, MARKERS[m][2], MARKERS[m][1], side > 0 ? 1.0 / INDEX : INDEX);
            vec3s ray = direction_at(MARKERS[m][0], side * (angle - 90.0));
            vec3s in_head = v3(ray.x, v3_dot(ray, direction_at(0, 90.0 - 45.0 * side)),
                               -v3_dot(ray, direction_at(0, -45.0 * side)));
            assert_spot_at(image, expected_place(lenses[i % 2], in_head), "through the surface");
        }
    }
    stage_free(&stage);
}

static void markers_below_are_seen_by_snells_law(void **state)
{
    (void)state;
    assert_markers_refract(1.0);
}

static void markers_above_are_seen_by_snells_law(void **state)
{
    (void)state;
    assert_markers_refract(-1.0);
}

static void the_window_is_48_6_degrees(void **state)
{
    (void)state;
    const RenderOptions qualities[] = {LIVE, FILM, LOW};
    Stage stage =
        stage_create(show_from(WHITE_SKY STILL_WATER "viewer: {position: [0, -3, 0]}"), LIVE);
    for (int i = 0; i < COUNT_OF(qualities); i++) {
        stage_change_options(&stage, qualities[i]);
        const Image *image = stage_draw(&stage, dome_lens(1024, 180, 0));
        int lit = 0;
        for (int pixel = 0; pixel < 1024 * 1024; pixel++) {
            lit += image_at(image, pixel % 1024, pixel / 1024, 1) > 0;
        }
        assert_near(sqrt(lit / M_PI) * 180.0 / 1024.0, 48.6, 0.3);
    }
    stage_free(&stage);
}

/* Outside the window the surface is a perfect mirror, also for what is out of view. */
static void total_reflection_mirrors_what_is_off_screen(void **state)
{
    (void)state;
    Stage stage = stage_create(
        show_from(BLACK_SKY STILL_WATER
                  "viewer: {position: [0, -1, 0], pitch: 21.801}\n"
                  "props: [{position: [0, -3, -10], size: 0.2, color: '#40c080', unlit: true}]"),
        LIVE);
    /* The image is 3 m above the surface: 4 m up over 10 m, which is 21.801°. */
    const Image *image = stage_draw(&stage, flat_lens(400, 400, 30));
    assert_spot_at(image, (Place){200, 200}, "mirrored");
    assert_int_equal(image_at(image, 200, 200, 1), 0xc0);
    stage_free(&stage);
}

/* Fresnel's equations in their sine and tangent form. */
static double reflectance(double degrees)
{
    double in = degrees * DEGREES;
    double out = asin(sin(in) / INDEX);
    return (pow(sin(in - out) / sin(in + out), 2.0) + pow(tan(in - out) / tan(in + out), 2.0)) /
           2.0;
}

static void reflection_and_refraction_follow_fresnel(void **state)
{
    (void)state;
    Stage stage = stage_create(show_from("sky: {color: '#ff0000'}\n" STILL_WATER
                                         "viewer: {position: [0, 1, 0]}\n"
                                         "props: [{shape: box, position: [0, -2, 0], size: [900, "
                                         "1, 900], color: '#00ff00', unlit: true}]"),
                               LIVE);
    const Image *image = stage_draw(&stage, lens_360(720));
    for (int row = 184; row < 360; row += 7) {
        double share = reflectance(180.0 - (row + 0.5) / 2.0);
        assert_near(image_at(image, 300, row, 0), step_of(share), 1.5);
        assert_near(image_at(image, 300, row, 1), step_of(1.0 - share), 1.5);
    }
    stage_free(&stage);
}

/* With no sun there is no haze, only loss: 0.36, 0.063 and 0.019 a metre in the ocean. */
static void colour_is_lost_along_the_true_path(void **state)
{
    (void)state;
    const double losses[3] = {0.36, 0.063, 0.019};
    Stage stage = stage_create(
        show_from(BLACK_SKY "water: {waves: 0, specks: 0}\nsun: {strength: 0, ambient: 0}\n"
                            "props: [{shape: box, position: [0, -4.5, 0], size: [90, 1, 90], "
                            "color: '#ffffff', unlit: true}]"),
        LIVE);
    for (int i = 0; i < 2; i++) {
        bool is_above = i;
        stage.frame->eye = v3(0.0f, is_above ? 1.0f : -1.0f, 0.0f);
        const Image *image = stage_draw(&stage, lens_360(720));
        for (int row = 240; row < 360; row += 17) {
            double angle = 180.0 - (row + 0.5) / 2.0;
            double path = is_above ? 4.0 / cos(asin(sin(angle * DEGREES) / INDEX))
                                   : 3.0 / cos(angle * DEGREES);
            double entering = is_above ? 1.0 - reflectance(angle) : 1.0;
            for (int channel = 0; channel < 3; channel++) {
                assert_near(image_at(image, 111, row, channel),
                            step_of(entering * exp(-losses[channel] * path)), 1.5);
            }
        }
    }
    stage_free(&stage);
}

static void a_tanks_sides_refract(void **state)
{
    (void)state;
    Stage stage = stage_create(
        show_from(BLACK_SKY
                  "water: {type: clear, waves: 0, area: {center: [0, 0, -2], size: [6, 2, 2]}}\n"
                  "props: [{position: [1.5, 0, -2.5], size: 0.04, color: '#ffffff', unlit: true},\n"
                  "        {position: [-2, 0, -4], size: 0.06, color: '#ffffff', unlit: true}]"),
        LIVE);
    for (int i = 0; i < 2; i++) {
        stage_change_options(&stage, i ? FILM : LIVE);
        Lens lens = flat_lens(1024, 576, 90);
        const Image *image = stage_draw(&stage, lens);
        assert_spot_at(image,
                       expected_place(lens, direction_at(seen_angle(1, 1.5, 1.5, 1 / INDEX), 0)),
                       "inside");
        /* Two metres of air and two of water lie before the second. */
        assert_spot_at(image,
                       expected_place(lens, direction_at(-seen_angle(2, 2, 2, 1 / INDEX), 0)),
                       "behind");
    }
    stage_free(&stage);
}

/* Looking straight up, a dry eye sees the whole sky and a wet one loses 2% to reflection. */
static void the_picture_and_the_simulation_agree_on_the_surface(void **state)
{
    (void)state;
    Stage stage = stage_create(
        show_from(WHITE_SKY "water: {level: 1, waves: 1, type: clear}\nviewer: {pitch: 90}"), LIVE);
    Box heights = box_empty();
    for (int i = 0; i < 40; i++) {
        bool is_dry = i % 2;
        stage.frame->seconds = i < 30 ? 1.7 * i : 86400.0 + i;
        vec3s eye = v3(3.3f * (float)i - 60.0f, 0.0f, 7.1f * (float)(i % 7));
        eye.y = waves_height(&stage.show->site->waves, eye.x, eye.z, stage.frame->seconds);
        heights = box_with(heights, eye);
        stage.frame->eye = v3_step(eye, V3_UP, is_dry ? 0.002f : -0.002f);
        assert_int_equal(image_at(stage_draw(&stage, flat_lens(8, 8, 2)), 4, 4, 1) == 255, is_dry);
    }
    assert_above(box_size(heights).y, 0.3);
    stage_free(&stage);
}

/* Whatever the waves do to a ray, it must end on the white room round it, and lose no light. */
static void waves_tear_no_holes(void **state)
{
    (void)state;
    Stage stage = stage_create(
        show_from(
            BLACK_SKY
            "water: {waves: 0.6, wavelength: 6, type: clear}\nprops:\n"
            "- {shape: box, position: [0, 997, 0], size: 2000, color: '#ffffff', unlit: true}"),
        LIVE);
    const float heights[] = {2.0f, 0.31f, 0.1f, 0.0f, -0.1f, -0.31f, -1.0f};
    for (int i = 0; i < COUNT_OF(heights); i++) {
        stage.frame->eye = v3(1.0f, heights[i], 2.0f);
        const Image *image = stage_draw(&stage, lens_360(500));
        for (int pixel = 0; pixel < 500 * 250; pixel++) {
            assert_above(image_at(image, pixel % 500, pixel / 500, 1), 245);
        }
    }
    stage_free(&stage);
}

/* A tank of no refraction before a white wall must leave no trace, not even round its outline. */
static void the_handover_to_the_tracer_leaves_no_line(void **state)
{
    (void)state;
    Stage stage = stage_create(
        show_from(BLACK_SKY
                  "water: {type: clear, index: 1, area: {center: [0.3, -1, -3], size: [2, 1, 1]}}\n"
                  "props: [{shape: box, size: 20, color: '#ffffff', unlit: true}]"),
        LIVE);
    const Image *image = stage_draw(&stage, lens_360(800));
    for (int pixel = 0; pixel < 800 * 400; pixel++) {
        assert_above(image_at(image, pixel % 800, pixel / 800, 1), 253);
    }
    stage_free(&stage);
}

/* The rasteriser hands over to the tracer as the eye nears the surface, and that must not show.
 * Film traces everything at every height, so it is the reference. */
static void crossing_the_surface_gives_no_wrong_frame(void **state)
{
    (void)state;
    const char *scene =
        "water: {waves: %g, specks: 0}\nterrain: {height: -4, size: 100}\n"
        "props: [{shape: box, position: [0, 0, -4], size: [1, 5, 1], color: '#c04020'}]";
    const float heights[] = {0.3f,   0.1001f, 0.1f,  0.02f,    1e-5f, 0.0f,
                             -1e-5f, -0.02f,  -0.1f, -0.1001f, -0.3f};
    for (int wavy = 0; wavy < 2; wavy++) {
        Stage live = stage_create(show_from(scene, 0.2 * wavy), LIVE);
        Stage film = stage_create(show_from(scene, 0.2 * wavy), (RenderOptions){QUALITY_FILM, 1});
        for (int i = 0; i < COUNT_OF(heights); i++) {
            live.frame->eye.y = film.frame->eye.y = heights[i];
            const Image *image = stage_draw(&live, dome_lens(200, 200, 90));
            assert_below(image_difference(image, stage_draw(&film, dome_lens(200, 200, 90))), 2.5);
            /* Straight ahead and 40° up there is always sky, and 40° down always water. */
            assert_above(image_at(image, 60, 60, 2), 100);
            assert_below(image_at(image, 60, 140, 0), image_at(image, 60, 140, 1) - 20);
        }
        stage_free(&live);
        stage_free(&film);
    }
}

/* The spread of brightness over a plain floor, and how much of it changes in a second. */
static void caustics_come_and_move_with_the_waves(void **state)
{
    (void)state;
    for (int wavy = 0; wavy < 2; wavy++) {
        Stage stage = stage_create(show_from("water: {level: 5, waves: %g, specks: 0}\nviewer: "
                                             "{position: [0, 2, 0], pitch: -90}\n"
                                             "props: [{shape: box, position: [0, -0.5, 0], size: "
                                             "[40, 1, 40], color: '#808080'}]",
                                             0.2 * wavy),
                                   LIVE);
        Image first = image_copy(stage_draw(&stage, flat_lens(200, 200, 80)));
        stage.frame->seconds = 1.0;
        double changed =
            image_share_differing(&first, stage_draw(&stage, flat_lens(200, 200, 80)), 8);
        assert_near(changed, wavy ? 0.7 : 0, wavy ? 0.3 : 0);
        free(first.pixels);
        stage_free(&stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markers_below_are_seen_by_snells_law),
        cmocka_unit_test(markers_above_are_seen_by_snells_law),
        cmocka_unit_test(the_window_is_48_6_degrees),
        cmocka_unit_test(total_reflection_mirrors_what_is_off_screen),
        cmocka_unit_test(reflection_and_refraction_follow_fresnel),
        cmocka_unit_test(colour_is_lost_along_the_true_path),
        cmocka_unit_test(a_tanks_sides_refract),
        cmocka_unit_test(the_picture_and_the_simulation_agree_on_the_surface),
        cmocka_unit_test(waves_tear_no_holes),
        cmocka_unit_test(the_handover_to_the_tracer_leaves_no_line),
        cmocka_unit_test(crossing_the_surface_gives_no_wrong_frame),
        cmocka_unit_test(caustics_come_and_move_with_the_waves),
    };
    return cmocka_run_group_tests(tests, stage_open_gl, stage_close_gl);
}
