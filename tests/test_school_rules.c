/* Each rule alone, on a few sardines (0.2 m long, seeing 0.5 m) placed by hand. Fish 0 starts at
 * the origin heading along -z, and each case is compared with the same fish swimming alone. */
#include "support.h"

#define OPEN_WATER "area: {center: [0, 0, 0], size: 400}"
#define FAR_VIEWER "settle: 0\nviewer: {position: [0, 900, 0]}\n"
#define ONLY(align, gather, avoid, interest)                                                       \
    "align: " #align ", gather: " #gather ", avoid: " #avoid ", interest: " #interest ", "

typedef struct {
    vec3s position;
    float heading;
} Start;

static void put_fish(School *school, int i, Start start)
{
    fish_set_vector(school->now.position, i, start.position);
    fish_set_vector(school->cluster, i, start.position);
    fish_set_vector(school->now.forward, i, direction_at(start.heading, 0.0));
}

/* Fish 0 and `count` others. `rest` is the rest of the scene, from within the list of schools. */
static Show *school_of(const char *weights, const Start *others, int count, const char *rest)
{
    Show *show = show_from(FAR_VIEWER "schools:\n- {count: %d, %s" OPEN_WATER "}\n%s", count + 1,
                           weights, rest);
    put_fish(&show->world->schools[0], 0, (Start){v3_all(0.0f), 0.0f});
    for (int i = 0; i < count; i++) {
        put_fish(&show->world->schools[0], i + 1, others[i]);
    }
    return show;
}

static int place_of(const School *school, int id)
{
    int i = 0;
    while ((int)school->now.id[i] != id) {
        i++;
    }
    return i;
}

static vec3s position_of(const Show *show, int id)
{
    const School *school = &show->world->schools[0];
    return fish_vector(school->now.position, place_of(school, id));
}

/* Fish 0's heading in degrees after some ticks. Frees the show. */
static double heading_after(Show *show, int ticks)
{
    world_run_to(show->world, ticks);
    const School *school = &show->world->schools[0];
    vec3s forward = fish_vector(school->now.forward, place_of(school, 0));
    show_free(show);
    return atan2((double)forward.x, -(double)forward.z) / DEGREES;
}

/* How many degrees farther right the others make it turn. */
static double turn_from(const char *weights, const Start *others, int count, int ticks)
{
    return heading_after(school_of(weights, others, count, ""), ticks) -
           heading_after(school_of(weights, NULL, 0, ""), ticks);
}

static void it_matches_its_neighbours_heading(void **state)
{
    (void)state;
    for (int side = -1; side <= 1; side += 2) {
        const Start others[] = {{v3(0.25f, 0.0f, -0.2f), 40.0f * (float)side},
                                {v3(-0.25f, 0.0f, -0.2f), 40.0f * (float)side}};
        assert_above(side * turn_from(ONLY(1, 0, 0, 0), others, 2, 8), 10);
        assert_near(turn_from(ONLY(0, 0, 0, 0), others, 2, 8), 0, 1e-3);
    }
}

/* A fish learns the size of its cluster in the first tick, so fish 0 is set straight again after
 * it. */
static double turn_to_cluster(const Start *others, int count)
{
    Show *show = school_of(ONLY(0, 1, 0, 0), others, count, "");
    School *school = &show->world->schools[0];
    world_run_to(show->world, 1);
    put_fish(school, place_of(school, 0), (Start){v3_all(0.0f), 0.0f});
    school->now.yaw[place_of(school, 0)] = 0.0f;
    return heading_after(show, 7);
}

/* Six fish on one side and five on the other: their common centre is nearly dead ahead, but fish 0
 * must turn just as it would for the six alone. */
static void it_joins_the_larger_cluster_and_not_the_gap(void **state)
{
    (void)state;
    for (int side = -1; side <= 1; side += 2) {
        Start others[11];
        for (int i = 0; i < 11; i++) {
            float x = (float)side * (i < 6 ? 0.3f : -0.33f);
            others[i] =
                (Start){v3(x, 0.09f * (float)(i % 3 - 1), i % 6 < 3 ? -0.24f : -0.33f), 0.0f};
        }
        double alone = turn_to_cluster(others, 0);
        double between = side * (turn_to_cluster(others, 11) - alone);
        double larger_alone = side * (turn_to_cluster(others, 6) - alone);
        assert_above(larger_alone, 3);
        assert_near(between, larger_alone, 0.02 * larger_alone);
    }
}

