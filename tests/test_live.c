/* The live picture: seams, detail levels, edges, shadows, and its freedom from history. */
#include "stage.h"

/* Which of a cube's six faces a 360 picture's pixel looks at. */
static int face_of(const Image *image, int x, int y)
{
    vec3s ray = direction_at(360.0 * (x + 0.5) / image->width - 180.0,
                             90.0 - 180.0 * (y + 0.5) / image->height);
    vec3s size = glms_vec3_abs(ray);
    int axis = size.x == v3_largest(size) ? 0 : 1 + (size.z > size.y);
    return 2 * axis + (ray.raw[axis] < 0.0f);
}

typedef struct {
    double sum;
    double squares;
    int largest;
    int count;
} Steps;

static void add_step(Steps *steps, const Image *image, int x, int y, int right, int down)
{
    for (int channel = 0; channel < 3; channel++) {
        int step =
            abs(image_at(image, x, y, channel) - image_at(image, x + right, y + down, channel));
        steps->sum += step;
        steps->squares += step * step;
        steps->largest = maxi(steps->largest, step);
        steps->count++;
    }
}

/* From off-centre inside a great ball in still, hazy water, so that haze and shading cross every
 * edge. */
static void cube_edges_do_not_show(void **state)
{
    (void)state;
    Stage stage = stage_create(
        show_from("sun: {strength: 0, ambient: 3}\nwater: {level: 30, waves: 0, specks: 0, silt: "
                  "0.02}\nviewer: {position: [3, 4, -2], heading: 20}\n"
                  "props: [{size: 50, color: '#e0d0b0'}]"),
        LIVE);
    const Image *image = stage_draw(&stage, lens_360(2048));
    Steps across = {0};
    Steps beside = {0};
    for (int y = 4; y < image->height - 4; y++) {
        for (int x = 4; x < image->width - 4; x++) {
            for (int down = 0; down < 2; down++) {
                int right = 1 - down;
                if (face_of(image, x, y) != face_of(image, x + right, y + down)) {
                    add_step(&across, image, x, y, right, down);
                    add_step(&beside, image, x - 3 * right, y - 3 * down, right, down);
                    add_step(&beside, image, x + 3 * right, y + 3 * down, right, down);
                }
            }
        }
    }
    assert_above(across.count, 6000);
    assert_below(across.largest, beside.largest);
    /* The steps are mostly dither, which a pixel's three channels share. The means may differ by
     * three times their sampling error, which must itself be far under a step. */
    double mean = beside.sum / beside.count;
    double variance = beside.squares / beside.count - mean * mean;
    double error = sqrt(variance * (3.0 / across.count + 3.0 / beside.count));
    assert_below(error, 0.02);
    assert_below(across.sum / across.count, mean + 3.0 * error);
    stage_free(&stage);
}

/* Turning the head moves the cube's edges across the scene, and must change nothing else. */
static void a_lit_scene_is_the_same_on_any_face(void **state)
{
    (void)state;
    Stage stage =
        stage_create(show_from("water: {level: 6, specks: 0}\nterrain: {height: -3, size: 120}\n"
                               "props: [{position: [2, -1, -2], size: 1.5}]"),
                     LIVE);
    Image ahead = image_copy(stage_draw(&stage, lens_360(720)));
    stage.frame->head = basis_from_angles(45.0f, 0.0f, 0.0f);
    const Image *turned = stage_draw(&stage, lens_360(720));
    for (int block = 0; block < 24 * 12; block++) {
        double sum = 0.0;
        for (int pixel = 0; pixel < 30 * 30; pixel++) {
            int x = block % 24 * 30 + pixel % 30;
            int y = block / 24 * 30 + pixel / 30;
            sum += image_at(turned, x, y, 1) - image_at(&ahead, (x + 90) % 720, y, 1);
        }
        assert_near(sum / (30 * 30), 0, 0.5);
    }
    free(ahead.pixels);
    stage_free(&stage);
}

static long triangles_at(Stage *stage, float distance)
{
    stage->frame->eye = v3(0.0f, 0.0f, distance);
    stage_draw(stage, flat_lens(200, 200, 30));
    return renderer_figures(stage->renderer).face_triangles;
}

/* Closes in on each distance at which the level changes, and compares the pictures either side. */
static void assert_no_pop(const char *shape)
{
    Stage stage =
        stage_create(show_from("sky: {color: '#000000'}\nprops: [{shape: %s}]", shape), LIVE);
    int changes = 0;
    for (int step = 0; step < 4; step++) {
        float near = 2.0f * (float)(1 << step);
        float far = 2.0f * near;
        long fine = triangles_at(&stage, near);
        if (triangles_at(&stage, far) == fine) {
            continue;
        }
        for (int halving = 0; halving < 21; halving++) {
            float middle = (near + far) / 2.0f;
            *(triangles_at(&stage, middle) == fine ? &near : &far) = middle;
        }
        triangles_at(&stage, near);
        Image before = image_copy(&stage.image);
        assert_below((double)triangles_at(&stage, far), 0.7 * (double)fine);
        assert_below(image_share_differing(&before, &stage.image, 6) * 200 * 200, 4);
        free(before.pixels);
        changes++;
    }
    assert_above(changes, 2);
    stage_free(&stage);
}

