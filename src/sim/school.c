#include "sim/school.h"

#include "base/parallel.h"
#include "sim/obstacles.h"

#include <string.h>

#define CLEARANCE 0.3f /* body lengths */
#define LOOK_AHEAD_SECONDS 1.0f
#define PLACING_SLOPE 0.25f /* a new fish's heading is flattened by this */

enum {
    ARRAYS = 2 * FISH_FIELDS + 4,
    PLACING_STREAM = 1000,
    PLACING_TRIES = 2000,
    SORT_GRAIN = 8192
};

static size_t array_length(int count)
{
    return ((size_t)count / FISH_PADDING + 2) * FISH_PADDING;
}

static void allocate(School *school)
{
    size_t length = array_length(school->count);
    school->memory = NEW(float, ARRAYS *length);
    float *next = school->memory;
    for (int field = 0; field < FISH_FIELDS; field++, next += 2 * length) {
        school->before.fields[field] = next;
        school->now.fields[field] = next + length;
    }
    for (int i = 0; i < 4; i++, next += length) {
        school->cluster[i] = next;
    }
}

static bool find_open_water(const School *school, const Site *site, Random *random, vec3s *place)
{
    for (int attempt = 0; attempt < PLACING_TRIES; attempt++) {
        *place = random_in_box(random, school->area);
        if (obstacles_room(site, *place, school->clearance) >= school->clearance) {
            return true;
        }
    }
    return false;
}

static bool place_fish(School *school, const Site *site, int id, Random *random)
{
    Fish *fish = &school->now;
    vec3s position;
    if (!find_open_water(school, site, random, &position)) {
        return false;
    }
    vec3s forward = v3_heading(random_unit(random));
    forward.y = random_between(random, -PLACING_SLOPE, PLACING_SLOPE);
    fish_set_vector(fish->position, id, position);
    fish_set_vector(fish->forward, id, v3_unit(forward));
    fish_set_vector(school->cluster, id, position);
    school->cluster[3][id] = 1.0f;
    fish->speed[id] = school->species->speed * school->species->length;
    fish->phase[id] = random_unit(random);
    fish->id[id] = (float)id;
    return true;
}

/* Keeps a fish's whole length inside its box, as far as the box allows. */
static Box inset_area(Box box, float length)
{
    vec3s inset = v3_min(v3_all(0.5f * length), v3_scale(box_size(box), 0.25f));
    return (Box){v3_add(box.low, inset), v3_sub(box.high, inset)};
}

bool school_create(School *school, const Scene *scene, const Site *site, int index, Error *error)
{
    const SchoolPlan *plan = &scene->schools.items[index];
    const Species *species = &scene->species.items[plan->species];
    *school = (School){
        .plan = plan,
        .species = species,
        .count = plan->count,
        .area = inset_area(scene_school_box(scene, plan), species->length),
        .clearance = CLEARANCE * species->length,
        .look_ahead = species->length * species->speed *
                      maxf(LOOK_AHEAD_SECONDS, 2.0f / radians(species->turn)),
    };
    school->obstacle_top = obstacles_top(site, box_grown(school->area, 2.0f * school->look_ahead));
    allocate(school);
    school->grid = fish_grid_create(school->area, plan->sight * species->length, plan->count);
    for (int id = 0; id < school->count; id++) {
        Random random =
            random_keyed(scene->seed.value, PLACING_STREAM + (uint64_t)index, (uint64_t)id);
        if (!place_fish(school, site, id, &random)) {
            return origin_error(plan->origin, error,
                                "this school's \"area\" lies inside the ground or a solid prop; "
                                "move it into open water");
        }
    }
    for (int field = 0; field < FISH_FIELDS; field++) {
        memcpy(school->before.fields[field], school->now.fields[field],
               sizeof(float) * (size_t)school->count);
    }
    return true;
}

typedef struct {
    School *school;
    Box *bounds; /* by piece */
} Sorting;

static void find_cells(void *context, int first, int end)
{
    const Sorting *sorting = context;
    const FishGrid grid = sorting->school->grid;
    const float *x = sorting->school->now.position[0];
    const float *y = sorting->school->now.position[1];
    const float *z = sorting->school->now.position[2];
    for (int i = first; i < end; i++) {
        grid.cell_of[i] =
            fish_grid_index(&grid, fish_grid_cell(&grid, 0, x[i]), fish_grid_cell(&grid, 1, y[i]),
                            fish_grid_cell(&grid, 2, z[i]));
    }
}

static void move_into_order(void *context, int first, int end)
{
    const Sorting *sorting = context;
    const School *school = sorting->school;
    const FishGrid *grid = &school->grid;
    const Fish *sorted = &school->before;
    for (int field = 0; field < FISH_FIELDS; field++) {
        const float *from = school->now.fields[field];
        float *to = sorted->fields[field];
        for (int i = first; i < end; i++) {
            to[i] = from[grid->order[i]];
        }
    }
    Box bounds = box_empty();
    for (int i = first; i < end; i++) {
        int old = grid->order[i];
        int cell = grid->cell_of[old];
        int rank = i - grid->first_fish[cell];
        vec3s position = fish_vector(sorted->position, i);
        bounds = box_with(bounds, position);
        if (rank < GRID_MOST_SHOWN) {
            grid->shown[grid->first_shown[cell] + rank] = (Sighting){
                .position = position,
                .velocity = v3_scale(fish_vector(sorted->forward, i), sorted->speed[i]),
                .cluster_size = school->cluster[3][old],
                .cluster_center = fish_vector(school->cluster, old),
            };
        }
    }
    sorting->bounds[first / SORT_GRAIN] = bounds;
}

void school_sort(School *school)
{
    int pieces = (school->count + SORT_GRAIN - 1) / SORT_GRAIN;
    Sorting sorting = {school, NEW(Box, pieces)};
    parallel_for(school->count, SORT_GRAIN, find_cells, &sorting);
    fish_grid_sort(&school->grid, school->count);
    parallel_for(school->count, SORT_GRAIN, move_into_order, &sorting);
    school->bounds = box_empty();
    for (int i = 0; i < pieces; i++) {
        school->bounds = box_union(school->bounds, sorting.bounds[i]);
    }
    free(sorting.bounds);
}

size_t school_bytes(const School *school)
{
    return ARRAYS * array_length(school->count) * sizeof(float) +
           fish_grid_bytes(&school->grid, school->count);
}

void school_free(School *school)
{
    free(school->memory);
    fish_grid_free(&school->grid);
    *school = (School){0};
}
