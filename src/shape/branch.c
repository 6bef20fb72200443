#include "shape/branch.h"

enum {
    JOINTS = 3,
    KNOTS = JOINTS + 3 /* the start, the joints, and two that round the end */
};

static Knot knot_at(const Habit *habit, vec3s position, float radius, float youth)
{
    Knot knot = {habit->base, radius};
    knot.vertex.position = position;
    knot.vertex.paint = v3_mix(habit->base.paint, habit->tip.paint, youth);
    knot.vertex.tinted = mixf(habit->base.tinted, habit->tip.tinted, square(square(youth)));
    return knot;
}

/* Fills the knots of one shoot and returns its direction at the end. */
static vec3s trace_shoot(const Habit *habit, Shoot shoot, int generation, Knot *knots,
                         Random *random)
{
    vec3s position = shoot.start;
    vec3s direction = shoot.direction;
    float radius = shoot.radius;
    for (int i = 0; i <= JOINTS; i++) {
        float along = (float)i / JOINTS;
        float youth = ((float)generation + along) / (float)habit->generations;
        radius = shoot.radius * mixf(1.0f, habit->taper, along);
        knots[i] = knot_at(habit, position, radius, 0.85f * youth);
        direction = v3_step(direction, random_direction(random), habit->wander);
        direction = v3_unit(v3_step(direction, V3_UP, habit->rise));
        position = v3_step(position, direction, shoot.length / JOINTS);
    }
    vec3s end = knots[JOINTS].vertex.position;
    float youth = (float)(generation + 1) / (float)habit->generations;
    knots[JOINTS + 1] =
        knot_at(habit, v3_step(end, direction, 0.7f * radius), 0.7f * radius, youth);
    knots[JOINTS + 2] = knot_at(habit, v3_step(end, direction, 1.05f * radius), 0.0f, youth);
    return direction;
}

static void grow_shoot(Sketch *sketch, const Habit *habit, Shoot shoot, int generation,
                       Random *random)
{
    Knot knots[KNOTS];
    vec3s direction = trace_shoot(habit, shoot, generation, knots, random);
    sketch_tube(sketch, knots, KNOTS, maxi(habit->sides - generation, 3));
    int to_come = habit->generations - generation - 1;
    if (habit->crown && to_come <= 1) {
        habit->crown(sketch, knots[JOINTS].vertex.position, direction, random);
    }
    Basis around = basis_standing(direction, random_unit(random));
    for (int i = 0; to_come > 0 && i < habit->children; i++) {
        float along = i == 0 ? 1.0f : random_between(random, habit->first_fork, 1.0f);
        int joint = mini((int)(along * JOINTS), JOINTS - 1);
        float within = along * JOINTS - (float)joint;
        vec3s out = basis_to_world(&around, v3_heading((float)i / (float)habit->children));
        Shoot child = {
            .start = v3_mix(knots[joint].vertex.position, knots[joint + 1].vertex.position, within),
            .direction = v3_unit(v3_step(direction, out, habit->spread * (i == 0 ? 0.5f : 1.0f))),
            .length = shoot.length * habit->shorten * random_between(random, 0.75f, 1.2f),
            .radius = shoot.radius * habit->taper,
        };
        grow_shoot(sketch, habit, child, generation + 1, random);
    }
}

void branch_grow(Sketch *sketch, const Habit *habit, Shoot trunk, Random *random)
{
    grow_shoot(sketch, habit, trunk, 0, random);
}
