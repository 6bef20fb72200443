#include "shape/scatter.h"

enum {
    TRIES_EACH = 16,
    SETTLING_STEPS = 6,
    SCATTER_STREAM = 100
};

#define LEAST_UPRIGHT (-0.05f) /* nothing grows under an overhang */
#define CURRENT_SPREAD 0.09f   /* turns either way that a swaying plant may face from the current */

/* A place to stand. */
typedef struct {
    vec3s point;
    vec3s normal;
} Foot;

typedef struct {
    Scattering *scattering;
    const Scatter *scatter;
    const ShapeKind *kind;
    Box box;
    ARRAY(float) rock_areas; /* a running sum over the footings, of their area within the box */
    Random random;
} Strewing;

Box scatter_box(const Scatter *scatter, const Ground *ground)
{
    if (origin_given(scatter->area.origin) || box_is_empty(ground->bounds)) {
        return area_box(&scatter->area);
    }
    Box box = ground->bounds;
    box.low.y = -1e6f;
    box.high.y = 1e6f;
    return box;
}

void scatter_register(Scattering *scattering, Shape shape, Solid solid)
{
    if (solid.form != FORM_SOFT) {
        solids_add(&scattering->site->solids, solid);
    }
    if (catalog_kind(shape)->is_footing) {
        solids_add(&scattering->footings, solid);
    }
}

static void sum_rock_areas(Strewing *strewing)
{
    const Solids *footings = &strewing->scattering->footings;
    float sum = 0.0f;
    for (int i = 0; i < footings->all.count; i++) {
        Box shared = box_intersection(footings->all.items[i].bounds, strewing->box);
        vec3s size = box_size(shared);
        sum += box_is_empty(shared) ? 0.0f : size.x * size.z + size.y * (size.x + size.z);
        ARRAY_PUSH(&strewing->rock_areas, sum);
    }
}

