#include "shape/levels.h"

#include "shape/simplifier.h"

#define FINEST_ERROR (1.0f / 750.0f) /* of the mesh's size */
#define WORTHWHILE_SHARE 0.66f       /* a level keeps at most this share of the triangles */
#define LEAST_AREA 0.72f             /* of each piece */

enum {
    DOUBLINGS = 9,
    PASSES_A_DOUBLING = 3
};

static int root_of(int *joined, int place)
{
    while (joined[place] != place) {
        joined[place] = joined[joined[place]];
        place = joined[place];
    }
    return place;
}

static void measure_pieces(Simplifier *simplifier)
{
    const Sketch *sketch = simplifier->sketch;
    for (int i = 0; i < sketch->indices.count; i += 3) {
        Piece *piece =
            &simplifier->pieces.items[simplifier->fates.items[sketch->indices.items[i]].piece];
        piece->area += v3_length(sketch_triangle_area(sketch, i));
        piece->least_area = LEAST_AREA * piece->area;
    }
}

static Simplifier simplifier_create(Sketch *sketch)
{
    Simplifier simplifier = {.sketch = sketch};
    ARRAY_RESERVE(&simplifier.fates, sketch->vertices.count);
    ARRAY_RESERVE(&simplifier.pieces, 1);
    int *places = sketch_weld(sketch);
    int *joined = sketch_weld(sketch);
    for (int i = 0; i < sketch->indices.count; i++) {
        int a = root_of(joined, (int)sketch->indices.items[i]);
        int b = root_of(joined, (int)sketch->indices.items[i - i % 3]);
        joined[maxi(a, b)] = mini(a, b);
    }
    for (int i = 0; i < sketch->vertices.count; i++) {
        int root = root_of(joined, i);
        int piece = root == i ? simplifier.pieces.count : simplifier.fates.items[root].piece;
        if (root == i) {
            ARRAY_PUSH(&simplifier.pieces, (Piece){0});
        }
        ARRAY_PUSH(&simplifier.fates,
                   (VertexFate){.place = places[i], .piece = piece, .moved_to = i, .heir = -1});
    }
    free(places);
    free(joined);
    measure_pieces(&simplifier);
    return simplifier;
}

/* Follows the latest moves, and drops the triangles that vanished. */
static void apply_moves(Simplifier *simplifier)
{
    Sketch *sketch = simplifier->sketch;
    const VertexFate *fates = simplifier->fates.items;
    int count = sketch->indices.count;
    sketch->indices.count = 0;
    for (int i = 0; i < count; i += 3) {
        const uint32_t *corners = &sketch->indices.items[i];
        sketch_triangle(sketch, fates[corners[0]].moved_to, fates[corners[1]].moved_to,
                        fates[corners[2]].moved_to);
    }
}

/* A vertex whose triangles have all vanished is no longer moved itself, and follows its place. */
static int last_heir(const VertexFate *fates, int vertex)
{
    for (;;) {
        int next = fates[vertex].moved_to != vertex ? fates[vertex].moved_to
                                                    : fates[fates[vertex].place].heir;
        if (next < 0) {
            return vertex;
        }
        vertex = next;
    }
}

static void add_level(Mesh *mesh, const Simplifier *simplifier, float error)
{
    const Sketch *sketch = simplifier->sketch;
    const VertexFate *fates = simplifier->fates.items;
    for (int i = 0; i < sketch->vertices.count; i++) {
        if (i == mesh->surfaces.count) {
            ARRAY_PUSH(&mesh->surfaces,
                       (SurfaceVertex){.last_level = MESH_MOST_LEVELS, .parent = (uint32_t)i});
        }
        int parent = last_heir(fates, i);
        SurfaceVertex *surface = &mesh->surfaces.items[i];
        if (parent != i && surface->last_level == MESH_MOST_LEVELS) {
            surface->last_level = (uint8_t)(mesh->level_count - 1);
            surface->parent = (uint32_t)parent;
        }
    }
    mesh->levels[mesh->level_count++] = (MeshLevel){
        .first_index = mesh->indices.count,
        .index_count = sketch->indices.count,
        .error = error,
    };
    for (int i = 0; i < sketch->indices.count; i++) {
        ARRAY_PUSH(&mesh->indices, sketch->indices.items[i]);
    }
}

void levels_build(Mesh *mesh, Sketch *sketch)
{
    Simplifier simplifier = simplifier_create(sketch);
    add_level(mesh, &simplifier, 0.0f);
    float limit = v3_largest(box_size(sketch_bounds(sketch))) * FINEST_ERROR;
    for (int doubling = 0; doubling < DOUBLINGS && mesh->level_count < MESH_MOST_LEVELS;
         doubling++) {
        for (int pass = 0; pass < PASSES_A_DOUBLING; pass++) {
            collapse_edges(&simplifier, pass == 0 ? 0.7f * limit : limit);
            apply_moves(&simplifier);
        }
        prune_pieces(&simplifier, limit);
        apply_moves(&simplifier);
        float before = (float)mesh->levels[mesh->level_count - 1].index_count;
        if ((float)sketch->indices.count <= WORTHWHILE_SHARE * before) {
            /* Corners show on a large, smooth outline long before they do on a small one. */
            float fineness = 1.0f - (float)doubling / DOUBLINGS;
            add_level(mesh, &simplifier, limit * (1.0f + sketch->fussiness * square(fineness)));
        }
        limit *= 2.0f;
    }
    /* Vertices added since the last level are of no use. */
    sketch->vertices.count = mesh->surfaces.count;
    free(simplifier.fates.items);
    free(simplifier.pieces.items);
    free(simplifier.first.items);
    free(simplifier.corners.items);
}
