#include "shape/solids.h"

enum {
    MOST_ACROSS = 256
};

typedef struct {
    int left;
    int right;
    int near;
    int far;
} Columns;

static int column_along(const Solids *solids, int axis, float place)
{
    float low = solids->region.low.raw[axis];
    float share = (place - low) / (solids->region.high.raw[axis] - low);
    return (int)clampf(share * (float)solids->across, 0.0f, (float)(solids->across - 1));
}

static Columns columns_under(const Solids *solids, Box box)
{
    return (Columns){column_along(solids, 0, box.low.x), column_along(solids, 0, box.high.x),
                     column_along(solids, 2, box.low.z), column_along(solids, 2, box.high.z)};
}

Solids solids_create(Box region, float usual_reach)
{
    region =
        box_is_empty(region) ? box_around(v3_all(0.0f), v3_all(1.0f)) : box_grown(region, 0.01f);
    float width = maxf(box_size(region).x, box_size(region).z);
    int across = (int)(width / maxf(usual_reach, width / MOST_ACROSS)) + 1;
    Solids solids = {
        .region = region,
        .across = across,
        .bounds = box_empty(),
        .heads = NEW(int, across *across),
        .tops = NEW(float, across *across),
    };
    for (int i = 0; i < across * across; i++) {
        solids.tops[i] = -INFINITY;
    }
    ARRAY_PUSH(&solids.links, (SolidLink){0});
    return solids;
}

void solids_add(Solids *solids, Solid solid)
{
    solid.bounds = box_turned(solid.center, &solid.basis, solid.size);
    solids->bounds = box_union(solids->bounds, solid.bounds);
    Columns columns = columns_under(solids, solid.bounds);
    for (int z = columns.near; z <= columns.far; z++) {
        for (int x = columns.left; x <= columns.right; x++) {
            int column = z * solids->across + x;
            ARRAY_PUSH(&solids->links, (SolidLink){solids->all.count, solids->heads[column]});
            solids->heads[column] = solids->links.count - 1;
            solids->tops[column] = maxf(solids->tops[column], solid.bounds.high.y);
        }
    }
    ARRAY_PUSH(&solids->all, solid);
}

static Nearest box_nearest(vec3s local, vec3s size)
{
    vec3s past = v3_sub(glms_vec3_abs(local), v3_scale(size, 0.5f));
    float farthest = v3_largest(past);
    vec3s out = v3_max(past, v3_all(0.0f));
    Nearest nearest = {v3_length(out) + minf(farthest, 0.0f), out};
    for (int axis = 0; axis < 3; axis++) {
        float along = farthest > 0.0f ? out.raw[axis] : (float)(past.raw[axis] == farthest);
        nearest.normal.raw[axis] = copysignf(along, local.raw[axis]);
    }
    return nearest;
}

/* Turns a distance and direction in the unit cube into ones in the stretched solid. This is exact
 * at the surface, and everywhere for a solid that is scaled evenly. */
static Nearest stretched(float distance, vec3s gradient, vec3s size)
{
    vec3s normal = v3_div(v3_length(gradient) > 0.0f ? v3_unit(gradient) : V3_UP, size);
    return (Nearest){distance / v3_length(normal), normal};
}

static void solid_approach(const Solid *solid, vec3s point, Nearest *best)
{
    vec3s local = basis_to_local(&solid->basis, v3_sub(point, solid->center));
    vec3s unit = v3_div(local, solid->size);
    Nearest nearest;
    if (solid->form == FORM_BOX) {
        nearest = box_nearest(local, solid->size);
    } else if (solid->form == FORM_FIELD) {
        float distance = field_at(solid->field, unit);
        if (distance > 0.0f && distance * v3_smallest(solid->size) >= best->distance) {
            return;
        }
        nearest = stretched(distance, field_gradient(solid->field, unit), solid->size);
    } else {
        nearest = stretched(v3_length(unit) - 0.5f, unit, solid->size);
    }
    if (nearest.distance < best->distance) {
        *best = (Nearest){nearest.distance, v3_unit(basis_to_world(&solid->basis, nearest.normal))};
    }
}

/* A solid that spans several columns is tried in just one: that which holds its nearest corner. */
static void search_column(const Solids *solids, int x, int z, vec3s point, float reach,
                          Nearest *best)
{
    for (int i = solids->heads[z * solids->across + x]; i; i = solids->links.items[i].next) {
        const Solid *solid = &solids->all.items[solids->links.items[i].solid];
        vec3s closest = box_clamp(solid->bounds, point);
        if (glms_vec3_distance2(closest, point) < square(reach) &&
            column_along(solids, 0, closest.x) == x && column_along(solids, 2, closest.z) == z) {
            solid_approach(solid, point, best);
        }
    }
}

Nearest solids_nearest(const Solids *solids, vec3s point, float reach)
{
    Nearest best = {reach, V3_UP};
    Box search = box_intersection(box_around(point, v3_all(reach)), solids->bounds);
    if (box_is_empty(search)) {
        return best;
    }
    Columns columns = columns_under(solids, search);
    for (int z = columns.near; z <= columns.far; z++) {
        for (int x = columns.left; x <= columns.right; x++) {
            if (solids->tops[z * solids->across + x] >= search.low.y) {
                search_column(solids, x, z, point, reach, &best);
            }
        }
    }
    return best;
}

void solids_free(Solids *solids)
{
    free(solids->all.items);
    free(solids->links.items);
    free(solids->heads);
    free(solids->tops);
    *solids = (Solids){0};
}
