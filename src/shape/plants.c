/* Plants made of blades. */
#include "shape/generators.h"

enum {
    MOST_BLADE_KNOTS = 12
};

typedef struct {
    vec3s root;
    vec3s direction;
    vec3s bend; /* added to the direction over the blade's length */
    float length;
    float width;
    float stalk;   /* 0 is a strap, as wide at the root as anywhere; 1 is a pointed leaf */
    float fold;    /* see sketch_ribbon() */
    float flutter; /* how far its tip moves of itself */
    float lag;
    int knots;
    vec3s root_paint;
    vec3s tip_paint;
    float untinted; /* at the root */
} Blade;

static void add_blade(Sketch *sketch, Blade blade)
{
    Knot knots[MOST_BLADE_KNOTS];
    vec3s across = basis_facing(v3_unit(v3_add(blade.direction, blade.bend))).right;
    vec3s face = v3_unit(v3_cross(across, blade.direction));
    vec3s position = blade.root;
    for (int i = 0; i < blade.knots; i++) {
        float along = (float)i / (float)(blade.knots - 1);
        float strap = 1.0f - square(square(along));
        float leaf = 0.1f * (1.0f - along) + sin_turns(0.5f * along);
        knots[i] = (Knot){vertex_at(position), 0.5f * blade.width * mixf(strap, leaf, blade.stalk)};
        Vertex *vertex = &knots[i].vertex;
        vertex->paint = v3_mix(blade.root_paint, blade.tip_paint, along);
        vertex->tinted = 1.0f - blade.untinted * (1.0f - along);
        vertex->thin = 1.0f;
        vertex_swing(vertex, v3_scale(face, blade.flutter * along), blade.lag + 0.8f * along);
        vec3s heading = v3_unit(v3_step(blade.direction, blade.bend, along));
        position = v3_step(position, heading, blade.length / (float)(blade.knots - 1));
    }
    sketch_ribbon(sketch, knots, blade.knots, across, blade.fold);
}

/* A tuft of blades like `blade`, leaning out by up to `lean` and drooping by `droop`. */
typedef struct {
    int count;
    float radius;
    float lean;
    float droop;
} Tuft;

static void add_tuft(Sketch *sketch, Tuft tuft, Blade blade, Random *random)
{
    for (int i = 0; i < tuft.count; i++) {
        Blade each = blade;
        float out = sqrtf(((float)i + 0.5f) / (float)tuft.count);
        vec3s outward = v3_heading(GOLDEN_TURN * (float)i);
        vec3s astray = random_in_disc(random);
        each.root = v3_add(blade.root, v3_scale(outward, tuft.radius * out));
        each.direction = v3_unit(v3_step(v3_step(V3_UP, outward, tuft.lean * out), astray, 0.12f));
        vec3s sag = v3_add(v3_step(outward, astray, 0.8f), v3(0.0f, -0.6f * out, 0.0f));
        each.bend = v3_step(blade.bend, sag, tuft.droop);
        each.length *= random_between(random, 0.55f, 1.0f);
        each.lag = random_unit(random);
        each.tip_paint = v3_scale(blade.tip_paint, random_between(random, 0.82f, 1.0f));
        add_blade(sketch, each);
    }
}

static vec3s stipe_point(vec3s lean, float height, float along)
{
    vec3s point = v3_scale(lean, along * (1.5f - 0.5f * along));
    point.x += 0.05f * square(square(along)) + 0.008f * sin_turns(2.0f * along + 9.0f * lean.z);
    point.y = height * along;
    return point;
}

static void add_frond(Sketch *sketch, vec3s lean, float height, Random *random)
{
    Knot stipe[16];
    for (int i = 0; i < COUNT_OF(stipe); i++) {
        float along = (float)i / (COUNT_OF(stipe) - 1);
        stipe[i] = (Knot){vertex_at(stipe_point(lean, height, along)), 0.0022f - 0.001f * along};
        stipe[i].vertex.paint = v3_all(0.6f);
    }
    sketch_tube(sketch, stipe, COUNT_OF(stipe), 3);
    int blades = (int)(46.0f * height);
    for (int i = 0; i < blades; i++) {
        float along = 0.06f + 0.94f * (float)i / (float)(blades - 1);
        vec3s outward = v3_heading(GOLDEN_TURN * (float)i);
        Blade blade = {
            .root = stipe_point(lean, height, along),
            .direction = v3_unit(v3_step(outward, V3_UP, 1.1f)),
            .bend = v3_step(v3(0.9f, -0.5f, 0.0f), random_direction(random), 0.6f),
            .width = 0.021f,
            .stalk = 1.0f,
            .fold = 0.35f,
            .flutter = 0.009f,
            .knots = 6,
            .root_paint = v3(0.72f, 0.72f, 0.6f),
            .tip_paint = v3(1.0f, 0.98f, 0.85f),
        };
        blade.length = random_between(random, 0.085f, 0.135f);
        blade.lag = random_unit(random);
        add_blade(sketch, blade);
    }
}

void grow_kelp(Sketch *sketch, Random *random)
{
    for (int i = 0; i < 3; i++) {
        vec3s lean = v3_scale(v3_heading((float)i / 3.0f + 0.2f * random_unit(random)), 0.05f);
        add_frond(sketch, lean, 1.0f - 0.22f * (float)i, random);
    }
}

void grow_seagrass(Sketch *sketch, Random *random)
{
    Blade blade = {.bend = v3(0.3f, 0.0f, 0.0f),
                   .length = 1.0f,
                   .width = 0.03f,
                   .flutter = 0.025f,
                   .knots = 7,
                   .root_paint = v3(0.5f, 0.55f, 0.45f),
                   .tip_paint = v3(1.0f, 1.0f, 0.8f)};
    add_tuft(sketch, (Tuft){.count = 36, .radius = 0.17f, .lean = 0.12f, .droop = 0.25f}, blade,
             random);
}

