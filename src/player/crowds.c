#include "player/crowds.h"

#include "base/parallel.h"

#define SIZE_SPREAD 0.2f /* from the smallest of a species to the largest, as drawn */
#define MOST_BEND 0.75f
#define BANK_PER_BEND 0.5f /* a turning fish leans, which is what makes a school flash */

#define SPECK_REACH 4.0f /* metres */
#define SPECK_SIZE 0.007f
#define SPECKS 1100.0f

typedef struct {
    const School *school;
    float blend;
    Instance *instances;
} Posing;

static Instance fish_instance(const School *school, int i, float blend)
{
    const Fish *before = &school->before;
    const Fish *now = &school->now;
    vec3s position = v3_mix(fish_vector(before->position, i), fish_vector(now->position, i), blend);
    vec3s forward = v3_mix(fish_vector(before->forward, i), fish_vector(now->forward, i), blend);
    float length = school->species->length;
    /* The spine follows the path, whose curvature is the turn over the speed, up to a limit. */
    float speed =
        maxf(mixf(before->speed[i], now->speed[i], blend), 0.7f * length * school->species->speed);
    float curve = 0.5f * length * mixf(before->yaw[i], now->yaw[i], blend) / speed;
    float bend = curve / (1.0f + fabsf(curve) / MOST_BEND);
    Basis basis = basis_facing(v3_unit(forward));
    basis.up = v3_unit(v3_step(basis.up, basis.right, BANK_PER_BEND * bend));
    basis.right = v3_cross(basis.up, basis.back);

    uint32_t own = (uint32_t)now->id[i] * 0x9e3779b1u;
    float size = length * (1.0f + SIZE_SPREAD * ((float)(own >> 24) / 255.0f - 0.5f));
    uint8_t shade = (uint8_t)(255 - (own >> 12 & 15));
    Instance instance = instance_at(school->plan->species, position, basis, v3_all(size),
                                    (Color){shade, shade, shade, true});
    instance_pose(&instance, before->phase[i] + blend * fraction(now->phase[i] - before->phase[i]),
                  bend);
    instance.pattern = (uint8_t)((uint32_t)now->id[i] + 37u * (uint32_t)school->plan->species);
    return instance;
}

static void pose_fish(void *context, int first, int end)
{
    const Posing *posing = context;
    for (int i = first; i < end; i++) {
        posing->instances[i] = fish_instance(posing->school, i, posing->blend);
    }
}

void crowds_add_school(Frame *frame, const School *school, float blend)
{
    Posing posing = {school, blend,
                     crowd_add(&frame->moving, school->plan->species, school->count)};
    parallel_for(school->count, 4096, pose_fish, &posing);
}

void crowds_add_floating(Frame *frame, const Crowd *floating, const Waves *waves)
{
    for (int b = 0; b < floating->batches.count; b++) {
        Batch batch = floating->batches.items[b];
        Instance *instances = crowd_add(&frame->moving, batch.model, batch.count);
        for (int i = 0; i < batch.count; i++) {
            Instance instance = floating->instances.items[batch.first + i];
            /* It rests on the highest water under it, so that no wave washes over. */
            float highest = -INFINITY;
            for (int corner = 0; corner < 6; corner++) {
                vec3s edge = v3_step(instance.position, v3_heading((float)corner / 6.0f),
                                     0.5f * instance.scale.x);
                highest = maxf(highest, waves_height(waves, edge.x, edge.z, frame->seconds));
            }
            instance.position.y += highest - waves->level;
            instances[i] = instance;
        }
    }
}

/* The copy of a drifting speck that is nearest to the eye. */
static vec3s speck_position(const Frame *frame, Random *random)
{
    static const double CURRENT[3] = {0.035, -0.008, 0.012}; /* metres a second */
    vec3s position;
    for (int axis = 0; axis < 3; axis++) {
        double start = 2.0f * SPECK_REACH * random_unit(random);
        double speed = CURRENT[axis] + random_between(random, -0.012f, 0.012f);
        double offset =
            remainder(start + speed * frame->seconds - frame->eye.raw[axis], 2.0 * SPECK_REACH);
        position.raw[axis] = frame->eye.raw[axis] + (float)offset;
    }
    return position;
}

void crowds_add_specks(Frame *frame, const Scene *scene, int model)
{
    const Water *water = &scene->water;
    if (!origin_given(water->origin) || origin_given(water->area.origin) ||
        water->type == WATER_CLEAR) {
        return;
    }
    Crowd *crowd = &frame->moving;
    int first = crowd->instances.count;
    for (int i = 0; i < (int)(SPECKS * water->specks); i++) {
        Random random = random_keyed(scene->seed.value, 3000, (uint64_t)i);
        vec3s position = speck_position(frame, &random);
        float distance = v3_distance(position, frame->eye);
        /* They shrink to nothing far off, at the eye and at the surface. */
        float size = SPECK_SIZE * random_between(&random, 0.45f, 1.2f) *
                     smoothstep(SPECK_REACH, 0.7f * SPECK_REACH, distance) *
                     saturate(distance / 1.5f) * saturate(water->level - water->waves - position.y);
        if (size > 1e-4f) {
            ARRAY_PUSH(&crowd->instances,
                       instance_at(model, position, basis_from_angles(0.0f, 0.0f, 0.0f),
                                   v3_all(size), color_hex(0xe8f0e8)));
        }
    }
    crowd_close_batch(crowd, model, first);
}
