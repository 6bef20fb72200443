/* Unlit markers at known directions, through every lens. */
#include "stage.h"

#include <string.h>

#define BLACK_SKY "sky: {color: '#000000'}\n"

/* Headings and pitches, with no symmetry, and some on the cube's edges and corners. */
static const double MARKERS[][2] = {
    {0, 0},    {30, 20},       {-25, -12}, {45, 0},   {-45, 35.264}, {90, 30},  {-100, 10},
    {170, 60}, {135, -35.264}, {10, 45},   {-60, 70}, {-140, -20},   {60, -55}, {12, -8},
};

static Stage marker_stage(RenderOptions options)
{
    char props[4096] = "";
    for (int i = 0; i < COUNT_OF(MARKERS); i++) {
        vec3s place = v3_scale(direction_at(MARKERS[i][0], MARKERS[i][1]), 10.0f);
        snprintf(props + strlen(props), sizeof props - strlen(props),
                 "- {position: [%f, %f, %f], size: 0.13, color: '#ffffff', unlit: true}\n",
                 place.x + 1.0f, place.y + 2.0f, place.z + 3.0f);
    }
    return stage_create(show_from(BLACK_SKY "viewer: {position: [1, 2, 3]}\nprops:\n%s", props),
                        options);
}

static Lens changed(Lens lens, Truncation truncation, int flips)
{
    lens.truncation = truncation;
    lens.height = truncation ? 768 : lens.height;
    lens.flips = flips;
    return lens;
}

/* Worked by hand. A 180° dome of 1024 pixels has 5.6889 to a degree, a 360 picture 2.8444, and a
 * flat one of 90° a focal length of 512. */
static void markers_land_where_worked_by_hand(void **state)
{
    (void)state;
    const struct {
        Lens lens;
        Place place;
        const char *label;
    } cases[] = {
        {dome_lens(1024, 180, 15), {512, 938.67}, "forward is 75° below the centre"},
        {dome_lens(1024, 180, 90), {768, 512}, "upright: 45° to the right"},
        {dome_lens(1024, 180, 0), {853.33, 512}, "level: due right, 60° from the zenith"},
        {dome_lens(1024, 180, 0), {556.45, 764.11}, "level: 256 out, 10° round from the front"},
        {dome_lens(1024, 360, 0), {512, 768}, "360° across: forward is halfway out"},
        {dome_lens(1024, 220, 30), {512, 791.27}, "220° across: 60° is 279.27 pixels"},
        {changed(dome_lens(1024, 180, 15), TRUNCATE_TOP, 0),
         {512, 682.67},
         "the centre is 256 down"},
        {changed(dome_lens(1024, 180, 60), TRUNCATE_BOTTOM, 0),
         {512, 682.67},
         "the centre is 512 down"},
        {changed(dome_lens(1024, 180, 0), 0, FLIP_X), {170.67, 512}, "right becomes left"},
        {changed(dome_lens(1024, 180, 15), 0, FLIP_Y), {512, 85.33}, "the front goes to the top"},
        {lens_360(1024), {597.33, 199.11}, "30° right and 20° up"},
        {lens_360(1024), {113.78, 312.89}, "140° left and 20° down"},
        {flat_lens(1024, 576, 90), {807.60, 72.82}, "512 tan 30°, and 512 tan 20° / cos 30°"},
    };
    Stage stage = marker_stage(LIVE);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_spot_at(stage_draw(&stage, cases[i].lens), cases[i].place, cases[i].label);
    }
    stage_free(&stage);
}

