#include "sim/fish_grid.h"

#include "base/memory.h"

#include <string.h>

enum {
    CELLS_PER_FISH = 2,
    FEWEST_CELLS = 512
};

/* The axis whose wrap comes soonest, of those that do not yet span the area; -1 if all do. */
static int axis_to_double(const FishGrid *grid, vec3s area_size)
{
    int best = -1;
    float shortest = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        float span = (float)grid->side[axis] / grid->cells_per_metre.raw[axis];
        if (span <= area_size.raw[axis] && span < shortest) {
            best = axis;
            shortest = span;
        }
    }
    return best;
}

FishGrid fish_grid_create(Box area, float sight, int fish_count)
{
    /* A little over the sight, so that a search spans three rows and not four. Cells are half as
     * long along x, where a row is read in one run and a finer cut costs nothing. */
    float cell = 1.02f * sight;
    FishGrid grid = {
        .origin = area.low,
        .cells_per_metre = v3(2.0f / cell, 1.0f / cell, 1.0f / cell),
        .side = {1, 1, 1},
        .cell_count = 1,
    };
    while (grid.cell_count < maxi(CELLS_PER_FISH * fish_count, FEWEST_CELLS)) {
        int axis = axis_to_double(&grid, box_size(area));
        if (axis < 0) {
            break;
        }
        grid.side[axis] *= 2;
        grid.cell_count *= 2;
    }
    grid.cell_of = NEW(int32_t, fish_count);
    grid.order = NEW(int32_t, fish_count);
    grid.first_fish = NEW(int32_t, grid.cell_count + 1);
    grid.first_shown = NEW(int32_t, grid.cell_count + 1);
    grid.shown = NEW(Sighting, fish_count);
    return grid;
}

void fish_grid_sort(FishGrid *grid, int fish_count)
{
    int32_t *ends = grid->first_fish;
    memset(ends, 0, sizeof *ends * (size_t)grid->cell_count);
    for (int i = 0; i < fish_count; i++) {
        ends[grid->cell_of[i]]++;
    }
    int fish = 0;
    int shown = 0;
    for (int cell = 0; cell < grid->cell_count; cell++) {
        grid->first_shown[cell] = shown;
        shown += mini(ends[cell], GRID_MOST_SHOWN);
        fish += ends[cell];
        ends[cell] = fish;
    }
    grid->first_shown[grid->cell_count] = shown;
    /* Filling each cell from its end leaves `first_fish` at its start. */
    for (int i = fish_count - 1; i >= 0; i--) {
        grid->order[--ends[grid->cell_of[i]]] = i;
    }
}

size_t fish_grid_bytes(const FishGrid *grid, int fish_count)
{
    return (size_t)fish_count * (2 * sizeof(int32_t) + sizeof(Sighting)) +
           ((size_t)grid->cell_count + 1) * 2 * sizeof(int32_t);
}

void fish_grid_free(FishGrid *grid)
{
    free(grid->cell_of);
    free(grid->order);
    free(grid->first_fish);
    free(grid->first_shown);
    free(grid->shown);
    *grid = (FishGrid){0};
}
