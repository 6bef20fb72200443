#include "shape/rock.h"

#include "base/noise.h"

enum {
    MOST_LUMPS = 14,
    MOST_CUTS = 22
};

typedef struct {
    vec3s center;
    vec3s radii;
} Lump;

typedef struct {
    Lump lumps[MOST_LUMPS];
    int lump_count;
    vec4s cuts[MOST_CUTS]; /* planes: a normal and a distance from the centre */
    int cut_count;
    float blend;      /* the width of the fillet between lumps */
    float strata;     /* layers in the cube's height */
    float ledges;     /* how far layers stand in and out */
    float weathering; /* the height of the bumps */
    float fineness;   /* bumps across the cube */
    float
        shrink; /* how much of the cube the rock takes as described, from the middle of its floor */
    uint32_t seed;
} Rock;

static float plain_distance(const Rock *rock, vec3s point)
{
    float distance = 9.0f;
    for (int i = 0; i < rock->lump_count; i++) {
        const Lump *lump = &rock->lumps[i];
        float reach = v3_length(v3_div(v3_sub(point, lump->center), lump->radii));
        distance = smooth_min(distance, (reach - 1.0f) * v3_smallest(lump->radii), rock->blend);
    }
    for (int i = 0; i < rock->cut_count; i++) {
        vec4s cut = rock->cuts[i];
        float past = v3_dot(point, v3_from(cut)) - cut.w;
        distance = -smooth_min(-distance, -past, 0.02f);
    }
    return distance;
}

/* Each layer stands in or out by its own amount, with a groove beneath it. */
static float strata_offset(const Rock *rock, vec3s point)
{
    float wander = noise_at(v3_scale(point, 2.3f), rock->seed + 7);
    float height = (point.y + 0.1f * point.x + 0.05f * wander) * rock->strata;
    float layer = (float)floor_to_int(height);
    float within = height - layer;
    vec3s place = v3(point.x * 3.0f, layer * 1.37f, point.z * 3.0f);
    float bulge = smoothstep(0.0f, 0.45f, within) * smoothstep(1.0f, 0.8f, within);
    return rock->ledges * (0.5f - bulge * (0.7f + 1.1f * noise_at(place, rock->seed + 8)));
}

static float rock_distance(const void *context, vec3s point)
{
    const Rock *rock = context;
    float distance = plain_distance(rock, point);
    float detail = smoothstep(3.0f, 2.0f, fabsf(distance) / (rock->weathering + rock->ledges));
    if (detail == 0.0f) {
        return distance;
    }
    vec3s place = v3_scale(point, rock->fineness);
    float bumps = noise_fractal(place, 3, rock->seed);
    float crack = maxf(0.0f, 1.0f - 7.0f * fabsf(noise_at(v3_scale(place, 0.8f), rock->seed + 9)));
    float weathered = rock->weathering * (bumps + 0.5f * square(crack));
    return distance + detail * (weathered + strata_offset(rock, point));
}

static float enlarged_distance(const void *context, vec3s point)
{
    const Rock *rock = context;
    return rock_distance(rock, v3_mix(v3(0.0f, -0.5f, 0.0f), point, rock->shrink)) / rock->shrink;
}

static void add_lump(Rock *rock, vec3s center, float width, float height)
{
    rock->lumps[rock->lump_count++] = (Lump){center, v3(width, height, width)};
}

Field rock_boulder(Random *random)
{
    Rock rock = {
        .blend = 0.04f, .strata = 8.0f, .ledges = 0.024f, .weathering = 0.017f, .fineness = 5.0f};
    rock.seed = random_bits(random);
    add_lump(&rock, v3(0.0f, -0.27f, 0.0f), 0.36f, 0.36f);
    for (int i = 0; i < 6; i++) {
        vec3s center = v3_scale(v3_heading(0.382f * (float)i + 0.2f * random_unit(random)), 0.22f);
        center.y = random_between(random, -0.42f, -0.02f);
        add_lump(&rock, center, random_between(random, 0.17f, 0.25f), 0.19f);
    }
    for (; rock.cut_count < MOST_CUTS; rock.cut_count++) {
        vec3s normal = random_direction(random);
        float distance = random_between(random, 0.3f, 0.39f) - 0.2f * normal.y;
        rock.cuts[rock.cut_count] = v4_from(normal, distance);
    }
    rock.shrink = 0.82f;
    return field_sample(54, enlarged_distance, &rock);
}

