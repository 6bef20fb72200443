/* A Sketch is a mesh while a generator works on it, with the few moves that all generators share.
 * Triangles are anticlockwise from outside. mesh_bake() turns a Sketch into a Mesh. */
#pragma once

#include "base/color.h"
#include "base/memory.h"

typedef struct {
    vec3s position;
    vec3s normal; /* only where the sketch `has_normals` */
    vec2s uv;
    vec3s paint;  /* sRGB */
    float tinted; /* how much the instance's colour multiplies the paint */
    float shade;  /* 0 in the open, 1 in a closed crevice */
    float smooth; /* 1 hides the material's grain and bands */
    float thin;   /* how much light comes through */
    /* At phase p, in turns, the vertex moves by swing_sine sin(p) + swing_cosine cos(p). */
    vec3s swing_sine;
    vec3s swing_cosine;
} Vertex;

typedef struct {
    ARRAY(Vertex) vertices;
    ARRAY(uint32_t) indices;
    bool has_normals;  /* else they follow from the triangles, smoothly */
    bool keeps_border; /* no detail level moves the open edges, since neighbours meet there */
    float fussiness;   /* above 0, it keeps its finer levels to that many times farther again */
} Sketch;

/* A place on a path that is swept. */
typedef struct {
    Vertex vertex;
    float radius;
} Knot;

/* A white vertex that takes the instance's colour. */
static inline Vertex vertex_at(vec3s position)
{
    return (Vertex){.position = position, .paint = v3_all(1.0f), .tinted = 1.0f};
}

/* Adds a swing of `reach` each way that peaks `lag` turns late. */
void vertex_swing(Vertex *vertex, vec3s reach, float lag);

/* Returns the new vertex's index. */
int sketch_vertex(Sketch *sketch, Vertex vertex);
void sketch_triangle(Sketch *sketch, int a, int b, int c);

/* Joins the last columns × rows vertices, added row by row, into a sheet or, if `closed`, a tube.
 * It faces the side from which columns run right and rows run up. */
void sketch_loft(Sketch *sketch, int columns, int rows, bool closed);

/* Sweeps a circle along a path. A radius of 0 closes an end. */
void sketch_tube(Sketch *sketch, const Knot *knots, int count, int sides);

/* Sweeps a strip along a path, as wide as `across` allows. `fold` lifts its edges from its midrib
 * by that share of the radius; with 0 it has no midrib. */
void sketch_ribbon(Sketch *sketch, const Knot *knots, int count, vec3s across, float fold);

/* A ball of latitude and longitude lines. */
void sketch_ball(Sketch *sketch, Knot center, int sides);

/* Stretches a shape that stands at the origin to `size`, and stands it on the unit cube's floor. */
void sketch_fit(Sketch *sketch, vec3s size);

/* Lets the current, which runs along x, move a fitted shape by `reach` at its top. The motion takes
 * `lag` turns to travel up it. */
void sketch_sway(Sketch *sketch, float reach, float lag);

/* Of the triangle whose indices start at `first`; see triangle_area(). */
vec3s sketch_triangle_area(const Sketch *sketch, int first);

Box sketch_bounds(const Sketch *sketch);

/* For each vertex, the first that lies at the same place. The caller frees it. */
int *sketch_weld(const Sketch *sketch);

void sketch_free(Sketch *sketch);
