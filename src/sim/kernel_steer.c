/* The second half of the kernel: from what a fish sees to where it swims. Each rule gives a pull,
 * in units of the fish's own heading; the fish turns toward their sum as fast as it can, and moves
 * only forward. This file is built once for each value of LANES. */
#include "sim/kernel_senses.h"
#include "sim/obstacles.h"
#include "sim/tick.h"

#define ALIGN_PULL 2.2f
#define GATHER_PULL 0.55f
#define DODGE_PULL 0.25f
#define INTEREST_PULL 0.1f
#define FLIGHT_PULL 5.0f
#define SURFACE_PULL 9.0f
#define WANDER_PULL 0.05f
#define LEVELLING_PULL 0.3f

#define FISH_IN_FULL_CLUSTER 10.0f /* whose radius is one hitbox */

#define TURN_GAIN 2.2f      /* radians a second for a sideways pull of 1 */
#define TURN_EASING 0.3f    /* the share of the way to the wanted turn that one tick goes */
#define LEVELLING_RATE 5.0f /* a second */
#define ROOM_TAKEN 0.35f
#define SPEED_EASING 0.15f
#define STEEPEST 0.6f /* the sine of the steepest climb or dive */
#define SHYNESS 7.0f  /* body lengths kept from the viewer, up to MOST_SHY metres */
#define MOST_SHY 1.6f
#define LONGEST_STEP 0.45f /* body lengths; shorter than the clearance on both sides of a wall */

#define PASTE(name, lanes) name##lanes
#define KERNEL_NAME(lanes) PASTE(kernel_steer_, lanes)

void KERNEL_NAME(LANES)(const KernelJob *job, int first, int end);

/* The sum of the pulls, and how much room each fish has. */
typedef struct {
    Lanes3 pull;
    Lanes3 avoidance; /* the part of it that is from surfaces */
    Lanes room;       /* to the ground or a solid, as far as it looks */
    Lanes alarm;
    Lanes caution; /* from 0 to 1, as it runs at something */
    Lanes
        slopes[2]; /* the sines of the steepest dive and climb that it can level off from in time */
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
    Lanes appeal = lanes_clamp(2.0f - senses->largest_size * (2.0f / room), -3.0f, 1.0f);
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
    float look_ahead = clampf(0.2f * (high - low), school->look_ahead, 6.0f * school->look_ahead);
    float margin = minf(0.5f * look_ahead, 0.25f * (high - low));
    return surface_urgency(position - low, -forward, look_ahead, margin) -
           surface_urgency(high - position, forward, look_ahead, margin);
}