static float closest_pass(const char *weights, Start other)
{
    Show *show = school_of(weights, &other, 1, "");
    float closest = INFINITY;
    for (int tick = 1; tick <= 60; tick++) {
        world_run_to(show->world, tick);
        closest = minf(closest, v3_distance(position_of(show, 0), position_of(show, 1)));
    }
    show_free(show);
    return closest;
}

static void it_turns_from_a_collision_that_it_foresees(void **state)
{
    (void)state;
    const Start head_on = {v3(0.03f, 0.0f, -0.9f), 180.0f};
    assert_above(closest_pass(ONLY(0, 0, 1, 0), head_on), 0.15);
    assert_below(closest_pass(ONLY(0, 0, 0, 0), head_on), 0.1);

    /* Both are outside the hitbox and equally far, but only one is on a collision course. */
    const Start crossing = {v3(0.3f, 0.0f, -0.25f), -90.0f};
    const Start leaving = {v3(0.3f, 0.0f, -0.25f), 90.0f};
    assert_above(fabs(turn_from(ONLY(0, 0, 1, 0), &crossing, 1, 4)), 2);
    assert_near(turn_from(ONLY(0, 0, 1, 0), &leaving, 1, 4), 0, 1e-3);
}

/* It must turn in time, not merely be stopped: it keeps moving, and keeps clear. */
static void assert_swims_clear(Show *show, float (*room)(vec3s))
{
    for (int tick = 1; tick <= 240; tick++) {
        vec3s before = position_of(show, 0);
        world_run_to(show->world, tick);
        assert_above(room(position_of(show, 0)), 0.06);
        assert_above(v3_distance(before, position_of(show, 0)), 1e-3);
    }
    show_free(show);
}

static float room_to_wall(vec3s point)
{
    return point.z + 1.5f;
}

static float room_to_ball(vec3s point)
{
    return v3_distance(point, v3(0.0f, 0.0f, -2.5f)) - 1.0f;
}

static float room_to_floor(vec3s point)
{
    return point.y + 0.7f;
}

static void it_turns_from_bounds_ground_and_props(void **state)
{
    (void)state;
    const char *idle = ONLY(0, 0, 0, 0);
    assert_swims_clear(school_of(idle, NULL, 0, "props: [{position: [0, 0, -2.5], size: 2}]"),
                       room_to_ball);
    assert_swims_clear(
        school_of(idle, NULL, 0,
                  "props: [{shape: box, position: [0, 0, -1.505], size: [90, 90, 0.01]}]"),
        room_to_wall);

    Show *show =
        show_from(FAR_VIEWER "schools: [{count: 1, %s area: {center: [0, 0, 0], size: 3}}]", idle);
    put_fish(&show->world->schools[0], 0, (Start){v3_all(0.0f), 0.0f});
    assert_swims_clear(show, room_to_wall);

    show = school_of(idle, NULL, 0, "terrain: {shape: flat, height: -0.7}");
    fish_set_vector(show->world->schools[0].now.forward, 0, direction_at(0.0, -35.0));
    assert_swims_clear(show, room_to_floor);
}

static void all_are_drawn_to_one_point_that_moves_every_20_ticks(void **state)
{
    (void)state;
    Show *show = show_from(FAR_VIEWER "schools: [{count: 1, " OPEN_WATER "}]");
    const School *school = &show->world->schools[0];
    vec3s last = v3_all(NAN);
    for (int tick = 0; tick < 100; tick++) {
        world_step(show->world, &(Input){0});
        assert_int_equal(!glms_vec3_eqv(last, school->interest), tick % 20 == 0);
        assert_below(v3_largest(glms_vec3_abs(school->interest)), 200);
        last = school->interest;
    }
    show_free(show);

    show = show_from(FAR_VIEWER
                     "schools: [{count: 30, interest_ticks: 9000, area: {size: [900, 3, 900]}}]");
    school = &show->world->schools[0];
    world_run_to(show->world, 1200);
    for (int i = 0; i < school->count; i++) {
        vec3s toward = v3_sub(school->interest, fish_vector(school->now.position, i));
        vec3s forward = fish_vector(school->now.forward, i);
        toward.y = forward.y = 0.0f;
        assert_above(v3_dot(v3_unit(toward), v3_unit(forward)), 0.7);
    }
    show_free(show);
}

