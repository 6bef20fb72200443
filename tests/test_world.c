/* Whole worlds over time: five minutes in the tank, determinism, and the viewer. */
#include "support.h"

#include "base/parallel.h"

#include <string.h>

enum {
    MOST_TANK_FISH = 400,
    NEIGHBOURS = 4,
    FIVE_MINUTES = 300 * TICKS_PER_SECOND
};

static void assert_in_bounds(const Show *show, const School *school)
{
    Box tank = area_box(&show->scene.water.area);
    tank.high.y = show->scene.water.level;
    for (int i = 0; i < school->count; i++) {
        vec3s position = fish_vector(school->now.position, i);
        assert_true(box_holds(tank, position));
        assert_above(position.y, ground_height(&show->site->ground, position.x, position.z));
        assert_above(solids_nearest(&show->site->solids, position, 0.001f).distance, 0);
    }
}

static void assert_forward_with_limited_turning(const School *school)
{
    for (int i = 0; i < school->count; i++) {
        vec3s forward = fish_vector(school->now.forward, i);
        vec3s move =
            v3_sub(fish_vector(school->now.position, i), fish_vector(school->before.position, i));
        assert_below(v3_distance(move, v3_scale(forward, v3_length(move))), 2e-7);
        assert_below(v3_distance(forward, fish_vector(school->before.forward, i)),
                     school->species->turn * DEGREES / TICKS_PER_SECOND);
    }
}

/* Of any school, and by the longer fish's length. */
static double share_touching(const World *world)
{
    static vec4s fish[MOST_TANK_FISH];
    int count = 0;
    for (const School *school = world->schools; school < world->schools + world->school_count;
         school++) {
        for (int i = 0; i < school->count; i++) {
            fish[count++] = v4_from(fish_vector(school->now.position, i),
                                    square(school->species->length / 4.0f));
        }
    }
    bool touches[MOST_TANK_FISH] = {false};
    int touching = 0;
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            if (square(fish[i].x - fish[j].x) + square(fish[i].y - fish[j].y) +
                    square(fish[i].z - fish[j].z) <
                maxf(fish[i].w, fish[j].w)) {
                touching += !touches[i] + !touches[j];
                touches[i] = touches[j] = true;
            }
        }
    }
    return (double)touching / count;
}

/* The length of the mean heading of a fish's nearest neighbours. */
static double alignment_round(const School *school, int own)
{
    bool taken[MOST_TANK_FISH] = {false};
    taken[own] = true;
    vec3s sum = v3_all(0.0f);
    for (int rank = 0; rank < NEIGHBOURS; rank++) {
        int nearest = own;
        float least = INFINITY;
        for (int i = 0; i < school->count; i++) {
            float distance = v3_distance(fish_vector(school->now.position, i),
                                         fish_vector(school->now.position, own));
            if (!taken[i] && distance < least) {
                least = distance;
                nearest = i;
            }
        }
        taken[nearest] = true;
        sum = v3_add(sum, fish_vector(school->now.forward, nearest));
    }
    return v3_length(sum) / NEIGHBOURS;
}

static vec3s mean_heading(const School *school)
{
    vec3s sum = v3_all(0.0f);
    for (int i = 0; i < school->count; i++) {
        sum = v3_add(sum, fish_vector(school->now.forward, i));
    }
    return v3_unit(sum);
}

/* What is gathered of one school, once a second. */
typedef struct {
    double alignments[MOST_TANK_FISH]; /* by id, summed */
    vec3s heading;
    double turned; /* degrees in this half minute */
} Record;

static void record_second(Record *record, const School *school, int second)
{
    for (int i = 0; i < school->count; i++) {
        record->alignments[(int)school->now.id[i]] += alignment_round(school, i);
    }
    record->turned +=
        acos((double)clampf(v3_dot(record->heading, mean_heading(school)), -1.0f, 1.0f)) / DEGREES;
    record->heading = mean_heading(school);
    if (second % 30 == 0) {
        assert_above(record->turned, 180);
        record->turned = 0.0;
    }
}

static void five_minutes_in_the_tank(void **state)
{
    (void)state;
    Show *show = show_from("fish-tank");
    World *world = show->world;
    assert_in_range(world->school_count, 2, 3);
    Record records[3] = {0};
    while (world->tick < FIVE_MINUTES) {
        world_step(world, &(Input){0});
        assert_below(share_touching(world), 0.0099);
        for (int i = 0; i < world->school_count; i++) {
            assert_in_bounds(show, &world->schools[i]);
            assert_forward_with_limited_turning(&world->schools[i]);
            if (world->tick % TICKS_PER_SECOND == 0) {
                record_second(&records[i], &world->schools[i], (int)world->tick / TICKS_PER_SECOND);
            }
        }
    }
    for (int i = 0; i < world->school_count; i++) {
        for (int id = 0; id < world->schools[i].count; id++) {
            assert_above(records[i].alignments[id] / 300.0, 0.8);
        }
    }
    show_free(show);
}

