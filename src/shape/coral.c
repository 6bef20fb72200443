#include "base/noise.h"
#include "shape/branch.h"
#include "shape/generators.h"

/* Living coral is darkest at its root and palest where it grows. */
static Vertex polyp(vec3s position, float brightness, float bleached)
{
    Vertex vertex = vertex_at(position);
    vertex.paint = v3_all(brightness);
    vertex.tinted = 1.0f - bleached;
    return vertex;
}

static void grow_colony(Sketch *sketch, Habit habit, Shoot trunk, int trunks, Random *random)
{
    habit.base = polyp(v3_all(0.0f), 0.62f, 0.0f);
    habit.tip = polyp(v3_all(0.0f), 1.0f, 0.45f);
    float length = trunk.length;
    for (int i = 0; i < trunks; i++) {
        trunk.direction = spread_direction(i, trunks, 0.12f);
        trunk.length = length * random_between(random, 0.8f, 1.15f);
        branch_grow(sketch, &habit, trunk, random);
    }
}

void grow_staghorn_coral(Sketch *sketch, Random *random)
{
    Habit habit = {.generations = 3,
                   .children = 3,
                   .shorten = 0.66f,
                   .taper = 0.76f,
                   .spread = 0.85f,
                   .first_fork = 0.35f,
                   .rise = 0.13f,
                   .wander = 0.16f,
                   .sides = 7};
    grow_colony(sketch, habit, (Shoot){.length = 0.4f, .radius = 0.046f}, 10, random);
}

void grow_finger_coral(Sketch *sketch, Random *random)
{
    Habit habit = {.generations = 2,
                   .children = 3,
                   .shorten = 0.36f,
                   .taper = 0.92f,
                   .spread = 0.75f,
                   .first_fork = 0.75f,
                   .rise = 0.04f,
                   .wander = 0.08f,
                   .sides = 7};
    grow_colony(sketch, habit, (Shoot){.length = 0.4f, .radius = 0.043f}, 34, random);
}

/* A dish on a stalk. */
typedef struct {
    vec3s foot;
    Basis basis;
    float radius;
    float height;
    float cup;    /* how much of the height is gained in the dish rather than the stalk */
    float ruffle; /* the height of the rim's waves */
    uint32_t seed;
} Dish;

/* A point on the dish's top; `out` is 0 in the middle and 1 at the rim. */
static vec3s dish_point(const Dish *dish, float turns, float out)
{
    vec3s outward = v3_heading(turns);
    float lobes = 1.0f + 0.26f * out * noise_fractal(v3_scale(outward, 1.3f), 3, dish->seed);
    vec3s point = v3_scale(outward, dish->radius * out * lobes);
    float wave = noise_at(v3_scale(outward, 2.4f), dish->seed + 4) * square(out) * out;
    point.y = dish->height * (1.0f - dish->cup * (1.0f - sqrtf(out))) + dish->ruffle * wave;
    return v3_add(dish->foot, basis_to_world(&dish->basis, point));
}

static void add_dish(Sketch *sketch, const Dish *dish, int sides)
{
    /* From the stalk's foot, out along the underside and back over the top. */
    static const struct {
        float out, drop, brightness, bleached;
    } RINGS[] = {
        {0.2f, 1.0f, 0.6f, 0.0f},   {0.11f, 0.5f, 0.65f, 0.0f}, {0.3f, 0.17f, 0.75f, 0.0f},
        {0.7f, 0.07f, 0.9f, 0.0f},  {0.99f, 0.04f, 1.0f, 0.2f}, {1.0f, 0.0f, 1.0f, 0.55f},
        {0.93f, 0.0f, 1.0f, 0.08f}, {0.75f, 0.0f, 0.9f, 0.0f},  {0.5f, 0.0f, 0.82f, 0.0f},
        {0.25f, 0.0f, 0.72f, 0.0f}, {0.0f, 0.0f, 0.62f, 0.0f},
    };
    for (int ring = 0; ring < COUNT_OF(RINGS); ring++) {
        for (int side = 0; side < sides; side++) {
            vec3s top = dish_point(dish, -(float)side / (float)sides, RINGS[ring].out);
            vec3s point = v3_step(top, dish->basis.up, -RINGS[ring].drop * dish->height);
            float rib = RINGS[ring].drop > 0.0f && side % 2 ? 0.8f : 1.0f;
            Vertex vertex = polyp(point, rib * RINGS[ring].brightness, RINGS[ring].bleached);
            vertex.thin = 0.5f * RINGS[ring].out;
            sketch_vertex(sketch, vertex);
        }
    }
    sketch_loft(sketch, sides, COUNT_OF(RINGS), true);
}

