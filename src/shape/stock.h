/* The Stock is every model that a world draws, generated for just the shapes and species in use,
 * with the instances that stand still. */
#pragma once

#include "shape/instance.h"
#include "shape/site.h"

typedef struct {
    Mesh mesh;
    Material material;
    bool casts_shadow;
} Model;

/* A run of instances of one model. */
typedef struct {
    int model;
    int first;
    int count;
} Batch;

typedef struct {
    ARRAY(Instance) instances;
    ARRAY(Batch) batches;
} Crowd;

typedef struct {
    ARRAY(Model) models; /* the scene's species come first, in its order */
    int speck_model;
    uint32_t *skins; /* a layer for each species */
    int skin_count;
    Crowd rooted;
    Crowd floating; /* at the calm water's level */
} Stock;

Stock *stock_create(const Scene *scene, const Site *site);
void stock_free(Stock *stock);

/* Adds a batch and returns its instances, to be filled before the next call. */
Instance *crowd_add(Crowd *crowd, int model, int count);
/* Makes a batch of the instances pushed since there were `first`. */
void crowd_close_batch(Crowd *crowd, int model, int first);

void crowd_free(Crowd *crowd);
