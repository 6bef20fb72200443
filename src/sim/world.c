#include "sim/world.h"

#include "base/parallel.h"

enum {
    INTEREST_STREAM = 2000
};

int64_t world_tick_at(double seconds)
{
    /* 0.1 × 30 is a hair over 3 in binary, and must not round up to 4. */
    return (int64_t)ceil(seconds * TICKS_PER_SECOND - 1e-6);
}

World *world_create(const Scene *scene, const Site *site, Error *error)
{
    World *world = NEW(World, 1);
    *world = (World){
        .scene = scene,
        .site = site,
        .tick = -(int64_t)(scene->settle * TICKS_PER_SECOND + 0.5f),
        .viewer = viewer_create(&scene->viewer),
        .schools = NEW(School, scene->schools.count),
        .school_count = scene->schools.count,
        .kernel = kernel_best(),
    };
    for (int i = 0; i < world->school_count; i++) {
        if (!school_create(&world->schools[i], scene, site, i, error)) {
            world_free(world);
            return NULL;
        }
    }
    return world;
}

static vec3s point_of_interest(const World *world, int school_index)
{
    const School *school = &world->schools[school_index];
    int64_t interval = school->plan->interest_ticks;
    int64_t turn = (world->tick - (world->tick < 0 ? interval - 1 : 0)) / interval;
    Random random = random_keyed(world->scene->seed.value, INTEREST_STREAM + (uint64_t)school_index,
                                 (uint64_t)turn);
    return random_in_box(&random, school->area);
}

static int pieces_of(const School *school)
{
    return (school->count + KERNEL_GRAIN - 1) / KERNEL_GRAIN;
}

/* Pieces are numbered through all the schools, so that small schools run side by side. */
static void steer_piece(void *context, int piece, int end)
{
    (void)end;
    const World *world = context;
    KernelJob job = {
        .school = world->schools,
        .schools = world->schools,
        .school_count = world->school_count,
        .site = world->site,
        .viewer = viewer_position(&world->viewer, 1.0f),
        .tick = world->tick,
    };
    for (; piece >= pieces_of(job.school); job.school++) {
        piece -= pieces_of(job.school);
    }
    world->kernel->steer(&job, piece * KERNEL_GRAIN,
                         mini((piece + 1) * KERNEL_GRAIN, job.school->count));
}

/* All are sorted before any moves, so that each school sees the others as they were. */
static void schools_step(World *world)
{
    int pieces = 0;
    for (int i = 0; i < world->school_count; i++) {
        world->schools[i].interest = point_of_interest(world, i);
        school_sort(&world->schools[i]);
        pieces += pieces_of(&world->schools[i]);
    }
    parallel_for(pieces, 1, steer_piece, world);
}

/* The order matters: fish react to where the viewer is now. */
void world_step(World *world, const Input *input)
{
    viewer_step(&world->viewer, input, world->scene, world->site);
    schools_step(world);
    world->tick++;
}

void world_run_to(World *world, int64_t tick)
{
    while (world->tick < tick) {
        world_step(world, &(Input){0});
    }
}

static uint64_t viewer_hash(uint64_t hash, const Viewer *viewer)
{
    hash = hash_words(hash, viewer->position, sizeof viewer->position / (sizeof(uint32_t)));
    hash = hash_words(hash, viewer->velocity.raw, 3);
    hash = hash_words(hash, &viewer->heading, 1);
    return hash_words(hash, &viewer->pitch, 1);
}

uint64_t world_hash(const World *world)
{
    uint64_t hash = hash_mix(hash_mix(0, world->scene->seed.value), (uint64_t)world->tick);
    hash = viewer_hash(hash, &world->viewer);
    for (int i = 0; i < world->school_count; i++) {
        const School *school = &world->schools[i];
        for (int field = 0; field < FISH_FIELDS; field++) {
            hash = hash_words(hash, school->now.fields[field], (size_t)school->count);
        }
        for (int field = 0; field < COUNT_OF(school->cluster); field++) {
            hash = hash_words(hash, school->cluster[field], (size_t)school->count);
        }
    }
    return hash;
}

void world_free(World *world)
{
    if (!world) {
        return;
    }
    for (int i = 0; i < world->school_count; i++) {
        school_free(&world->schools[i]);
    }
    free(world->schools);
    free(world);
}