/* Returns how many markers were in the picture. */
static int check_markers(Stage *stage, Lens lens)
{
    char label[128];
    snprintf(label, sizeof label, "lens %d, aperture %g, tilt %g, truncation %d, flips %d",
             lens.kind, lens.aperture, lens.tilt, lens.truncation, lens.flips);
    const Image *image = stage_draw(stage, lens);
    int checked = 0;
    for (int i = 0; i < COUNT_OF(MARKERS); i++) {
        vec3s direction = direction_at(MARKERS[i][0], MARKERS[i][1]);
        Place place = expected_place(lens, direction);
        /* Straight behind a fisheye a marker is drawn out into a ring. */
        bool is_smeared =
            lens.kind == LENS_DOME && v3_dot(direction, direction_at(0, 90.0 - lens.tilt)) < -0.9f;
        if (place.x > 12 && place.x < lens.width - 12 && place.y > 12 &&
            place.y < lens.height - 12 && !is_smeared) {
            assert_spot_at(image, place, label);
            checked++;
        }
    }
    return checked;
}

static void markers_land_right_in_every_lens(void **state)
{
    (void)state;
    const float apertures[] = {120, 180, 230, 360};
    const float tilts[] = {0, 15, 47, 90};
    Stage stage = marker_stage(LIVE);
    int checked = 0;
    for (int i = 0; i < 48; i++) {
        Lens lens = dome_lens(1024, apertures[i % 4], tilts[i / 4 % 4]);
        checked += check_markers(&stage, changed(lens, i / 16, (i + i / 4 + i / 16) % 4));
    }
    for (int flips = 0; flips < 4; flips++) {
        assert_int_equal(check_markers(&stage, changed(lens_360(1024), 0, flips)),
                         COUNT_OF(MARKERS));
        checked += check_markers(
            &stage, changed(flat_lens(1024, 576, 60.0f + 15.0f * (float)flips), 0, flips));
    }
    Lens wide = dome_lens(1024, 180, 30);
    wide.height = 600;
    checked += check_markers(&stage, wide);
    assert_above(checked, 350);
    stage_free(&stage);
}

static void film_puts_them_in_the_same_places(void **state)
{
    (void)state;
    Stage stage = marker_stage(FILM);
    assert_above(check_markers(&stage, changed(dome_lens(1024, 230, 47), TRUNCATE_TOP, FLIP_X)), 5);
    assert_above(check_markers(&stage, lens_360(1024)), 5);
    assert_above(check_markers(&stage, flat_lens(1024, 576, 90)), 3);
    stage_free(&stage);
}

static void the_view_follows_heading_and_pitch(void **state)
{
    (void)state;
    /* At heading 90 the viewer faces +x with +z on the right; pitched up 45°, it faces (1, 1, 0).
     */
    Stage stage =
        stage_create(show_from(BLACK_SKY "viewer: {heading: 90, pitch: 45}\nprops:\n"
                                         "- {position: [7, 7, 0], size: 0.1, unlit: true}\n"
                                         "- {position: [5, 5, 3.5355], size: 0.1, unlit: true}"),
                     LIVE);
    const Image *image = stage_draw(&stage, flat_lens(1024, 576, 90));
    assert_spot_at(image, (Place){512, 288}, "straight ahead");
    assert_spot_at(image, (Place){768, 288}, "a tangent of one half to the right");
    stage_free(&stage);
}

/* A room that the rasteriser must draw in every direction: any part of a face left out shows as
 * sky. */
static void a_dome_is_full_inside_its_circle_and_black_outside(void **state)
{
    (void)state;
    Stage stage =
        stage_create(show_from("sky: {color: '#ff0000'}\n"
                               "props: [{shape: box, size: 9, color: '#2070c1', unlit: true}]"),
                     LIVE);
    const float apertures[] = {20, 91, 180, 271, 360};
    for (int i = 0; i < COUNT_OF(apertures); i++) {
        const Image *image = stage_draw(&stage, dome_lens(400, apertures[i], 33));
        for (int pixel = 0; pixel < 400 * 400; pixel++) {
            int x = pixel % 400;
            int y = pixel / 400;
            bool is_inside = hypot(x - 199.5, y - 199.5) < 200.0;
            assert_int_equal(image_at(image, x, y, 0), is_inside ? 0x20 : 0);
            assert_int_equal(image_at(image, x, y, 2), is_inside ? 0xc1 : 0);
        }
    }
    stage_free(&stage);
}

