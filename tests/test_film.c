/* Film quality and stereo. */
#include "stage.h"

#include <string.h>

/* How many of the blocks of 8 × 8 pixels differ in their mean by more than `steps`. */
static double share_of_blocks_differing(const Image *a, const Image *b, double steps)
{
    int across = a->width / 8;
    int blocks = across * (a->height / 8);
    int differing = 0;
    for (int block = 0; block < blocks; block++) {
        double sums[3] = {0};
        for (int i = 0; i < 3 * 64; i++) {
            int x = block % across * 8 + i / 3 % 8;
            int y = block / across * 8 + i / 24;
            sums[i % 3] += (image_at(a, x, y, i % 3) - image_at(b, x, y, i % 3)) / 64.0;
        }
        differing += fmax(fabs(sums[0]), fmax(fabs(sums[1]), fabs(sums[2]))) > steps;
    }
    return (double)differing / blocks;
}

/* The sun is put out, since film's shadows are its own. The check is shown to be sharp by turning
 * the head one degree, which must differ far more. */
static void film_shows_what_live_shows(void **state)
{
    (void)state;
    const char *worlds[] = {"deep-sea", "koi-pond", "fish-tank"};
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        Show *show = show_from("%s", worlds[i]);
        show_advance(show, 1.51, &(Input){0});
        show->scene.sun.strength = 0.0f;
        show->scene.sun.ambient *= 3.0f;
        Stage stage = stage_create(show, LIVE);
        Lens lens = flat_lens(480, 272, 70);
        Image live = image_copy(stage_draw(&stage, lens));
        stage_change_options(&stage, FILM);
        double apart = image_difference(&live, stage_draw(&stage, lens));
        assert_below(share_of_blocks_differing(&live, &stage.image, 40), 0.01);
        stage.frame->head =
            basis_from_angles(show->scene.viewer.heading + 1.0f, show->scene.viewer.pitch, 0.0f);
        assert_below(apart, 0.6 * image_difference(&live, stage_draw(&stage, lens)));
        free(live.pixels);
        stage_free(&stage);
    }
}

/* With no light, every thing is a black shape on a white sky, so only its place can differ. */
static void film_and_live_pose_everything_alike(void **state)
{
    (void)state;
    Show *show = show_from(
        "sky: {color: '#ffffff'}\nsun: {strength: 0, ambient: 0}\nterrain: {height: -2, size: 20}\n"
        "props: [{shape: sword-plant, position: [-1.5, 0, -3], size: 2},\n"
        "        {shape: box, position: [2, 1, -4], size: [1, 0.3, 2], rotation: [20, 30, 40]}]\n"
        "schools: [{species: koi-ogon, count: 9, area: {center: [0, 0.5, -2.5], size: [3, 2, "
        "1.5]}}]");
    show_advance(show, 3.21, &(Input){0});
    Stage stage = stage_create(show, LIVE);
    Image live = image_copy(stage_draw(&stage, flat_lens(640, 360, 90)));
    stage_change_options(&stage, FILM);
    assert_below(image_share_differing(&live, stage_draw(&stage, flat_lens(640, 360, 90)), 200),
                 0.001);
    free(live.pixels);
    stage_free(&stage);
}

static const char *const BALL_ON_FLOOR =
    "sun: {heading: 90, elevation: 30}\nviewer: {position: [-1, 3, 0], pitch: -90}\n"
    "props: [{position: [0, 0.5, 0]}, {shape: box, position: [0, -0.5, 0], size: [30, 1, 30], "
    "color: '#909090'}]\n";

static void the_default_samples_leave_no_visible_noise(void **state)
{
    (void)state;
    Stage stage =
        stage_create(show_from("%swater: {level: 6, specks: 0, silt: 0.03}", BALL_ON_FLOOR),
                     (RenderOptions){QUALITY_FILM});
    Image usual = image_copy(stage_draw(&stage, flat_lens(96, 96, 70)));
    stage_change_options(&stage, (RenderOptions){QUALITY_FILM, 512});
    assert_below(image_difference(&usual, stage_draw(&stage, flat_lens(96, 96, 70))), 1.0);
    assert_below(image_share_differing(&usual, &stage.image, 5), 0.01);
    free(usual.pixels);
    stage_free(&stage);
}

/* A ball of radius r whose centre is h above a point and d from it hides r² h / d³ of its sky:
 * here, 0.5 m from its foot, 35%, and 2 m from it, 1.4%. */
static void the_sky_is_hidden_near_things(void **state)
{
    (void)state;
    Stage stage = stage_create(show_from("sun: {strength: 0}\n%s", strchr(BALL_ON_FLOOR, '\n') + 1),
                               (RenderOptions){QUALITY_FILM, 64});
    const Image *image = stage_draw(&stage, flat_lens(120, 120, 90));
    assert_below(image_at(image, 69, 60, 2), image_at(image, 40, 60, 2) - 8);
    assert_near(image_at(image, 40, 60, 2), image_at(image, 20, 60, 2), 3);
    stage_free(&stage);
}

