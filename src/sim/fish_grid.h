/* A school sorted into cells, so that a fish finds its neighbours without searching. The table of
 * cells wraps round in all three directions, so its size follows the number of fish and not the
 * size of their area. A cell shows only its first few fish to others: that bounds the work however
 * tightly a school is packed. */
#pragma once

#include "base/vector.h"

#include <stdint.h>

enum {
    GRID_MOST_SHOWN = 40
};

/* A fish as others see it. */
typedef struct {
    vec3s position;
    vec3s velocity;
    float cluster_size; /* how many fish were close round it last tick, itself included */
    vec3s cluster_center;
} Sighting;

typedef struct {
    vec3s origin;
    vec3s cells_per_metre;
    int side[3]; /* powers of two; x runs fastest */
    int cell_count;
    int32_t *cell_of;     /* by fish, before sorting */
    int32_t *order;       /* the fish, cell by cell */
    int32_t *first_fish;  /* by cell: its place in `order` */
    int32_t *first_shown; /* by cell: its place in `shown`; one more ends the last */
    Sighting *shown;
} FishGrid;

FishGrid fish_grid_create(Box area, float sight, int fish_count);

/* Fills all but `shown` from `cell_of`. Fish in one cell keep their order. */
void fish_grid_sort(FishGrid *grid, int fish_count);

size_t fish_grid_bytes(const FishGrid *grid, int fish_count);
void fish_grid_free(FishGrid *grid);

/* The cell along one axis, before wrapping. It never falls as the place rises. */
static inline int fish_grid_cell(const FishGrid *grid, int axis, float place)
{
    return (int)maxf((place - grid->origin.raw[axis]) * grid->cells_per_metre.raw[axis], 0.0f);
}

static inline int fish_grid_index(const FishGrid *grid, int x, int y, int z)
{
    int row = (z & (grid->side[2] - 1)) * grid->side[1] + (y & (grid->side[1] - 1));
    return row * grid->side[0] + (x & (grid->side[0] - 1));
}
