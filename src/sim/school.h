/* One school: fish of one species, as arrays of fields. Each tick sorts `now` into `before`, and
 * the kernel then steps `before` into `now`, so the two hold the same fish in the same order. */
#pragma once

#include "shape/site.h"
#include "sim/fish_grid.h"

enum {
    FISH_FIELDS = 11,
    FISH_PADDING = 16 /* arrays run on by this much, so that a whole vector can always be read */
};

typedef union {
    struct {
        float *position[3];
        float *forward[3];
        float *speed; /* metres a second */
        float *yaw;   /* radians a second, to the right */
        float *pitch; /* likewise, upward */
        float *phase; /* of the tail's beat, in turns */
        float *id;    /* a whole number, from 0 in each school */
    };
    float *fields[FISH_FIELDS];
} Fish;

typedef struct {
    const SchoolPlan *plan;
    const Species *species;
    int count;
    Box area;           /* where a fish's middle may be */
    float obstacle_top; /* no ground or solid near the area reaches above this */
    float clearance;    /* the least distance from a fish's middle to either */
    float look_ahead;   /* how far ahead it minds them */
    Fish before;
    Fish now;
    float *cluster[4]; /* in the order of `now`: the centre's x, y and z, and the size */
    FishGrid grid;
    Box bounds; /* of `before` */
    vec3s interest;
    float *memory;
} School;

/* Scatters the fish over their area. Fails if it has no open water. */
bool school_create(School *school, const Scene *scene, const Site *site, int index, Error *error);

/* Sorts `now` into `before` and shows it in the grid. */
void school_sort(School *school);

size_t school_bytes(const School *school);
void school_free(School *school);

static inline vec3s fish_vector(float *const field[3], int i)
{
    return v3(field[0][i], field[1][i], field[2][i]);
}

static inline void fish_set_vector(float *const field[3], int i, vec3s value)
{
    for (int axis = 0; axis < 3; axis++) {
        field[axis][i] = value.raw[axis];
    }
}