/* How many pixels along the middle row are neither in full sun nor in full shadow. */
static int penumbra_width(double height)
{
    Stage stage = stage_create(
        show_from("sun: {heading: 0, elevation: 45}\nviewer: {position: [0, 0.5, %g], pitch: "
                  "-90}\nprops:\n"
                  "- {shape: box, position: [5, %g, 0], size: [10, 0.01, 10]}\n"
                  "- {shape: box, position: [0, -0.5, 0], size: [60, 1, 60], color: '#909090'}",
                  height, height),
        (RenderOptions){QUALITY_FILM});
    const Image *image = stage_draw(&stage, flat_lens(200, 8, 60));
    int width = 0;
    for (int x = 0; x < 200; x++) {
        width += image_at(image, x, 4, 0) < image_at(image, 0, 4, 0) - 8 &&
                 image_at(image, x, 4, 0) > image_at(image, 199, 4, 0) + 12;
    }
    stage_free(&stage);
    return width;
}

static void shadows_soften_with_distance(void **state)
{
    (void)state;
    int near = penumbra_width(3.0);
    assert_above(near, 10);
    assert_near(penumbra_width(9.0), 3.0 * near, 0.6 * near);
}

/* Under a roof that is out of view, the haze is darker than in the open. Live does not know. */
static void things_cast_shafts_of_shadow_through_the_haze(void **state)
{
    (void)state;
    Stage stage = stage_create(
        show_from("sun: {elevation: 90}\nwater: {level: 12, waves: 0, specks: 0, silt: 0.1}\n"
                  "viewer: {pitch: -30}\nprops: [{shape: box, position: [30, 9, 0], size: [60, "
                  "0.1, 90]}]"),
        (RenderOptions){QUALITY_FILM});
    const Image *image = stage_draw(&stage, flat_lens(64, 16, 60));
    assert_below(image_at(image, 56, 8, 2), image_at(image, 7, 8, 2) - 10);
    stage_free(&stage);
}

/* An eye is 32.5 mm to the side of its ray, so a marker 1 m off is seen asin(0.0325) = 1.8624° to
 * the right by the left eye, and as far to the left by the right eye. */
static void stereo_parallax_is_right_all_the_way_round(void **state)
{
    (void)state;
    char props[2048] = "";
    for (int heading = -150; heading < 180; heading += 45) {
        vec3s place = direction_at(heading, 0);
        snprintf(props + strlen(props), sizeof props - strlen(props),
                 "- {position: [%f, 0, %f], size: 0.02, color: '#ffffff', unlit: true}\n", place.x,
                 place.z);
    }
    Stage stage = stage_create(
        show_from(
            "sky: {color: '#000000'}\nprops:\n%s- {position: [0, 1, 0], size: 0.02, unlit: true}",
            props),
        LIVE);
    for (int i = 0; i < 4; i++) {
        Lens lens = i % 2 ? dome_lens(1024, 220, 0) : lens_360(1024);
        lens.stereo = true;
        stage_change_options(&stage, i < 2 ? LIVE : FILM);
        const Image *image = stage_draw(&stage, lens);
        for (int eye = 0; eye < 2; eye++) {
            for (int heading = -150; heading < 180; heading += 45) {
                Place place =
                    expected_place(lens, direction_at(heading + (eye ? -1.8624 : 1.8624), 0));
                assert_spot_at(image, (Place){place.x, place.y + eye * lens.height},
                               eye ? "right eye" : "left eye");
            }
            if (lens.kind == LENS_DOME) {
                assert_spot_at(image, (Place){512, 512 + eye * 1024}, "no parallax overhead");
            }
        }
    }
    stage_free(&stage);
}

/* With the head on its side at the surface, one eye is in the air and the other in the water. */
static void each_eye_finds_its_own_side(void **state)
{
    (void)state;
    Stage stage =
        stage_create(show_from("sky: {color: '#ffffff'}\nwater: {waves: 0, type: clear}"), LIVE);
    stage.frame->head = basis_from_angles(0.0f, 0.0f, 90.0f);
    Lens lens = lens_360(360);
    lens.stereo = true;
    /* Left in the picture is now up. 20° above the level, air shows sky and water only its depths.
     */
    const Image *image = stage_draw(&stage, lens);
    assert_int_equal(image_at(image, 160, 90, 1), 255);
    assert_int_equal(image_at(image, 160, 270, 1), 0);
    stage_free(&stage);
}

/* More than one tile wide, with every sample summed. */
static void tiles_join_up(void **state)
{
    (void)state;
    for (int fragment = 0; fragment < 2; fragment++) {
        Stage stage = stage_create(show_from("sky: {color: '#336699'}"),
                                   (RenderOptions){QUALITY_FILM, 5, fragment});
        const Image *image = stage_draw(&stage, flat_lens(4200, 3, 90));
        for (int pixel = 0; pixel < 4200 * 3; pixel++) {
            assert_int_equal(image_at(image, pixel % 4200, pixel / 4200, 1), 0x66);
        }
        stage_free(&stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(film_shows_what_live_shows),
        cmocka_unit_test(film_and_live_pose_everything_alike),
        cmocka_unit_test(the_default_samples_leave_no_visible_noise),
        cmocka_unit_test(the_sky_is_hidden_near_things),
        cmocka_unit_test(shadows_soften_with_distance),
        cmocka_unit_test(things_cast_shafts_of_shadow_through_the_haze),
        cmocka_unit_test(stereo_parallax_is_right_all_the_way_round),
        cmocka_unit_test(each_eye_finds_its_own_side),
        cmocka_unit_test(tiles_join_up),
    };
    return cmocka_run_group_tests(tests, stage_open_gl, stage_close_gl);
}
