/* The end of the kernel: a fish turns toward its intent as fast as it can, and moves only forward.
 * This file is built once for each value of LANES. */
#include "sim/kernel_intent.h"
#include "sim/tick.h"

#define WANDER_PULL 0.05f
#define TURN_GAIN 2.2f   /* radians a second for a sideways pull of 1 */
#define TURN_EASING 0.3f /* the share of the way to the wanted turn that one tick goes */
#define TURN_HABIT                                                                                 \
    0.2f                 /* the pull that a turn of a radian a second is worth, in choosing a side \
                          */
#define ESCAPE_TURN 0.7f /* of the fastest */
#define LEVELLING_RATE 5.0f /* a second */

/* Effort is speed as a share of the species' cruising speed. */
#define MOOD_EFFORT 0.1f
#define ALARM_EFFORT 1.3f
#define BLOCKED_EFFORT 0.1f
#define BRAKING 0.12f /* for each unit of dodge straight back */
#define MOST_BRAKING 0.6f
#define MOST_SPURT 0.3f
#define CAUTION_SLOWING 0.7f
#define SPEED_EASING 0.15f
#define ROOM_TAKEN 0.35f
#define LONGEST_STEP 0.45f /* body lengths; shorter than the clearance on both sides of a wall */

#define PASTE(name, lanes) name##lanes
#define KERNEL_NAME(lanes) PASTE(kernel_steer_, lanes)

void KERNEL_NAME(LANES)(const KernelJob *job, int first, int end);

/* From -1 to 1 and back, every `period` ticks, at a different moment in each fish. */
LANES_INLINE Lanes whim(Lanes id, int64_t tick, int period)
{
    float moment = (float)(tick % period + period) / (float)period;
    /* The low and high parts of the id are spread apart, since a float holds only 24 bits. */
    Lanes high = WHOLE_PART(id * (1.0f / 1024.0f));
    Lanes own = (id - 1024.0f * high) * (0.618034f + 1.0f / (float)period) + high * 0.414214f;
    return 4.0f * lanes_abs(lanes_fraction(own + moment) - 0.5f) - 1.0f;
}

/* Turns toward the pull within the species' limit. Updates the rates; returns the heading. */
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
    sideways += lanes_select(LESS(sideways + *yaw * TURN_HABIT, 0.0f), -backward, backward);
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
        /* No distance warns of the terrain's edge, so the ground is always tried. */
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
    Lanes braking =
        lanes_clamp(BRAKING * lanes3_dot(senses->dodge, fish->forward), -MOST_BRAKING, MOST_SPURT);
    Lanes effort = (1.0f + MOOD_EFFORT * mood + braking + ALARM_EFFORT * intent->alarm) *
                   (1.0f - CAUTION_SLOWING * intent->caution);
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
    Lanes escape = lanes_select(LESS(yaw, 0.0f), lanes_all(-ESCAPE_TURN), lanes_all(ESCAPE_TURN));
    yaw = lanes_select(puzzled, escape * radians(species->turn), yaw);
    speed = lanes_select(
        open, speed,
        lanes_min(speed, lanes_all(BLOCKED_EFFORT * species->speed * species->length)));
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