LANES_INLINE void mind_obstacles(const KernelJob *job, const Swimmers *fish, Intent *intent)
{
    const School *school = job->school;
    float margin = 4.0f * school->clearance;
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

/* From -1 to 1 and back, every `period` ticks, at a different moment in each fish. */
LANES_INLINE Lanes whim(Lanes id, int64_t tick, int period)
{
    float moment = (float)(tick % period + period) / (float)period;
    /* The low and high parts of the id are spread apart, since a float holds only 24 bits. */
    Lanes high = WHOLE_PART(id * (1.0f / 1024.0f));
    Lanes own = (id - 1024.0f * high) * (0.618034f + 1.0f / (float)period) + high * 0.414214f;
    return 4.0f * lanes_abs(lanes_fraction(own + moment) - 0.5f) - 1.0f;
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
    intent.caution = lanes_clamp(-0.15f * lanes3_dot(intent.avoidance, fish->forward), 0.0f, 1.0f);
    Lanes highest = (school->area.high.y - fish->position.y) * (2.0f / school->look_ahead) - 0.02f;
    Lanes lowest = (school->area.low.y - fish->position.y) * (2.0f / school->look_ahead) + 0.02f;
    intent.slopes[0] = lanes_max(lowest, lanes_all(-STEEPEST));
    intent.slopes[1] = lanes_min(highest, lanes_all(STEEPEST));
    return intent;
}

/* Turns toward the pull within the species' limit. Updates `yaw` and `pitch`; returns the heading.
 */
LANES_INLINE Lanes3 turned(const Species *species, Lanes3 forward, const Intent *intent,
                           Lanes wander, Lanes *yaw, Lanes *pitch)
{
    Lanes3 pull = intent->pull;
    Lanes3 right = lanes3_unit((Lanes3){-forward.z, lanes_all(0.0f), forward.x});
    Lanes3 up = {-right.z * forward.y, right.z * forward.x - right.x * forward.z,
                 right.x * forward.y};
    Lanes sideways = lanes3_dot(pull, right) + wander;
    /* Pulled backward, it turns about, and keeps to the side that it has begun. */
    Lanes backward = lanes_max(-1.0f - lanes3_dot(pull, forward), lanes_all(0.0f));
    sideways += lanes_select(LESS(sideways + *yaw * 0.2f, 0.0f), -backward, backward);
    float most = radians(species->turn);
    float gain = TURN_GAIN * minf(most / PI, 1.0f);
    Lanes wanted_pitch =
        lanes_max(lanes3_dot(pull, up) * gain, (intent->slopes[0] - forward.y) * LEVELLING_RATE);
    wanted_pitch = lanes_min(wanted_pitch, (intent->slopes[1] - forward.y) * LEVELLING_RATE);
    /* 0.6 and 0.8 of the limit, at right angles, make the whole of it. */
    *pitch += (lanes_clamp(wanted_pitch, -0.6f * most, 0.6f * most) - *pitch) * TURN_EASING;
    *yaw += (lanes_clamp(sideways * gain, -0.8f * most, 0.8f * most) - *yaw) * TURN_EASING;
    forward = lanes3_step(forward, right, *yaw * TICK_SECONDS);
    return lanes3_unit(lanes3_step(forward, up, *pitch * TICK_SECONDS));
}

/* Where the step ahead is open. A fish that is blocked waits there while it turns. */
LANES_INLINE Mask may_enter(const KernelJob *job, const Swimmers *fish, Lanes3 next, Lanes room)
{
    const School *school = job->school;
    Box area = school->area;
    Mask open =
        ~(LESS(next.x, area.low.x) | LESS(next.y, area.low.y) | LESS(next.z, area.low.z) |
          LESS(area.high.x, next.x) | LESS(area.high.y, next.y) | LESS(area.high.z, next.z));
    Mask doubtful = open & fish->alive & LESS(next.y, school->obstacle_top + school->clearance);
    if (!lanes_any(doubtful)) {
        return open;
    }
    float roomy = school->clearance + 2.0f * LONGEST_STEP * school->species->length;
    for (int lane = 0; lane < LANES; lane++) {
        if (!LANE(doubtful, lane)) {
            continue;
        }
        /* The terrain's edge is a cliff that no distance warns of, so the ground is always tried.
         */
        vec3s place = lanes3_get(&next, lane);
        float there = LANE(room, lane) < roomy
                          ? obstacles_room(job->site, place, school->clearance)
                          : obstacles_ground(job->site, place, school->clearance).distance;
        LANE(open, lane) = there >= minf(school->clearance, LANE(room, lane)) ? -1 : 0;
    }
    return open;
}

/* Bainbridge's line, speed = length × (3f - 4) / 4, holds above five beats a second. */
LANES_INLINE Lanes beats_per_second(Lanes lengths_per_second)
{
    return lanes_min((4.0f * lengths_per_second + 4.0f) * (1.0f / 3.0f),
                     0.35f + 1.7f * lengths_per_second);
}

LANES_INLINE Lanes eased_speed(const Species *species, const Swimmers *fish, const Senses *senses,
                               const Intent *intent, Lanes mood)
{
    Lanes braking = lanes_clamp(0.12f * lanes3_dot(senses->dodge, fish->forward), -0.6f, 0.3f);
    Lanes effort =
        (1.0f + 0.1f * mood + braking + 1.3f * intent->alarm) * (1.0f - 0.7f * intent->caution);
    Lanes wanted = lanes_min(effort * species->speed, lanes_all(LONGEST_STEP * TICKS_PER_SECOND));
    Lanes eased = fish->speed + (wanted * species->length - fish->speed) * SPEED_EASING;
    /* It takes under half of the room ahead in one tick, since the other may be closing too. */
    Lanes unblocked = (ROOM_TAKEN * 0.5f * TICKS_PER_SECOND) / (senses->blockage + 1e-9f);
    return lanes_max(lanes_min(eased, unblocked), lanes_all(1e-3f * species->length));
}

LANES_INLINE void publish_cluster(const School *school, int first, Lanes3 position,
                                  const Senses *senses)
{
    Lanes size = lanes_max(senses->close_count, lanes_all(1.0f));
    lanes3_store(school->cluster, first, lanes3_step(position, senses->close_offsets, 1.0f / size));
    lanes_store(school->cluster[3] + first, size);
}

LANES_INLINE Swimmers swimmers_at(const School *school, int first)
{
    Swimmers fish = {
        .position = lanes3_load(school->before.position, first),
        .forward = lanes3_load(school->before.forward, first),
        .speed = lanes_load(school->before.speed + first),
    };
    fish.velocity = lanes3_scale(fish.forward, fish.speed);
    for (int lane = 0; lane < LANES; lane++) {
        LANE(fish.alive, lane) = first + lane < school->count ? -1 : 0;
    }
    return fish;
}

static void steer_vector(const KernelJob *job, int first)
{
    const School *school = job->school;
    const Species *species = school->species;
    const Fish *before = &school->before;
    Swimmers fish = swimmers_at(school, first);
    Senses senses = look_round(job, &fish);
    Intent intent = intent_of(job, &fish, &senses);

    Lanes id = lanes_load(before->id + first);
    Lanes yaw = lanes_load(before->yaw + first);
    Lanes pitch = lanes_load(before->pitch + first);
    Lanes wander = WANDER_PULL * (whim(id, job->tick, 173) + whim(id, job->tick, 419));
    Lanes3 forward = turned(species, fish.forward, &intent, wander, &yaw, &pitch);
    Lanes speed = eased_speed(species, &fish, &senses, &intent, whim(id, job->tick, 251));
    Lanes step = speed * TICK_SECONDS;
    Mask open = may_enter(job, &fish, lanes3_step(fish.position, forward, step), intent.room);
    Lanes3 position = lanes3_step(fish.position, forward, lanes_where(open, step));
    /* Blocked by what gave no warning, it turns until the way is open. */
    Mask puzzled = ~open & LESS(intent.caution, 0.001f);
    Lanes escape = lanes_select(LESS(yaw, 0.0f), lanes_all(-0.7f), lanes_all(0.7f));
    yaw = lanes_select(puzzled, escape * radians(species->turn), yaw);
    speed = lanes_select(open, speed,
                         lanes_min(speed, lanes_all(0.1f * species->speed * species->length)));
    Lanes beats = beats_per_second(speed * (1.0f / species->length)) * TICK_SECONDS;

    const Fish *now = &school->now;
    lanes3_store(now->position, first, position);
    lanes3_store(now->forward, first, forward);
    lanes_store(now->speed + first, speed);
    lanes_store(now->yaw + first, yaw);
    lanes_store(now->pitch + first, pitch);
    lanes_store(now->phase + first, lanes_fraction(lanes_load(before->phase + first) + beats));
    lanes_store(now->id + first, id);
    publish_cluster(school, first, position, &senses);
}

void KERNEL_NAME(LANES)(const KernelJob *job, int first, int end)
{
    for (int i = first; i < end; i += LANES) {
        steer_vector(job, i);
    }
}
