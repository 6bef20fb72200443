/* A sketch on its way to coarser levels. A "place" is a position, named by the first vertex there:
 * seams and hard edges have several vertices at one place, and all must move together. A "piece" is
 * a connected part, such as one leaf or twig. */
#pragma once

#include "shape/sketch.h"

typedef struct {
    int place;
    int piece;
    int moved_to; /* itself while it stays */
    int heir;     /* of a place that has moved: a vertex at its new place; else -1 */
    float error;  /* how far the surface that this place stands for has strayed */
    bool locked;  /* for the rest of this pass */
} VertexFate;

typedef struct {
    float area;
    float least_area; /* collapsing must leave this much, or leaves and twigs would vanish */
} Piece;

typedef struct {
    Sketch *sketch;
    ARRAY(VertexFate) fates;
    ARRAY(Piece) pieces;
    ARRAY(int) first;   /* by place: where its corners start in `corners` */
    ARRAY(int) corners; /* positions in the index list, grouped by place */
} Simplifier;

/* Each only sets `moved_to`, and leaves the triangles to the caller. */

/* Moves vertices onto their neighbours where that strays by less than `limit`. */
void collapse_edges(Simplifier *simplifier, float limit);

/* Where many pieces are thinner than `limit`, drops every second one and widens the others to cover
 * as much (Cook and others, "Stochastic simplification of aggregate detail", 2007). Where there are
 * only a few, drops those too small to see. */
void prune_pieces(Simplifier *simplifier, float limit);

static inline vec3s simplifier_position(const Simplifier *simplifier, int vertex)
{
    return simplifier->sketch->vertices.items[vertex].position;
}
