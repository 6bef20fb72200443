/* The World is the only state that changes. The same scene and input give the same bits on any
 * machine, with any number of threads. It has no clock, file, GL or global. */
#pragma once

#include "sim/kernel.h"
#include "sim/tick.h"
#include "sim/viewer.h"

typedef struct {
    const Scene *scene;
    const Site *site;
    int64_t tick; /* negative while creatures settle */
    Viewer viewer;
    School *schools;
    int school_count;
    const Kernel *kernel;
} World;

/* Starts the world `settle` seconds before time 0. The scene and site must outlive it. */
World *world_create(const Scene *scene, const Site *site, Error *error);

/* Advances the world by one tick. */
void world_step(World *world, const Input *input);

/* Steps, with no input, until the world is at `tick`. */
void world_run_to(World *world, int64_t tick);

/* The first tick at or after a time. */
int64_t world_tick_at(double seconds);

uint64_t world_hash(const World *world);
void world_free(World *world);