static void add_nubs(Sketch *sketch, const Dish *dish, int count, Random *random)
{
    for (int i = 0; i < count; i++) {
        float out = sqrtf(((float)i + 0.5f) / (float)count);
        float turns = GOLDEN_TURN * (float)i;
        vec3s root = v3_step(dish_point(dish, turns, out), V3_UP, -0.008f);
        vec3s lean = v3_unit(v3_step(V3_UP, v3_heading(turns), 1.3f * square(square(out))));
        float length = random_between(random, 0.035f, 0.06f);
        Knot knots[] = {
            {polyp(root, 0.7f, 0.0f), 0.02f},
            {polyp(v3_step(root, lean, 0.75f * length), 1.0f, 0.05f), 0.012f},
            {polyp(v3_step(root, lean, length), 1.0f, 0.2f + 0.3f * square(out)), 0.0f},
        };
        sketch_tube(sketch, knots, COUNT_OF(knots), 4);
    }
}

void grow_table_coral(Sketch *sketch, Random *random)
{
    Dish dish = {.basis = basis_standing(V3_UP, 0.0f),
                 .radius = 0.5f,
                 .height = 0.3f,
                 .cup = 0.15f,
                 .ruffle = 0.035f,
                 .seed = random_bits(random)};
    add_dish(sketch, &dish, 48);
    add_nubs(sketch, &dish, 420, random);
}

void grow_plate_coral(Sketch *sketch, Random *random)
{
    enum {
        PLATES = 8
    };
    for (int i = 0; i < PLATES; i++) {
        float tier = (float)i / (PLATES - 1);
        vec3s outward = v3_heading(GOLDEN_TURN * (float)i + 0.1f * random_unit(random));
        Dish dish = {
            .foot = v3_step(v3(0.0f, 0.27f * tier, 0.0f), outward, 0.2f * (1.0f - tier)),
            .basis = basis_standing(v3_unit(v3_step(V3_UP, outward, 0.18f)), 0.0f),
            .radius = mixf(0.33f, 0.19f, tier),
            .height = 0.16f,
            .cup = 0.75f,
            .ruffle = 0.06f,
            .seed = random_bits(random),
        };
        add_dish(sketch, &dish, 44);
    }
    sketch->fussiness = 2.0f;
}

void grow_brain_coral(Sketch *sketch, Random *random)
{
    uint32_t seed = random_bits(random);
    sketch_ball(sketch, (Knot){vertex_at(v3_all(0.0f)), 1.0f}, 40);
    for (int i = 0; i < sketch->vertices.count; i++) {
        Vertex *vertex = &sketch->vertices.items[i];
        float lobe = sqrtf(square(noise_at(v3_scale(vertex->position, 1.1f), seed)) + 0.004f);
        vertex->paint = v3_all(0.8f + 0.5f * minf(lobe, 0.4f));
        vertex->position = v3_step(v3(0.0f, 0.35f, 0.0f), vertex->position, 1.0f + 0.22f * lobe);
    }
    sketch->fussiness = 4.0f;
}

enum {
    FAN_ARCS = 24,
    FAN_MOST_TWIGS = 96
};

/* The fan grows in arcs. Each twig of an arc springs from the nearest one of the arc within. */
typedef struct {
    vec3s ends[FAN_MOST_TWIGS];
    int parents[FAN_MOST_TWIGS];
    float loads[FAN_MOST_TWIGS]; /* how many twigs it carries */
    int count;
} FanArc;

static void place_fan_arc(FanArc *arc, const FanArc *inner, float out, uint32_t seed,
                          Random *random)
{
    arc->count = maxi(1, (int)(FAN_MOST_TWIGS * out * minf(1.0f, 3.0f * out)));
    for (int i = 0; i < arc->count; i++) {
        float across = ((float)i + random_between(random, 0.2f, 0.8f)) / (float)arc->count - 0.5f;
        vec3s direction = v3(sin_turns(0.46f * across), cos_turns(0.46f * across), 0.0f);
        float lobes = 1.0f + 0.3f * noise_fractal(v3_scale(direction, 2.0f), 2, seed);
        float reach = out + random_between(random, -0.3f, 0.3f) / FAN_ARCS;
        vec3s end = v3_scale(direction, reach * lobes * (1.0f - 1.1f * square(across)));
        end.z = 0.16f * out * noise_at(v3_scale(end, 1.7f), seed + 3);
        arc->ends[i] = end;
        arc->loads[i] = 1.0f;
        for (int j = 0; j < inner->count; j++) {
            if (v3_distance(end, inner->ends[j]) < v3_distance(end, inner->ends[arc->parents[i]])) {
                arc->parents[i] = j;
            }
        }
    }
}

static void add_twig(Sketch *sketch, vec3s from, vec3s to, float load)
{
    float radius = 0.0062f + 0.0007f * sqrtf(load);
    Knot knots[2] = {{polyp(from, 1.0f, 0.0f), radius}, {polyp(to, 1.0f, 0.0f), radius}};
    for (int i = 0; i < 2; i++) {
        knots[i].vertex.paint = v3_all(mixf(1.0f, 0.6f, saturate(load / 80.0f)));
        knots[i].vertex.tinted = 1.0f - 0.2f * square(square(v3_length(knots[i].vertex.position)));
        knots[i].vertex.thin = 0.7f;
    }
    vec3s across = v3_cross(v3_sub(to, from), v3(0.0f, 0.0f, 1.0f));
    sketch_ribbon(sketch, knots, 2, across, 0.0f);
}