/* Everything that the kernel does: several schools, a crush, a grid that wraps, ground, solids, a
 * predator and the viewer. */
static uint64_t busy_hash(int seed, const Kernel *kernel, int threads)
{
    parallel_set_threads(threads);
    Show *show = show_from(
        "seed: %d\nsettle: 0\nterrain: {height: -6, size: 40}\nviewer: {position: [1, -4, 0]}\n"
        "props: [{shape: rock, position: [0, -5, 0], size: 3}, {shape: box, position: [2, -3, "
        "1]}]\n"
        "schools:\n- {count: 9001, area: {center: [0, -4, 0], size: [8, 4, 8]}}\n"
        "- {species: fusilier, count: 333, area: {center: [0, -4, 0], size: [60, 9, 60]}}\n"
        "- {species: anthias, count: 700, area: {center: [-2, -3, 2], size: 0.4}}\n"
        "- {species: reef-shark, count: 3, area: {center: [0, -3, 0], size: [8, 3, 8]}}\n",
        seed);
    show->world->kernel = kernel;
    world_run_to(show->world, 45);
    uint64_t hash = world_hash(show->world);
    show_free(show);
    return hash;
}

static void the_hash_ignores_threads_and_instruction_sets(void **state)
{
    (void)state;
    int usual_threads = parallel_threads();
    const Kernel *kernels = NULL;
    int count = kernel_list(&kernels);
    assert_true(count >= 2);
    uint64_t expected = busy_hash(1, &kernels[0], 1);
    for (int i = 1; i < count; i++) {
        print_message("%s\n", kernels[i].name);
        assert_int_equal(busy_hash(1, &kernels[i], 1), expected);
    }
    assert_int_equal(busy_hash(1, kernel_best(), 2), expected);
    assert_int_equal(busy_hash(1, kernel_best(), 7), expected);
    assert_int_not_equal(busy_hash(2, kernel_best(), usual_threads), expected);
}

static vec3s viewer_after(const char *mode, Input input)
{
    Show *show = show_from("water: {waves: 0}\nterrain: {shape: flat, height: -5}\n"
                           "props: [{shape: box, position: [6, 0, 0], size: [0.02, 40, 40]}]\n"
                           "viewer: {mode: %s, position: [0, -2, 0], speed: 2}",
                           mode);
    show_advance(show, 10.0, &input);
    vec3s position = viewer_position(&show->world->viewer, 1.0f);
    show_free(show);
    return position;
}

static void the_viewer_moves_by_its_mode(void **state)
{
    (void)state;
    const vec3s ahead = v3(0.0f, 0.0f, 1.0f);
    assert_near(viewer_after("fixed", (Input){.move = ahead}).z, 0, 0);
    assert_near(viewer_after("swim", (Input){.move = ahead}).z, -20, 0.5);
    assert_near(viewer_after("swim", (Input){true, 90.0f, 0.0f, ahead}).x, 5.8, 0.15);
    assert_near(viewer_after("swim", (Input){true, 0.0f, -60.0f, ahead}).y, -4.8, 0.15);
    assert_near(viewer_after("swim", (Input){.move = V3_UP}).y, -0.2, 0.15);
    assert_near(viewer_after("fly", (Input){.move = V3_UP}).y, 18, 0.5);
}

/* Halfway between two ticks each fish is drawn halfway between its two places. */
static void frames_lie_between_ticks(void **state)
{
    (void)state;
    Show *show = show_from("schools: [{count: 50, area: {size: 2}}]");
    show_advance(show, 10.5 / TICKS_PER_SECOND, &(Input){0});
    assert_int_equal(show->world->tick, 11);
    const School *school = &show->world->schools[0];
    const Frame *frame = show_frame(show);
    for (int i = 0; i < school->count; i++) {
        vec3s sum =
            v3_add(fish_vector(school->before.position, i), fish_vector(school->now.position, i));
        assert_near(v3_distance(frame->moving.instances.items[i].position, v3_scale(sum, 0.5f)), 0,
                    2e-6);
    }
    show_free(show);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(five_minutes_in_the_tank),
        cmocka_unit_test(the_hash_ignores_threads_and_instruction_sets),
        cmocka_unit_test(the_viewer_moves_by_its_mode),
        cmocka_unit_test(frames_lie_between_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
