/* Sorts instances into draws: for each target (a face, or a shadow cascade) those that touch it,
 * by model and detail level. No GL, and no memory of earlier frames. */
#pragma once

#include "shape/stock.h"

enum {
    CULL_MOST_TARGETS = 6
};

/* A volume bounded by four planes. A point p, taken from the eye, is inside where all have
 * xyz · p + w ≥ 0. */
typedef struct {
    vec4s planes[4];
} Target;

typedef enum {
    CULL_ALL,
    CULL_STILL,  /* only models that have one pose */
    CULL_SWAYING /* only the others */
} Selection;

typedef struct {
    Target targets[CULL_MOST_TARGETS];
    int target_count;
    vec3s eye;
    float range;
    /* A level may stray by this many metres, plus this share of its distance. */
    float error;
    float error_by_distance;
    float least_size; /* things smaller than this many such errors are left out */
    Box only_within;  /* things wholly outside this are left out, */
    Box not_within;   /* and so are things wholly inside this */
    bool for_shadow;
    vec3s shear; /* for a shadow: things move by this for each metre below `shear_level` */
    float shear_level;
} Culling;

typedef struct {
    int target;
    int model;
    int level;
    int first; /* in the list's instances */
    int count;
} Draw;

typedef struct {
    uint16_t morph;
    uint8_t level;
    uint8_t targets; /* a bit for each */
} Verdict;

typedef struct {
    ARRAY(Instance) instances;
    ARRAY(Draw) draws;
    ARRAY(Verdict) verdicts; /* scratch */
} DrawList;

void draw_list_clear(DrawList *list);
void draw_list_add(DrawList *list, const Culling *culling, const Stock *stock, const Crowd *crowd,
                   Selection selection);

/* Orders the draws by target, and within one from the finest level, which is mostly the nearest. */
void draw_list_sort(DrawList *list);

void draw_list_free(DrawList *list);
