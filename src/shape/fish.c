#include "shape/fish.h"

#define WAVES_ALONG_BODY 0.9f
#define FIN_FLUTTER 0.16f /* of a paired fin's length */

/* The sideways reach of the swimming wave, in lengths: least behind the head, and 0.1 at the tail,
 * which so sweeps a fifth of the length. */
static float wave_reach(float from_snout)
{
    return 0.018f - 0.075f * from_snout + 0.157f * square(from_snout);
}

static Vertex part_vertex(const Species *species, int part, float along, float across, float side)
{
    Vertex vertex = vertex_at(anatomy_point(species, part, along, across));
    vertex.uv = anatomy_uv(part, along, across);
    if (part >= PART_TAIL) {
        vertex.thin = species->fleshy_fins ? 0.0f : 0.4f + 0.6f * across;
    }
    /* Patches keep to the body, and fade toward its belly. */
    vertex.smooth = part == PART_BODY ? smoothstep(0.45f, 0.8f, across) : 1.0f;
    if (part >= PART_FIRST_FIN && anatomy_is_paired(species, part) && !species->fleshy_fins) {
        float reach = v3_distance(vertex.position, anatomy_point(species, part, along, 0.0f));
        vec3s stroke = v3(side * FIN_FLUTTER * reach, 0.0f, -0.7f * FIN_FLUTTER * reach);
        vertex_swing(&vertex, stroke, 0.25f * (side + along));
    }
    vertex.position.x *= side;
    vertex.uv.y *= side;
    float from_snout = vertex.position.z + 0.5f;
    vertex_swing(&vertex, v3(wave_reach(from_snout), 0.0f, 0.0f), WAVES_ALONG_BODY * from_snout);
    return vertex;
}

static void add_part(Sketch *sketch, const Species *species, int part, float side)
{
    int columns = part == PART_BODY ? 32 : 17;
    int rows = part == PART_BODY ? 11 : 4;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            float along = (float)column / (float)(columns - 1);
            /* The left side runs backward, so that it too faces out. */
            along = side > 0.0f ? along : (float)(columns - 1 - column) / (float)(columns - 1);
            /* The head curves most, and gets most of the rings. */
            along = part == PART_BODY ? along * mixf(along, 1.0f, 0.15f + 0.85f * along) : along;
            float across = (float)row / (float)(rows - 1);
            sketch_vertex(sketch, part_vertex(species, part, along, across, side));
        }
    }
    sketch_loft(sketch, columns, rows, false);
}

Mesh fish_mesh(const Species *species)
{
    Sketch sketch = {.fussiness = 4.0f};
    for (int part = 0; part < anatomy_part_count(species); part++) {
        add_part(&sketch, species, part, 1.0f);
        if (anatomy_is_paired(species, part)) {
            add_part(&sketch, species, part, -1.0f);
        }
    }
    return mesh_bake(&sketch);
}

Material fish_material(const Species *species, int skin)
{
    Material material = {
        .gloss = 0.45f, .mirror = species->mirror, .skin = skin, .two_sided = true};
    for (int i = 0; i < species->patches.count; i++) {
        material.patch_colors[i] = species->patches.items[i].color;
        material.patch_covers[i] = species->patches.items[i].cover;
    }
    return material;
}