static void it_ignores_what_is_behind_it_or_out_of_sight(void **state)
{
    (void)state;
    const Start behind[] = {{v3(0.05f, 0.0f, 0.2f), -30.0f}, {v3(0.1f, 0.1f, 0.35f), -30.0f}};
    const Start ahead[] = {{v3(0.05f, 0.0f, -0.2f), -30.0f}, {v3(0.1f, 0.1f, -0.35f), -30.0f}};
    const Start too_far = {v3(0.05f, 0.0f, -0.6f), -30.0f};
    assert_near(turn_from("", behind, 2, 3), 0, 0);
    assert_near(turn_from("", &too_far, 1, 3), 0, 0);
    assert_above(fabs(turn_from("", ahead, 2, 3)), 1);
}

/* The nearest that any of 300 sardines, swimming at it in a block, comes to a point. */
static float nearest_of_block(Show *show, vec3s point)
{
    School *school = &show->world->schools[0];
    for (int i = 0; i < school->count; i++) {
        int row = i / 10 % 5;
        int rank = i / 50;
        put_fish(
            school, i,
            (Start){v3_scale(v3((float)(i % 10) - 4.5f, (float)row - 2.0f, (float)rank), 0.25f),
                    0.0f});
    }
    float nearest = INFINITY;
    for (int tick = 1; tick <= 300; tick++) {
        if (show->world->school_count > 1) {
            put_fish(&show->world->schools[1], 0, (Start){point, 180.0f});
        }
        world_run_to(show->world, tick);
        for (int i = 0; i < school->count; i++) {
            nearest = minf(nearest, v3_distance(fish_vector(school->now.position, i), point));
        }
    }
    show_free(show);
    return nearest;
}

static void a_school_parts_round_a_predator_and_the_viewer(void **state)
{
    (void)state;
    const vec3s point = v3(0.0f, 0.0f, -4.0f);
    const char *block = "schools:\n- {count: 300, interest: 0, " OPEN_WATER "}\n";
    assert_below(nearest_of_block(show_from(FAR_VIEWER "%s", block), point), 0.25);
    assert_above(
        nearest_of_block(show_from("settle: 0\nviewer: {position: [0, 0, -4]}\n%s", block), point),
        0.5);
    Show *hunted =
        show_from(FAR_VIEWER "%s- {species: reef-shark, count: 1, " OPEN_WATER "}", block);
    assert_above(nearest_of_block(hunted, point), 1.2);
}

static void no_fish_one_fish_and_coincident_fish_work(void **state)
{
    (void)state;
    Show *show = show_from("schools: [{count: 0}, {count: 1}]");
    vec3s start = fish_vector(show->world->schools[1].now.position, 0);
    world_run_to(show->world, 30);
    /* A sardine cruises at 0.6 m a second. */
    assert_near(v3_distance(start, fish_vector(show->world->schools[1].now.position, 0)), 0.6,
                0.15);
    assert_int_equal(show_frame(show)->moving.instances.count, 1);
    show_free(show);

    const Start same[99] = {0};
    show = school_of("", same, 99, "");
    world_run_to(show->world, 450);
    for (int i = 0; i < 100; i++) {
        for (int j = 0; j < i; j++) {
            assert_above(v3_distance(position_of(show, i), position_of(show, j)), 0.05);
        }
    }
    show_free(show);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_matches_its_neighbours_heading),
        cmocka_unit_test(it_joins_the_larger_cluster_and_not_the_gap),
        cmocka_unit_test(it_turns_from_a_collision_that_it_foresees),
        cmocka_unit_test(it_turns_from_bounds_ground_and_props),
        cmocka_unit_test(all_are_drawn_to_one_point_that_moves_every_20_ticks),
        cmocka_unit_test(it_ignores_what_is_behind_it_or_out_of_sight),
        cmocka_unit_test(a_school_parts_round_a_predator_and_the_viewer),
        cmocka_unit_test(no_fish_one_fish_and_coincident_fish_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