Field rock_tower(Random *random)
{
    Rock rock = {
        .blend = 0.05f, .strata = 13.0f, .ledges = 0.02f, .weathering = 0.024f, .fineness = 7.5f};
    rock.seed = random_bits(random);
    add_lump(&rock, v3(0.0f, -0.5f, 0.0f), 0.24f, 0.17f);
    vec3s center = v3(0.0f, -0.38f, 0.0f);
    for (int i = 0; i < 8; i++) {
        center = v3_step(center, random_in_disc(random), 0.045f);
        float width = random_between(random, 0.09f, 0.16f) - 0.004f * (float)i;
        add_lump(&rock, center, width, 0.1f);
        center.y += 0.108f;
    }
    for (int i = 0; i < 3; i++) {
        vec3s buttress = v3_scale(v3_heading(random_unit(random)), 0.17f);
        buttress.y = -0.42f;
        add_lump(&rock, buttress, 0.08f, random_between(random, 0.14f, 0.36f));
    }
    return field_sample(84, rock_distance, &rock);
}

Field rock_arch(Random *random)
{
    enum {
        STONES = 12
    };
    Rock rock = {
        .blend = 0.06f, .strata = 14.0f, .ledges = 0.018f, .weathering = 0.022f, .fineness = 7.5f};
    rock.seed = random_bits(random);
    for (int i = 0; i < STONES; i++) {
        float turns = 0.5f * (float)i / (STONES - 1);
        float rise = sin_turns(turns);
        vec3s center = v3(0.33f * cos_turns(turns), 0.6f * rise - 0.48f, 0.0f);
        center = v3_step(center, random_direction(random), 0.022f);
        float width = mixf(0.125f, 0.062f, rise) * random_between(random, 0.85f, 1.2f);
        add_lump(&rock, center, width, mixf(0.15f, 0.055f, rise));
    }
    return field_sample(84, rock_distance, &rock);
}

/* Mottled stone, paler on top, with patches of algae and rust. */
static void paint_stone(Vertex *vertex, vec3s normal, uint32_t seed)
{
    vec3s place = v3_scale(vertex->position, 7.0f);
    float mottle = noise_fractal(v3_mul(place, v3(1.0f, 2.5f, 1.0f)), 2, seed);
    float top = smoothstep(0.45f, 0.95f, normal.y + 0.3f * mottle);
    vec3s paint = v3_all(0.78f + 0.14f * mottle + 0.16f * top);
    float moss =
        smoothstep(0.0f, 0.35f, noise_fractal(place, 2, seed + 3)) * saturate(normal.y + 0.4f);
    float crust = smoothstep(0.15f, 0.4f, noise_fractal(v3_scale(place, 1.4f), 2, seed + 5));
    paint = v3_mix(paint, v3_mul(paint, v3(0.88f, 0.96f, 0.7f)), moss);
    vertex->paint = v3_mix(paint, v3_mul(paint, v3(1.06f, 0.96f, 0.9f)), crust * (1.0f - moss));
}

void rock_sketch(const Field *field, Sketch *sketch, Random *random)
{
    uint32_t seed = random_bits(random);
    field_surface(field, sketch);
    for (int i = 0; i < sketch->vertices.count; i++) {
        Vertex *vertex = &sketch->vertices.items[i];
        vec3s normal = v3_unit(field_gradient(field, vertex->position));
        paint_stone(vertex, normal, seed);
        /* In a groove the surface is still near a little way out along the normal. */
        float reach = 2.5f / (float)field->side;
        float room = field_at(field, v3_step(vertex->position, normal, reach)) / reach;
        vertex->shade = 0.9f * smoothstep(0.9f, 0.2f, room);
    }
}
