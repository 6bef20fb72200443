/* The middle of the kernel: from what a fish sees to where it wants to go. Each rule gives a pull,
 * in units of the fish's own heading. Only kernel_steer.c includes this. */
#pragma once

#include "sim/kernel_senses.h"
#include "sim/obstacles.h"

#define ALIGN_PULL 2.2f
#define GATHER_PULL 0.55f
#define DODGE_PULL 0.25f
#define INTEREST_PULL 0.1f
#define FLIGHT_PULL 5.0f
#define SURFACE_PULL 9.0f
#define LEVELLING_PULL 0.3f

#define FISH_IN_FULL_CLUSTER 10.0f /* whose radius is one hitbox */
#define MOST_REPULSION 3.0f        /* of a packed cluster, against a sparse one's appeal */
#define WALL_SHARE 0.2f            /* of its area, over which a fish foresees a wall, */
#define EARLIEST_WALL 6.0f         /* up to this many times its usual look ahead */
#define MARGIN_IN_CLEARANCES 4.0f
#define CAUTION 0.15f       /* for each unit of pull straight back from a surface */
#define STEEPEST 0.6f       /* the sine of the steepest climb or dive */
#define LEAVING_SLOPE 0.02f /* away from a ceiling or floor that it touches */
#define SHYNESS 7.0f        /* body lengths kept from the viewer, up to MOST_SHY metres */
#define MOST_SHY 1.6f

/* The sum of the pulls, and how much room each fish has. */
typedef struct {
    Lanes3 pull;
    Lanes3 avoidance; /* the part of it that is from surfaces */
    Lanes room;       /* to the ground or a solid, as far as it looks */
    Lanes alarm;
    Lanes caution; /* from 0 to 1, as it runs at something */
    /* The sines of the steepest dive and climb that it can level off from in time. */
    Lanes slopes[2];
} Intent;

LANES_INLINE Lanes3 flocking_pull(const School *school, const Swimmers *fish, const Senses *senses)
{
    const SchoolPlan *plan = school->plan;
    Lanes3 cluster = fish->position;
    for (int lane = 0; lane < LANES; lane++) {
        if (LANE(senses->largest_size, lane) > 0.0f) {
            int member = (int)LANE(senses->largest_member, lane);
            lanes3_set(&cluster, lane, school->grid.shown[member].cluster_center);
        }
    }
    float sight = plan->sight * school->species->length;
    /* A cluster that is fuller than its hitboxes allow stops drawing fish, and then repels them.
     * Without that, a large school would crush its own middle. */
    float reach_in_hitboxes = CLUSTER_REACH * plan->sight / plan->spacing;
    float room = FISH_IN_FULL_CLUSTER * square(reach_in_hitboxes) * reach_in_hitboxes + 2.0f;
    Lanes appeal = lanes_clamp(2.0f - senses->largest_size * (2.0f / room), -MOST_REPULSION, 1.0f);
    Lanes3 to_cluster = lanes3_scale(lanes3_sub(cluster, fish->position), appeal);
    Lanes3 to_interest = lanes3_unit(lanes3_sub(lanes3_all(school->interest), fish->position));
    Lanes3 pull =
        lanes3_scale(lanes3_unit(senses->velocities), lanes_all(ALIGN_PULL * plan->align));
    pull = lanes3_step(pull, to_cluster, lanes_all(GATHER_PULL * plan->gather / sight));
    pull = lanes3_step(pull, senses->dodge, lanes_all(DODGE_PULL * plan->avoid));
    return lanes3_step(pull, to_interest, lanes_all(INTEREST_PULL * plan->interest));
}

/* How hard to turn from a surface `distance` away, heading `approach` (a cosine) toward it. It is
 * zero unless the fish will come within `margin` of it in the next `look_ahead` metres. */
LANES_INLINE Lanes surface_urgency(Lanes distance, Lanes approach, float look_ahead, float margin)
{
    Lanes foreseen = distance - lanes_max(approach, lanes_all(0.0f)) * look_ahead;
    Lanes nearness = lanes_clamp((margin - foreseen) * (1.0f / (margin + look_ahead)), 0.0f, 1.0f);
    Lanes grazing = lanes_clamp(1.0f - distance * (1.0f / margin), 0.0f, 1.0f);
    return SURFACE_PULL * (nearness * (0.25f + nearness) + grazing * grazing);
}