static void detail_levels_do_not_pop(void **state)
{
    (void)state;
    assert_no_pop("rock");
    assert_no_pop("staghorn-coral");
    assert_no_pop("sea-fan");
}

static void what_is_out_of_view_is_not_drawn(void **state)
{
    (void)state;
    Stage stage = stage_create(
        show_from("settle: 0\nschools: [{count: 2000, area: {center: [0, 0, -20], size: 6}}]"),
        LIVE);
    stage_draw(&stage, flat_lens(320, 180, 90));
    assert_above((double)renderer_figures(stage.renderer).face_triangles, 2000);
    assert_below(renderer_figures(stage.renderer).draw_calls, 30);
    stage.frame->head = basis_from_angles(180.0f, 0.0f, 0.0f);
    stage_draw(&stage, flat_lens(320, 180, 90));
    assert_int_equal(renderer_figures(stage.renderer).face_triangles, 0);
    stage_free(&stage);
}

static void edges_are_smooth(void **state)
{
    (void)state;
    Stage stage = stage_create(
        show_from("sky: {color: '#000000'}\n"
                  "props: [{position: [0, 0, -3], size: 3, color: '#ffffff', unlit: true}]"),
        LIVE);
    const Image *image = stage_draw(&stage, flat_lens(256, 256, 90));
    int partial = 0;
    for (int pixel = 0; pixel < 256 * 256; pixel++) {
        int value = image_at(image, pixel % 256, pixel / 256, 1);
        partial += value > 20 && value < 235;
    }
    /* The ball's outline is 30° out, a circle 464 pixels round. */
    assert_above(partial, 464 / 2.0);
    stage_free(&stage);
}

/* The floor's darkness, weighted round a place. */
static Place shadow_center(const Image *image, Place near, int radius)
{
    double sunlit = image_at(image, (int)near.x, (int)near.y - radius, 0);
    double sum = 0.0;
    Place center = {0};
    for (int y = (int)near.y - radius; y <= (int)near.y + radius; y++) {
        for (int x = (int)near.x - radius; x <= (int)near.x + radius; x++) {
            double dark = fmax(sunlit - image_at(image, x, y, 0) - 20.0, 0.0);
            sum += dark;
            center.x += dark * (x + 0.5);
            center.y += dark * (y + 0.5);
        }
    }
    assert_above(sum, 5000);
    return (Place){center.x / sum, center.y / sum};
}

/* The sun stands 45° up in the east, so in air a ball 2 m up shades the floor 2 m west. Water bends
 * the light to 32.04° from the vertical, whose tangent is 0.6258. */
static void shadows_fall_where_the_sun_puts_them(void **state)
{
    (void)state;
    for (int i = 0; i < 4; i++) {
        bool is_wet = i % 2;
        Stage stage = stage_create(
            show_from(
                "sun: {heading: 90, elevation: 45}\n%sviewer: {position: [0, 6, 0], pitch: -90}\n"
                "props: [{position: [0, 2, 0], size: 0.6}, "
                "{shape: box, position: [0, -0.5, 0], size: [30, 1, 30], color: '#808080'}]",
                is_wet ? "water: {level: 9, waves: 0, type: clear}\n" : ""),
            i < 2 ? LIVE : FILM);
        Place expected = {200.0 - 200.0 * (is_wet ? 2.0 * 0.6258 : 2.0) / 6.0, 200.0};
        Place found = shadow_center(stage_draw(&stage, flat_lens(400, 400, 90)), expected, 22);
        assert_near(found.x, expected.x, 2);
        assert_near(found.y, expected.y, 1);
        stage_free(&stage);
    }
}

static void a_frame_does_not_depend_on_those_before_it(void **state)
{
    (void)state;
    const char *scene =
        "water: {level: 3}\nterrain: {height: -2, size: 60}\nschools: [{area: {center: [0, 0, -3], "
        "size: 2}}]\n"
        "props: [{shape: kelp, position: [1, 0, -3], size: 4}, {position: [-1, -1, -3]}]";
    Stage stage = stage_create(show_from("%s", scene), LIVE);
    stage.frame->eye = v3(0.01f, 0.0f, 0.02f);
    stage_draw(&stage, flat_lens(300, 100, 70));
    show_advance(stage.show, 2.0, &(Input){0});
    stage.frame = show_frame(stage.show);
    Image later = image_copy(stage_draw(&stage, dome_lens(256, 180, 60)));
    stage_change_options(&stage, LIVE);
    assert_near(image_difference(&later, stage_draw(&stage, dome_lens(256, 180, 60))), 0, 0);
    free(later.pixels);
    stage_free(&stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cube_edges_do_not_show),
        cmocka_unit_test(a_lit_scene_is_the_same_on_any_face),
        cmocka_unit_test(detail_levels_do_not_pop),
        cmocka_unit_test(what_is_out_of_view_is_not_drawn),
        cmocka_unit_test(edges_are_smooth),
        cmocka_unit_test(shadows_fall_where_the_sun_puts_them),
        cmocka_unit_test(a_frame_does_not_depend_on_those_before_it),
    };
    return cmocka_run_group_tests(tests, stage_open_gl, stage_close_gl);
}
