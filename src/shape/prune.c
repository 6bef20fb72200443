#include "shape/simplifier.h"

#define THIN_WIDTHS 0.55f /* a piece is thin below this many limits across */
#define SPECK_AREAS 3.0f  /* and too small to see below this many square limits */
#define MOST_LENGTHENING 1.41421f

enum {
    MANY_PIECES = 14
};

typedef enum {
    KEEP,
    WIDEN,
    DROP
} Verdict;

typedef struct {
    Box bounds;
    int ends[2];  /* two vertices about as far apart as any */
    vec3s facing; /* its triangles' areas, summed as vectors: zero for a closed piece */
    bool is_drawn;
    Verdict verdict;
} Outline;

static void reach_for_end(const Simplifier *simplifier, Outline *outline, int end, int vertex)
{
    vec3s other = simplifier_position(simplifier, outline->ends[1 - end]);
    if (v3_distance(other, simplifier_position(simplifier, vertex)) >
        v3_distance(other, simplifier_position(simplifier, outline->ends[end]))) {
        outline->ends[end] = vertex;
    }
}

static Outline *find_outlines(const Simplifier *simplifier)
{
    const Sketch *sketch = simplifier->sketch;
    Outline *outlines = NEW(Outline, simplifier->pieces.count);
    for (int end = 0; end < 2; end++) {
        for (int i = 0; i < sketch->indices.count; i++) {
            int vertex = (int)sketch->indices.items[i];
            Outline *outline = &outlines[simplifier->fates.items[vertex].piece];
            if (!outline->is_drawn) {
                *outline = (Outline){box_empty(), {vertex, vertex}, .is_drawn = true};
            }
            outline->bounds = box_with(outline->bounds, simplifier_position(simplifier, vertex));
            reach_for_end(simplifier, outline, end, vertex);
            if (end == 0 && i % 3 == 0) {
                outline->facing = v3_add(outline->facing, sketch_triangle_area(sketch, i));
            }
        }
    }
    return outlines;
}

static vec3s long_axis(const Simplifier *simplifier, const Outline *outline)
{
    return v3_sub(simplifier_position(simplifier, outline->ends[1]),
                  simplifier_position(simplifier, outline->ends[0]));
}

static bool is_thin(const Simplifier *simplifier, const Outline *outlines, int piece, float limit)
{
    /* A sheet shows all of its area, and a tube about a third. */
    const Outline *outline = &outlines[piece];
    float shown = maxf(v3_length(outline->facing), simplifier->pieces.items[piece].area / PI);
    return outline->is_drawn &&
           shown < THIN_WIDTHS * limit * v3_length(long_axis(simplifier, outline));
}

static void pass_verdicts(Simplifier *simplifier, Outline *outlines, float limit)
{
    Piece *pieces = simplifier->pieces.items;
    int thin = 0;
    int largest = 0;
    for (int i = 0; i < simplifier->pieces.count; i++) {
        thin += is_thin(simplifier, outlines, i, limit);
        largest = pieces[i].area > pieces[largest].area ? i : largest;
    }
    for (int i = 0, rank = 0; i < simplifier->pieces.count; i++) {
        if (i == largest || !is_thin(simplifier, outlines, i, limit)) {
            continue;
        }
        if (thin >= MANY_PIECES) {
            outlines[i].verdict = rank++ % 2 ? DROP : WIDEN;
        } else if (pieces[i].area < SPECK_AREAS * square(limit)) {
            outlines[i].verdict = DROP;
        }
        if (outlines[i].verdict == WIDEN) {
            pieces[i] = (Piece){2.0f * pieces[i].area, 2.0f * pieces[i].least_area};
        }
    }
}

/* Doubles a piece's area: a long one by its width, and a short one all round. */
static vec3s widened(const Simplifier *simplifier, const Outline *outline, vec3s position,
                     float limit)
{
    vec3s axis = long_axis(simplifier, outline);
    float lengthening = minf(1.0f + 1.5f * limit / v3_length(axis), MOST_LENGTHENING);
    axis = v3_unit(axis);
    vec3s offset = v3_sub(position, box_center(outline->bounds));
    vec3s along = v3_scale(axis, v3_dot(offset, axis));
    vec3s across = v3_sub(offset, along);
    return v3_step(v3_step(box_center(outline->bounds), along, lengthening), across,
                   2.0f / lengthening);
}

void prune_pieces(Simplifier *simplifier, float limit)
{
    Sketch *sketch = simplifier->sketch;
    Outline *outlines = find_outlines(simplifier);
    pass_verdicts(simplifier, outlines, limit);
    Box bounds = sketch_bounds(sketch);
    for (int i = 0; i < sketch->indices.count; i++) {
        int vertex = (int)sketch->indices.items[i];
        VertexFate fate = simplifier->fates.items[vertex];
        const Outline *outline = &outlines[fate.piece];
        if (outline->verdict == DROP) {
            simplifier->fates.items[vertex].moved_to = outline->ends[0];
            if (fate.place != simplifier->fates.items[outline->ends[0]].place) {
                simplifier->fates.items[fate.place].heir = outline->ends[0];
            }
        } else if (outline->verdict == WIDEN && fate.moved_to == vertex) {
            Vertex copy = sketch->vertices.items[vertex];
            copy.position = box_clamp(bounds, widened(simplifier, outline, copy.position, limit));
            int added = sketch_vertex(sketch, copy);
            VertexFate *old_place = &simplifier->fates.items[fate.place];
            old_place->heir = old_place->heir < 0 ? added : old_place->heir;
            VertexFate fresh = {old_place->heir, fate.piece, added, -1, fate.error, false};
            ARRAY_PUSH(&simplifier->fates, fresh);
            simplifier->fates.items[vertex].moved_to = added;
        }
    }
    free(outlines);
}