void grow_sword_plant(Sketch *sketch, Random *random)
{
    Blade blade = {.length = 1.0f,
                   .width = 0.17f,
                   .stalk = 1.0f,
                   .fold = 0.4f,
                   .flutter = 0.012f,
                   .knots = 9,
                   .root_paint = v3(0.55f, 0.62f, 0.5f),
                   .tip_paint = v3(1.0f, 1.0f, 0.85f)};
    add_tuft(sketch, (Tuft){.count = 24, .radius = 0.04f, .lean = 0.6f, .droop = 0.6f}, blade,
             random);
}

void grow_grass(Sketch *sketch, Random *random)
{
    Blade blade = {.length = 1.0f,
                   .width = 0.035f,
                   .knots = 4,
                   .root_paint = v3(0.55f, 0.62f, 0.5f),
                   .tip_paint = v3(1.0f, 1.0f, 0.8f)};
    add_tuft(sketch, (Tuft){.count = 70, .radius = 0.5f, .lean = 0.4f, .droop = 0.8f}, blade,
             random);
}

static void add_cattail(Sketch *sketch, Random *random)
{
    static const struct {
        float rise, radius;
        bool is_head;
    } RINGS[] = {
        {0.0f, 0.005f, false}, {0.4f, 0.004f, false}, {0.77f, 0.003f, false}, {0.78f, 0.012f, true},
        {0.9f, 0.012f, true},  {0.91f, 0.002f, true}, {1.0f, 0.0f, false},
    };
    vec3s lean = v3_scale(random_in_disc(random), 0.17f);
    float height = random_between(random, 0.8f, 1.05f);
    Knot knots[COUNT_OF(RINGS)];
    for (int i = 0; i < COUNT_OF(RINGS); i++) {
        vec3s point = v3_step(v3(0.0f, RINGS[i].rise * height, 0.0f), lean, 0.3f + RINGS[i].rise);
        knots[i] = (Knot){vertex_at(point), RINGS[i].radius};
        if (RINGS[i].is_head) {
            knots[i].vertex.paint = paint_hex(0x5a3820);
            knots[i].vertex.tinted = 0.0f;
        }
    }
    sketch_tube(sketch, knots, COUNT_OF(RINGS), 5);
}

void grow_reeds(Sketch *sketch, Random *random)
{
    Blade blade = {.length = 1.0f,
                   .width = 0.022f,
                   .knots = 7,
                   .root_paint = v3(0.6f, 0.65f, 0.5f),
                   .tip_paint = v3(1.0f, 1.0f, 0.78f)};
    add_tuft(sketch, (Tuft){.count = 34, .radius = 0.09f, .lean = 0.12f, .droop = 0.33f}, blade,
             random);
    for (int i = 0; i < 4; i++) {
        add_cattail(sketch, random);
    }
}

void grow_lily_pad(Sketch *sketch, Random *random)
{
    enum {
        SPOKES = 37
    };
    static const float RINGS[] = {1.0f, 0.93f, 0.55f, 0.0f};
    float ripple_start = random_unit(random);
    for (int ring = 0; ring < COUNT_OF(RINGS); ring++) {
        for (int spoke = 0; spoke < SPOKES; spoke++) {
            /* The last twentieth of the turn is the pad's notch. */
            float turns = -0.95f * (float)spoke / (SPOKES - 1);
            float out = RINGS[ring];
            float curl = 1.0f + sin_turns(3.0f * turns + ripple_start) * sin_turns(2.0f * turns);
            Vertex vertex = vertex_at(v3_scale(v3_heading(turns), 0.5f * out));
            vertex.position.y = 0.012f + 0.012f * square(square(out)) * curl;
            vertex.paint = v3_all(spoke % 3 == 0 ? 1.0f : 1.0f - 0.16f * out);
            vertex.paint = ring == 0 ? v3(1.0f, 0.8f, 0.6f) : vertex.paint;
            vertex.thin = 0.6f;
            sketch_vertex(sketch, vertex);
        }
    }
    sketch_loft(sketch, SPOKES, COUNT_OF(RINGS), false);
}

void grow_lily(Sketch *sketch, Random *random)
{
    enum {
        PETALS = 30
    };
    float start = random_unit(random);
    for (int i = 0; i < PETALS; i++) {
        float inward = (float)i / (PETALS - 1);
        vec3s outward = v3_heading(start + GOLDEN_TURN * (float)i);
        add_blade(sketch,
                  (Blade){
                      .root = v3_step(v3(0.0f, 0.04f, 0.0f), outward, 0.05f),
                      .direction = v3_unit(v3_step(outward, V3_UP, 0.05f + 1.3f * square(inward))),
                      .bend = v3(0.0f, 0.45f, 0.0f),
                      .length = 0.48f - 0.13f * inward,
                      .width = 0.16f,
                      .stalk = 1.0f,
                      .fold = 0.5f,
                      .knots = 6,
                      .root_paint = v3(1.0f, 0.98f, 0.9f),
                      .tip_paint = v3_all(1.0f),
                      .untinted = 0.8f,
                  });
    }
    Knot heart = {vertex_at(v3(0.0f, 0.14f, 0.0f)), 0.09f};
    heart.vertex.paint = paint_hex(0xffc830);
    heart.vertex.tinted = 0.0f;
    sketch_ball(sketch, heart, 8);
}
