/* Woody plants: branches with sprays of leaves at their ends. */
#include "shape/branch.h"
#include "shape/generators.h"

/* A flat leaf of `lobes` points, facing along `normal`. */
static void add_leaf(Sketch *sketch, Knot center, vec3s normal, int lobes, Random *random)
{
    Basis basis = basis_standing(normal, random_unit(random));
    center.vertex.thin = 1.0f;
    for (int lobe = 0; lobe < lobes; lobe++) {
        float turns = 0.17f * ((float)lobe - 0.5f * (float)(lobes - 1));
        float length = center.radius * (1.0f - square(1.6f * turns));
        vec3s corners[] = {v3_scale(v3_heading(turns + 0.25f), 0.3f * center.radius),
                           v3_scale(v3_heading(turns), length),
                           v3_scale(v3_heading(turns - 0.25f), 0.3f * center.radius)};
        for (int k = 0; k < 3; k++) {
            /* Lobes overlap, so each lies a little above the last. */
            corners[k].y = 0.02f * center.radius * (float)lobe;
            Vertex vertex = center.vertex;
            vertex.position = v3_add(vertex.position, basis_to_world(&basis, corners[k]));
            sketch_vertex(sketch, vertex);
        }
        int last = sketch->vertices.count - 1;
        sketch_triangle(sketch, last - 2, last - 1, last);
    }
}

typedef struct {
    int leaves;
    vec3s reach;
    float leaf_size;
    int lobes;
} Spray;

static void add_spray(Sketch *sketch, Spray spray, vec3s end, Random *random)
{
    float warmth = random_unit(random);
    for (int i = 0; i < spray.leaves; i++) {
        vec3s outward = random_direction(random);
        vec3s offset = v3_scale(v3_mul(outward, spray.reach), sqrtf(random_unit(random)));
        offset.y -= 0.35f * (square(offset.x) + square(offset.z)) / spray.reach.x;
        Knot leaf = {vertex_at(v3_add(end, offset)), spray.leaf_size};
        float light = random_between(random, 0.8f, 1.0f);
        leaf.vertex.paint = v3_scale(v3(1.0f, 0.72f + 0.28f * warmth, 0.85f), light);
        vec3s normal = v3_step(v3_step(V3_UP, outward, 0.6f), random_direction(random), 0.5f);
        add_leaf(sketch, leaf, v3_unit(normal), spray.lobes, random);
    }
}

static Vertex bark(void)
{
    return (Vertex){.paint = paint_hex(0x4d3f36)};
}

static void maple_crown(Sketch *sketch, vec3s end, vec3s direction, Random *random)
{
    (void)direction;
    add_spray(sketch, (Spray){84, v3(0.15f, 0.035f, 0.15f), 0.021f, 3}, end, random);
}

void grow_maple(Sketch *sketch, Random *random)
{
    Habit habit = {.generations = 5,
                   .children = 3,
                   .shorten = 0.8f,
                   .taper = 0.62f,
                   .spread = 1.15f,
                   .first_fork = 0.65f,
                   .rise = 0.09f,
                   .wander = 0.22f,
                   .sides = 8,
                   .base = bark(),
                   .tip = bark(),
                   .crown = maple_crown};
    branch_grow(sketch, &habit, (Shoot){.direction = V3_UP, .length = 0.3f, .radius = 0.032f},
                random);
}

/* A clipped mound: a dark core, so that nothing shows through, under a coat of leaves. */
void grow_shrub(Sketch *sketch, Random *random)
{
    enum {
        LOBES = 7,
        LEAVES = 420
    };
    for (int lobe = 0; lobe < LOBES; lobe++) {
        vec3s center = v3_scale(spread_direction(lobe, LOBES, 0.1f), 0.3f);
        Knot core = {vertex_at(center), random_between(random, 0.2f, 0.27f)};
        core.vertex.paint = v3_all(0.5f);
        sketch_ball(sketch, core, 10);
        for (int i = 0; i < LEAVES; i++) {
            vec3s outward = spread_direction(i, LEAVES, -0.5f);
            float out = core.radius * random_between(random, 1.0f, 1.14f);
            Knot leaf = {vertex_at(v3_step(center, outward, out)), 0.05f};
            leaf.vertex.paint = v3_all(random_between(random, 0.75f, 1.0f));
            vec3s normal = v3_unit(v3_step(outward, random_direction(random), 0.55f));
            add_leaf(sketch, leaf, normal, 1, random);
        }
    }
}