void grow_sea_fan(Sketch *sketch, Random *random)
{
    uint32_t seed = random_bits(random);
    FanArc *arcs = NEW(FanArc, FAN_ARCS + 1);
    arcs[0].count = 1;
    for (int a = 1; a <= FAN_ARCS; a++) {
        place_fan_arc(&arcs[a], &arcs[a - 1], (float)a / FAN_ARCS, seed, random);
    }
    for (int a = FAN_ARCS; a >= 1; a--) {
        for (int i = 0; i < arcs[a].count; i++) {
            int parent = arcs[a].parents[i];
            arcs[a - 1].loads[parent] += arcs[a].loads[i];
            add_twig(sketch, arcs[a - 1].ends[parent], arcs[a].ends[i], arcs[a].loads[i]);
        }
    }
    free(arcs);
}

static void add_sponge_tube(Sketch *sketch, vec3s outward, float height, float radius)
{
    /* Up the outside, over the lip and down into the dark. */
    static const struct {
        float rise, width, brightness, bleached;
    } RINGS[] = {
        {0.0f, 0.6f, 0.55f, 0.0f},   {0.15f, 0.75f, 0.65f, 0.0f}, {0.35f, 0.98f, 0.8f, 0.0f},
        {0.55f, 1.0f, 0.88f, 0.0f},  {0.75f, 1.12f, 0.95f, 0.0f}, {0.92f, 1.06f, 1.0f, 0.05f},
        {0.99f, 0.95f, 1.0f, 0.25f}, {1.0f, 0.8f, 1.0f, 0.35f},   {0.96f, 0.68f, 0.6f, 0.0f},
        {0.75f, 0.62f, 0.15f, 0.0f}, {0.6f, 0.0f, 0.05f, 0.0f},
    };
    Knot knots[COUNT_OF(RINGS)];
    for (int i = 0; i < COUNT_OF(RINGS); i++) {
        float rise = RINGS[i].rise;
        vec3s center =
            v3_step(v3(0.0f, rise * height, 0.0f), outward, 0.3f + rise * (1.3f - 0.5f * rise));
        knots[i] =
            (Knot){polyp(center, RINGS[i].brightness, RINGS[i].bleached), radius * RINGS[i].width};
    }
    sketch_tube(sketch, knots, COUNT_OF(RINGS), 12);
}

void grow_sponge(Sketch *sketch, Random *random)
{
    int tubes = 6 + random_below(random, 3);
    for (int i = 0; i < tubes; i++) {
        float out = sqrtf((float)i / (float)tubes);
        float height = mixf(1.0f, 0.4f, square(out)) * random_between(random, 0.8f, 1.1f);
        vec3s outward = v3_scale(v3_heading(GOLDEN_TURN * (float)i), 0.25f * out);
        add_sponge_tube(sketch, outward, height, 0.05f + 0.035f * height);
    }
}

static void add_tentacle(Sketch *sketch, vec3s direction, Random *random)
{
    static const float WIDTHS[] = {1.0f, 0.9f, 0.8f, 0.95f, 0.0f};
    Knot knots[COUNT_OF(WIDTHS)];
    vec3s position = v3_add(v3_mul(direction, v3(0.3f, 0.1f, 0.3f)), v3(0.0f, 0.12f, 0.0f));
    vec3s curl = v3_step(v3(0.12f, 0.2f, 0.0f), random_direction(random), 0.25f);
    float lag = 0.15f * random_unit(random) + 0.6f * position.x;
    for (int i = 0; i < COUNT_OF(WIDTHS); i++) {
        float along = minf((float)i / 3.0f, 1.05f);
        knots[i] = (Knot){polyp(position, 0.65f + 0.35f * along, 0.5f * square(square(along))),
                          0.016f * WIDTHS[i]};
        knots[i].vertex.thin = 0.6f * along;
        vertex_swing(&knots[i].vertex, v3(0.05f * square(along), 0.0f, 0.0f), lag + 0.15f * along);
        position = v3_step(position, direction, i < 3 ? 0.085f : 0.02f);
        direction = v3_unit(v3_add(direction, curl));
    }
    sketch_tube(sketch, knots, COUNT_OF(WIDTHS), 4);
}

void grow_anemone(Sketch *sketch, Random *random)
{
    enum {
        TENTACLES = 190
    };
    Knot column[] = {
        {polyp(v3(0.0f, 0.0f, 0.0f), 0.5f, 0.0f), 0.22f},
        {polyp(v3(0.0f, 0.12f, 0.0f), 0.6f, 0.0f), 0.31f},
        {polyp(v3(0.0f, 0.2f, 0.0f), 0.5f, 0.0f), 0.2f},
        {polyp(v3(0.0f, 0.23f, 0.0f), 0.4f, 0.0f), 0.0f},
    };
    sketch_tube(sketch, column, COUNT_OF(column), 14);
    for (int i = 0; i < TENTACLES; i++) {
        add_tentacle(sketch, spread_direction(i, TENTACLES, 0.0f), random);
    }
}