LANES_INLINE Lanes walls_pull(const School *school, int axis, Lanes position, Lanes forward)
{
    float low = school->area.low.raw[axis];
    float high = school->area.high.raw[axis];
    /* In open water the turn starts early, so that the school never shows its box. */
    float look_ahead =
        clampf(WALL_SHARE * (high - low), school->look_ahead, EARLIEST_WALL * school->look_ahead);
    float margin = minf(0.5f * look_ahead, 0.25f * (high - low));
    return surface_urgency(position - low, -forward, look_ahead, margin) -
           surface_urgency(high - position, forward, look_ahead, margin);
}

LANES_INLINE void mind_obstacles(const KernelJob *job, const Swimmers *fish, Intent *intent)
{
    const School *school = job->school;
    float margin = MARGIN_IN_CLEARANCES * school->clearance;
    float reach = school->look_ahead + margin;
    intent->room = lanes_all(reach);
    Mask low = fish->alive & LESS(fish->position.y, school->obstacle_top + reach);
    if (!lanes_any(low)) {
        return;
    }
    Lanes distances[2] = {intent->room, intent->room};
    Lanes3 normals[2] = {0};
    for (int lane = 0; lane < LANES; lane++) {
        if (!LANE(low, lane)) {
            continue;
        }
        vec3s position = lanes3_get(&fish->position, lane);
        Nearest nearest[2] = {obstacles_ground(job->site, position, reach),
                              solids_nearest(&job->site->solids, position, reach)};
        for (int i = 0; i < 2; i++) {
            LANE(distances[i], lane) = nearest[i].distance;
            lanes3_set(&normals[i], lane, nearest[i].normal);
        }
    }
    for (int i = 0; i < 2; i++) {
        Lanes approach = -lanes3_dot(normals[i], fish->forward);
        Lanes urgency = surface_urgency(distances[i], approach, school->look_ahead, margin);
        urgency = lanes_where(LESS(distances[i], reach), urgency);
        intent->avoidance = lanes3_step(intent->avoidance, normals[i], urgency);
        intent->room = lanes_min(intent->room, distances[i]);
    }
}

/* From predators and the viewer. A fish behind glass ignores the viewer. */
LANES_INLINE Lanes3 flight_from(const KernelJob *job, const Swimmers *fish, const Senses *senses)
{
    const School *school = job->school;
    float reach = minf(SHYNESS * school->species->length, MOST_SHY);
    if (!box_holds(box_grown(school->area, school->species->length), job->viewer)) {
        return senses->flight;
    }
    Lanes3 away = lanes3_sub(fish->position, lanes3_all(job->viewer));
    Lanes distance = lanes_sqrt(lanes3_dot(away, away)) + 1e-6f;
    return lanes3_step(senses->flight, away,
                       lanes_max(1.0f / distance - 1.0f / reach, lanes_all(0.0f)));
}

LANES_INLINE Intent intent_of(const KernelJob *job, const Swimmers *fish, const Senses *senses)
{
    const School *school = job->school;
    Lanes3 flight = flight_from(job, fish, senses);
    Intent intent = {.alarm = lanes_min(lanes_sqrt(lanes3_dot(flight, flight)), lanes_all(1.0f))};
    intent.pull = lanes3_step(flocking_pull(school, fish, senses), flight, lanes_all(FLIGHT_PULL));
    intent.pull.y -= LEVELLING_PULL * fish->forward.y;
    intent.avoidance = (Lanes3){walls_pull(school, 0, fish->position.x, fish->forward.x),
                                walls_pull(school, 1, fish->position.y, fish->forward.y),
                                walls_pull(school, 2, fish->position.z, fish->forward.z)};
    mind_obstacles(job, fish, &intent);
    intent.pull = lanes3_add(intent.pull, intent.avoidance);
    intent.caution =
        lanes_clamp(-CAUTION * lanes3_dot(intent.avoidance, fish->forward), 0.0f, 1.0f);
    Lanes highest =
        (school->area.high.y - fish->position.y) * (2.0f / school->look_ahead) - LEAVING_SLOPE;
    Lanes lowest =
        (school->area.low.y - fish->position.y) * (2.0f / school->look_ahead) + LEAVING_SLOPE;
    intent.slopes[0] = lanes_max(lowest, lanes_all(-STEEPEST));
    intent.slopes[1] = lanes_min(highest, lanes_all(STEEPEST));
    return intent;
}
