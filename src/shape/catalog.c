#include "shape/catalog.h"

#include "shape/crevices.h"
#include "shape/generators.h"
#include "shape/rock.h"

// clang-format off
#define SIZE(x, y, z) .proportions = {{x, y, z}}
#define STONE {.band_axis = {{2.0f, 38.0f, 0.0f}}, .band_warp = 5.0f, .band_shade = 0.13f, \
               .band_bump = 0.16f, .grain_size = 0.2f, .grain_shade = 0.42f, .grain_bump = 0.6f}
#define POLYPS {.grain_size = 0.09f, .grain_shade = 0.18f, .grain_bump = 0.45f}
#define LEAF {.gloss = 0.15f, .two_sided = true}

static const ShapeKind KINDS[SHAPE_COUNT] = {
    [SHAPE_SPHERE] = {grow_sphere, .variants = 1, SIZE(1, 1, 1), .form = FORM_ELLIPSOID,
        .is_exact = true, .is_footing = true, .room = 1.0f, .color = 0xc8c8c8,
        .material = {.gloss = 0.25f, .two_sided = true}},
    [SHAPE_BOX] = {grow_box, .variants = 1, SIZE(1, 1, 1), .form = FORM_BOX, .is_exact = true,
        .is_footing = true, .lean = 1.0f, .room = 1.0f, .color = 0xc8c8c8,
        .material = {.gloss = 0.1f, .two_sided = true}},
    [SHAPE_ROCK] = {.carve = rock_boulder, .variants = 4, SIZE(1, 0.8f, 1), .form = FORM_FIELD,
        .is_footing = true, .sink = 0.17f, .lean = 0.6f, .color = 0x8f8880, .material = STONE},
    [SHAPE_TOWER] = {.carve = rock_tower, .variants = 2, SIZE(0.55f, 1, 0.55f), .form = FORM_FIELD,
        .is_footing = true, .sink = 0.06f, .color = 0x8f8880, .material = STONE},
    [SHAPE_ARCH] = {.carve = rock_arch, .variants = 1, SIZE(1, 0.72f, 0.35f), .form = FORM_FIELD,
        .is_footing = true, .sink = 0.06f, .color = 0x8f8880, .material = STONE},
    [SHAPE_PEBBLE] = {grow_pebble, .variants = 3, SIZE(1, 0.42f, 0.78f), .sink = 0.04f,
        .lean = 1.0f, .room = 0.62f, .color = 0x9a948a,
        .material = {.grain_size = 0.08f, .grain_shade = 0.2f, .grain_bump = 0.08f, .gloss = 0.1f}},
    [SHAPE_STAGHORN_CORAL] = {grow_staghorn_coral, .variants = 2, SIZE(1, 0.62f, 1),
        .form = FORM_ELLIPSOID, .sink = 0.04f, .lean = 0.5f, .room = 0.4f, .color = 0xe0a070,
        .material = POLYPS},
    [SHAPE_FINGER_CORAL] = {grow_finger_coral, .variants = 2, SIZE(1, 0.58f, 1),
        .form = FORM_ELLIPSOID, .sink = 0.08f, .lean = 0.8f, .room = 0.6f, .color = 0xe8709a,
        .material = POLYPS},
    [SHAPE_TABLE_CORAL] = {grow_table_coral, .variants = 2, SIZE(1, 0.26f, 1),
        .form = FORM_ELLIPSOID, .sink = 0.03f, .lean = 0.15f, .room = 0.5f, .color = 0xb8b878,
        .material = POLYPS},
    [SHAPE_PLATE_CORAL] = {grow_plate_coral, .variants = 2, SIZE(1, 0.45f, 1),
        .form = FORM_ELLIPSOID, .sink = 0.06f, .lean = 0.45f, .room = 0.55f, .color = 0xe07848,
        .material = POLYPS},
    [SHAPE_BRAIN_CORAL] = {grow_brain_coral, .variants = 2, SIZE(1, 0.56f, 1),
        .form = FORM_ELLIPSOID, .sink = 0.08f, .lean = 1.0f, .room = 0.65f, .color = 0xd0b868,
        .material = {.band_axis = {{45.0f, 55.0f, 30.0f}}, .band_warp = 8.0f, .band_shade = 0.32f,
                     .band_bump = 0.4f, .grain_size = 0.13f, .grain_shade = 0.05f}},
    [SHAPE_SEA_FAN] = {grow_sea_fan, .variants = 2, SIZE(1, 0.85f, 0.16f), .sink = 0.02f,
        .lean = 0.35f, .room = 0.2f, .sway = 0.03f, .sway_lag = 0.1f, .color = 0xe04858,
        .material = {.two_sided = true}},
    [SHAPE_SPONGE] = {grow_sponge, .variants = 2, SIZE(0.66f, 1, 0.66f), .form = FORM_ELLIPSOID,
        .sink = 0.05f, .lean = 0.25f, .room = 0.4f, .color = 0xa070e0,
        .material = {.grain_size = 0.12f, .grain_shade = 0.25f, .grain_bump = 0.7f}},
    [SHAPE_ANEMONE] = {grow_anemone, .variants = 1, SIZE(1, 0.5f, 1), .sink = 0.04f, .lean = 0.8f,
        .room = 0.6f, .sway = 0.02f, .color = 0xf0a8b8, .material = {.gloss = 0.2f}},
    [SHAPE_KELP] = {grow_kelp, .variants = 3, SIZE(0.34f, 1, 0.26f), .sink = 0.01f, .room = 0.05f,
        .sway = 0.045f, .sway_lag = 0.6f, .color = 0xb8a038, .material = LEAF},
    [SHAPE_SEAGRASS] = {grow_seagrass, .variants = 2, SIZE(0.8f, 1, 0.65f), .sink = 0.02f,
        .room = 0.1f, .sway = 0.11f, .sway_lag = 0.35f, .color = 0x68a848, .material = LEAF},
    [SHAPE_SWORD_PLANT] = {grow_sword_plant, .variants = 2, SIZE(1, 0.85f, 1), .sink = 0.02f,
        .room = 0.25f, .sway = 0.025f, .sway_lag = 0.2f, .color = 0x58b040, .material = LEAF},
    [SHAPE_LILY_PAD] = {grow_lily_pad, .variants = 3, SIZE(1, 0.035f, 1), .room = 0.97f,
        .color = 0x5c9440, .material = {.gloss = 0.35f, .two_sided = true}},
    [SHAPE_LILY] = {grow_lily, .variants = 1, SIZE(1, 0.5f, 1), .room = 0.4f, .color = 0xff9cc0,
        .material = {.two_sided = true}},
    [SHAPE_REEDS] = {grow_reeds, .variants = 2, SIZE(0.62f, 1, 0.62f), .sink = 0.02f, .room = 0.1f,
        .sway = 0.02f, .sway_lag = 0.1f, .color = 0x88b048, .material = LEAF},
    [SHAPE_GRASS] = {grow_grass, .variants = 2, SIZE(1, 0.42f, 1), .sink = 0.01f, .lean = 0.8f,
        .room = 0.2f, .sway = 0.015f, .color = 0x80a840, .material = {.two_sided = true}},
    [SHAPE_SHRUB] = {grow_shrub, .variants = 2, SIZE(1, 0.62f, 1), .sink = 0.05f, .lean = 0.4f,
        .room = 0.5f, .color = 0x508038, .material = LEAF},
    [SHAPE_MAPLE] = {grow_maple, .variants = 2, SIZE(1, 0.78f, 1), .sink = 0.02f, .room = 0.3f,
        .color = 0xe04a20, .material = {.two_sided = true}},
};
// clang-format on

const ShapeKind *catalog_kind(Shape shape)
{
    return &KINDS[shape];
}

Field catalog_field(Shape shape, int variant)
{
    Random random = random_keyed(0, shape, (uint64_t)variant);
    return KINDS[shape].carve(&random);
}

Mesh catalog_mesh(Shape shape, int variant, const Field *field)
{
    const ShapeKind *kind = &KINDS[shape];
    Random random = random_keyed(1, shape, (uint64_t)variant);
    Sketch sketch = {0};
    if (field) {
        rock_sketch(field, &sketch, &random);
    } else {
        kind->grow(&sketch, &random);
    }
    if (!field && !kind->is_exact) {
        sketch_fit(&sketch, kind->proportions);
    }
    if (!kind->is_exact) {
        crevices_darken(&sketch);
    }
    if (kind->sway > 0.0f) {
        sketch_sway(&sketch, kind->sway, kind->sway_lag);
    }
    return mesh_bake(&sketch);
}