static void only_the_faces_that_are_read_are_drawn(void **state)
{
    (void)state;
    /* At 1024 pixels for 180°, a face is 2 × 1024 / π wide. A hemisphere reads three faces' worth,
     * and 90° across reads one. */
    const double face = pow(2.0 * 1024 / M_PI, 2.0);
    Stage stage = marker_stage(LIVE);
    stage_draw(&stage, dome_lens(1024, 180, 15));
    assert_near((double)renderer_figures(stage.renderer).face_pixels / face, 3.1, 0.1);
    stage_draw(&stage, dome_lens(512, 90, 15));
    assert_near((double)renderer_figures(stage.renderer).face_pixels / face, 1.05, 0.05);
    stage_free(&stage);
}

/* A green plate stands a hundredth of its distance before a red one, whichever is listed first. */
static void assert_depth_holds(double distance, vec3s direction, RenderOptions options)
{
    for (int order = 0; order < 2; order++) {
        char plates[2][200];
        for (int i = 0; i < 2; i++) {
            vec3s place = v3_scale(direction, (float)(distance * (i ? 1.01 : 1.0)));
            snprintf(plates[i ^ order], sizeof plates[0],
                     "- {shape: box, position: [%g, %g, %g], size: [%g, %g, %g], color: '%s', "
                     "unlit: true}\n",
                     place.x, place.y, place.z, distance / 9, distance / 9, distance / 250,
                     i ? "#ff0000" : "#00ff00");
        }
        Stage stage =
            stage_create(show_from(BLACK_SKY "props:\n%s%s", plates[0], plates[1]), options);
        const Lens lenses[] = {flat_lens(512, 512, 100), dome_lens(512, 180, 90), lens_360(1024)};
        for (int i = 0; i < COUNT_OF(lenses); i++) {
            const Image *image = stage_draw(&stage, lenses[i]);
            Place place = expected_place(lenses[i], direction);
            for (int pixel = 0; pixel < 25; pixel++) {
                assert_int_equal(
                    image_at(image, (int)place.x + pixel % 5 - 2, (int)place.y + pixel / 5 - 2, 1),
                    255);
            }
        }
        stage_free(&stage);
    }
}

static void depth_holds_from_5_cm_to_5_km(void **state)
{
    (void)state;
    const double distances[] = {0.05, 2, 300, 5000};
    for (int i = 0; i < COUNT_OF(distances); i++) {
        assert_depth_holds(distances[i], direction_at(44, 35), LIVE);
    }
    assert_depth_holds(0.05, direction_at(0, 0), FILM);
    assert_depth_holds(5000, direction_at(0, 0), FILM);
}

static void near_and_far_show_in_one_picture(void **state)
{
    (void)state;
    Stage stage = stage_create(
        show_from(BLACK_SKY "props:\n- {position: [0, 0, -0.05], size: 0.0006, unlit: true}\n"
                            "- {position: [3535.5, 0, -3535.5], size: 60, unlit: true}"),
        LIVE);
    const Image *image = stage_draw(&stage, dome_lens(1024, 180, 90));
    assert_spot_at(image, (Place){512, 512}, "5 cm");
    assert_spot_at(image, (Place){768, 512}, "5 km");
    stage_free(&stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markers_land_where_worked_by_hand),
        cmocka_unit_test(markers_land_right_in_every_lens),
        cmocka_unit_test(film_puts_them_in_the_same_places),
        cmocka_unit_test(the_view_follows_heading_and_pitch),
        cmocka_unit_test(a_dome_is_full_inside_its_circle_and_black_outside),
        cmocka_unit_test(only_the_faces_that_are_read_are_drawn),
        cmocka_unit_test(depth_holds_from_5_cm_to_5_km),
        cmocka_unit_test(near_and_far_show_in_one_picture),
    };
    return cmocka_run_group_tests(tests, stage_open_gl, stage_close_gl);
}