/* Somewhere in the box or, for things that grow on rock, near one chosen by its area. */
static vec3s clump_start(Strewing *strewing)
{
    int count = strewing->rock_areas.count;
    if (count == 0) {
        return random_in_box(&strewing->random, strewing->box);
    }
    float drawn = random_unit(&strewing->random) * strewing->rock_areas.items[count - 1];
    int low = 0;
    for (int high = count - 1; low < high;) {
        int middle = (low + high) / 2;
        if (strewing->rock_areas.items[middle] > drawn) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    Box rock = strewing->scattering->footings.all.items[low].bounds;
    return random_in_box(&strewing->random, box_intersection(rock, strewing->box));
}

static bool foot_on_rock(const Strewing *strewing, vec3s near, float size, Foot *foot)
{
    const Scattering *scattering = strewing->scattering;
    Nearest nearest = {0};
    for (int step = 0; step < SETTLING_STEPS; step++) {
        float reach = step == 0 ? 4.0f * size : size;
        nearest = solids_nearest(&scattering->footings, near, reach);
        if (nearest.distance >= reach) {
            return false;
        }
        near = v3_step(near, nearest.normal, -0.85f * nearest.distance);
    }
    *foot = (Foot){near, nearest.normal};
    return fabsf(nearest.distance) < 0.04f * size && nearest.normal.y > LEAST_UPRIGHT &&
           near.y > ground_height(&scattering->site->ground, near.x, near.z);
}

static bool foot_find(const Strewing *strewing, vec3s near, float size, Foot *foot)
{
    const Scattering *scattering = strewing->scattering;
    const Ground *ground = &scattering->site->ground;
    if (strewing->scatter->on == FOOTING_ROCK) {
        return foot_on_rock(strewing, near, size, foot);
    }
    float floor = ground_height(ground, near.x, near.z);
    if (strewing->scatter->on == FOOTING_WATER) {
        *foot = (Foot){v3(near.x, scattering->site->waves.level, near.z), V3_UP};
        if (floor > foot->point.y - 0.5f * size ||
            !box_holds(scene_water_box(scattering->scene), foot->point)) {
            return false;
        }
    } else if (isfinite(floor)) {
        *foot = (Foot){v3(near.x, floor, near.z), ground_normal(ground, near.x, near.z)};
    } else {
        return false;
    }
    /* Rocks may pile into each other; nothing else starts inside one. */
    return strewing->kind->carve ||
           solids_nearest(&scattering->footings, foot->point, size).distance > 0.0f;
}

static Placement placement_on(Strewing *strewing, Foot foot, float size, Color color)
{
    const ShapeKind *kind = strewing->kind;
    Random *random = &strewing->random;
    vec3s up = v3_unit(v3_mix(V3_UP, foot.normal, kind->lean));
    float spread = kind->sway > 0.04f ? CURRENT_SPREAD : 0.5f;
    Placement placement = {
        .shape = strewing->scatter->shape,
        .size = v3_scale(strewing->scatter->stretch, size),
        .floats = strewing->scatter->on == FOOTING_WATER,
    };
    placement.variant = random_below(random, kind->variants);
    placement.basis = basis_standing(up, random_between(random, -spread, spread));
    placement.size.y *= kind->is_exact ? 1.0f : random_between(random, 0.85f, 1.1f);
    placement.center = v3_step(foot.point, up, (0.5f - kind->sink) * placement.size.y);
    float brightness = kind->is_exact ? 1.0f : random_between(random, 0.86f, 1.0f);
    placement.color = (Color){(uint8_t)((float)color.red * brightness),
                              (uint8_t)((float)color.green * brightness),
                              (uint8_t)((float)color.blue * brightness), true};
    return placement;
}

/* The viewer must not start inside anything. */
static bool hides_viewer(const Strewing *strewing, const Placement *placement)
{
    vec3s eye = strewing->scattering->scene->viewer.position;
    vec3s local = basis_to_local(&placement->basis, v3_sub(eye, placement->center));
    local = v3_div(local, placement->size);
    local.y += 0.5f - strewing->kind->proportions.y / 2.0f;
    return box_holds(box_around(v3_all(0.0f), v3_scale(strewing->kind->proportions, 0.65f)), local);
}

static bool try_to_place(Strewing *strewing, Foot foot, float size, Color color)
{
    Scattering *scattering = strewing->scattering;
    const ShapeKind *kind = strewing->kind;
    float room = 0.5f * kind->room * size * strewing->scatter->stretch.x;
    if (!box_holds(strewing->box, foot.point) ||
        (room > 0.0f && solids_nearest(&scattering->taken, foot.point, room).distance < room)) {
        return false;
    }
    Placement placement = placement_on(strewing, foot, size, color);
    if (hides_viewer(strewing, &placement)) {
        return false;
    }
    scatter_register(scattering, placement.shape, site_place(scattering->site, placement));
    if (room > 0.0f) {
        solids_add(&scattering->taken, (Solid){.form = FORM_ELLIPSOID,
                                               .center = foot.point,
                                               .basis = placement.basis,
                                               .size = v3_all(2.0f * room)});
    }
    return true;
}

/* Grows up to `wanted` things outward from one start. Returns how many, and counts down `tries`. */
static int strew_clump(Strewing *strewing, int wanted, int *tries)
{
    const Scatter *scatter = strewing->scatter;
    Random *random = &strewing->random;
    Color color = color_hex(strewing->kind->color);
    if (scatter->colors.count > 0) {
        color = scatter->colors.items[random_below(random, scatter->colors.count)];
    }
    float usual_width = mixf(scatter->size.x, scatter->size.y, 0.4f) * scatter->stretch.x *
                        strewing->kind->proportions.x * maxf(strewing->kind->room, 0.5f);
    vec3s start = clump_start(strewing);
    int placed = 0;
    for (int attempt = 0; attempt < 3 * wanted && placed < wanted; attempt++) {
        (*tries)--;
        float size = mixf(scatter->size.x, scatter->size.y, square(random_unit(random)));
        vec3s near = v3_step(start, random_direction(random), usual_width * sqrtf((float)attempt));
        Foot foot;
        bool stands = foot_find(strewing, near, size, &foot);
        if (stands && try_to_place(strewing, foot, size, color)) {
            start = placed++ == 0 ? foot.point : start;
        } else if (placed == 0) {
            break;
        }
    }
    return placed;
}

void scatter_strew(Scattering *scattering, int index)
{
    const Scatter *scatter = &scattering->scene->scatter.items[index];
    Strewing strewing = {
        .scattering = scattering,
        .scatter = scatter,
        .kind = catalog_kind(scatter->shape),
        .box = scatter_box(scatter, &scattering->site->ground),
        .random = random_keyed(scattering->scene->seed.value, SCATTER_STREAM, (uint64_t)index),
    };
    if (scatter->on == FOOTING_ROCK) {
        sum_rock_areas(&strewing);
    }
    int tries = TRIES_EACH * scatter->count + 100;
    for (int left = scatter->count; left > 0 && tries > 0;) {
        int wanted = (scatter->clump + 1) / 2 + random_below(&strewing.random, scatter->clump);
        left -= strew_clump(&strewing, mini(wanted, left), &tries);
    }
    free(strewing.rock_areas.items);
}
