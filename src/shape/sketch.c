#include "shape/sketch.h"

#include "base/random.h"

void vertex_swing(Vertex *vertex, vec3s reach, float lag)
{
    vertex->swing_sine = v3_step(vertex->swing_sine, reach, cos_turns(lag));
    vertex->swing_cosine = v3_step(vertex->swing_cosine, reach, -sin_turns(lag));
}

int sketch_vertex(Sketch *sketch, Vertex vertex)
{
    ARRAY_PUSH(&sketch->vertices, vertex);
    return sketch->vertices.count - 1;
}

static bool same_place(const Sketch *sketch, int a, int b)
{
    return glms_vec3_eqv(sketch->vertices.items[a].position, sketch->vertices.items[b].position);
}

void sketch_triangle(Sketch *sketch, int a, int b, int c)
{
    if (same_place(sketch, a, b) || same_place(sketch, b, c) || same_place(sketch, c, a)) {
        return;
    }
    ARRAY_PUSH(&sketch->indices, (uint32_t)a);
    ARRAY_PUSH(&sketch->indices, (uint32_t)b);
    ARRAY_PUSH(&sketch->indices, (uint32_t)c);
}

void sketch_loft(Sketch *sketch, int columns, int rows, bool closed)
{
    int first = sketch->vertices.count - columns * rows;
    for (int row = 0; row + 1 < rows; row++) {
        for (int column = 0; column < (closed ? columns : columns - 1); column++) {
            int left = first + row * columns + column;
            int right = first + row * columns + (column + 1) % columns;
            sketch_triangle(sketch, left, right, right + columns);
            sketch_triangle(sketch, left, right + columns, left + columns);
        }
    }
}

static vec3s path_tangent(const Knot *knots, int count, int i)
{
    vec3s before = knots[maxi(i - 1, 0)].vertex.position;
    vec3s after = knots[mini(i + 1, count - 1)].vertex.position;
    return v3_unit(v3_sub(after, before));
}

/* The part of `direction` that is square to `tangent`. */
static vec3s square_to(vec3s tangent, vec3s direction)
{
    return v3_unit(v3_step(direction, tangent, -v3_dot(direction, tangent)));
}

static void add_ring(Sketch *sketch, Knot knot, vec3s axis, vec3s across, int sides)
{
    vec3s other = v3_cross(axis, across);
    for (int side = 0; side < sides; side++) {
        float turns = (float)side / (float)sides;
        vec3s out = v3_step(v3_scale(across, cos_turns(turns)), other, sin_turns(turns));
        Vertex vertex = knot.vertex;
        vertex.position = v3_step(vertex.position, out, knot.radius);
        sketch_vertex(sketch, vertex);
    }
}

void sketch_tube(Sketch *sketch, const Knot *knots, int count, int sides)
{
    vec3s axis = path_tangent(knots, count, 0);
    vec3s across = basis_facing(axis).right;
    for (int i = 0; i < count; i++) {
        /* A path may double back, as inside a hollow tube; its rings must not turn over. */
        vec3s tangent = path_tangent(knots, count, i);
        if (v3_length(tangent) > 0.0f) {
            axis = v3_dot(tangent, axis) < 0.0f ? v3_scale(tangent, -1.0f) : tangent;
        }
        across = square_to(axis, across);
        add_ring(sketch, knots[i], axis, across, sides);
    }
    sketch_loft(sketch, sides, count, true);
}

void sketch_ribbon(Sketch *sketch, const Knot *knots, int count, vec3s across, float fold)
{
    int step = fold != 0.0f ? 1 : 2;
    for (int i = 0; i < count; i++) {
        vec3s tangent = path_tangent(knots, count, i);
        across = square_to(tangent, across);
        vec3s face = v3_cross(across, tangent);
        for (int side = -1; side <= 1; side += step) {
            Vertex vertex = knots[i].vertex;
            vec3s out = v3_step(v3_scale(across, (float)side), face, (float)abs(side) * fold);
            vertex.position = v3_step(vertex.position, out, knots[i].radius);
            vertex.paint = v3_scale(vertex.paint, side == 0 ? 0.86f : 1.0f);
            sketch_vertex(sketch, vertex);
        }
    }
    sketch_loft(sketch, 4 - step, count, false);
}

void sketch_ball(Sketch *sketch, Knot center, int sides)
{
    int bands = sides / 2;
    for (int band = 0; band <= bands; band++) {
        float turns = 0.5f * (float)band / (float)bands;
        Knot ring = center;
        ring.vertex.position.y -= center.radius * cos_turns(turns);
        ring.radius = center.radius * sin_turns(turns);
        add_ring(sketch, ring, V3_UP, v3(1.0f, 0.0f, 0.0f), sides);
    }
    sketch_loft(sketch, sides, bands + 1, true);
}

vec3s sketch_triangle_area(const Sketch *sketch, int first)
{
    const Vertex *vertices = sketch->vertices.items;
    const uint32_t *corners = &sketch->indices.items[first];
    return triangle_area(vertices[corners[0]].position, vertices[corners[1]].position,
                         vertices[corners[2]].position);
}

Box sketch_bounds(const Sketch *sketch)
{
    Box bounds = box_empty();
    for (int i = 0; i < sketch->vertices.count; i++) {
        bounds = box_with(bounds, sketch->vertices.items[i].position);
    }
    return bounds;
}

void sketch_fit(Sketch *sketch, vec3s size)
{
    Box bounds = sketch_bounds(sketch);
    vec3s reach = v3_max(bounds.high, v3_scale(bounds.low, -1.0f));
    vec3s scale = v3_div(size, v3(2.0f * reach.x, bounds.high.y, 2.0f * reach.z));
    for (int i = 0; i < sketch->vertices.count; i++) {
        Vertex *vertex = &sketch->vertices.items[i];
        vertex->position = v3_sub(v3_mul(vertex->position, scale), v3(0.0f, 0.5f, 0.0f));
        vertex->swing_sine = v3_mul(vertex->swing_sine, scale);
        vertex->swing_cosine = v3_mul(vertex->swing_cosine, scale);
    }
}

void sketch_sway(Sketch *sketch, float reach, float lag)
{
    float top = sketch_bounds(sketch).high.y + 0.5f;
    for (int i = 0; i < sketch->vertices.count; i++) {
        Vertex *vertex = &sketch->vertices.items[i];
        float rise = saturate((vertex->position.y + 0.5f) / top);
        float distance = reach * rise * sqrtf(rise);
        float late = lag * rise + 0.25f * vertex->position.x;
        vertex_swing(vertex, v3(distance, 0.0f, 0.0f), late);
        vertex_swing(vertex, v3(0.0f, 0.0f, 0.3f * distance), late + 0.25f);
    }
}

int *sketch_weld(const Sketch *sketch)
{
    int count = sketch->vertices.count;
    size_t slot_count = 2 * (size_t)count + 1;
    int *slots = NEW(int, slot_count); /* a vertex's index plus one */
    int *firsts = NEW(int, count);
    for (int i = 0; i < count; i++) {
        /* Adding zero turns -0 into 0, so that equal places hash alike. */
        vec3s place = v3_add(sketch->vertices.items[i].position, v3_all(0.0f));
        size_t slot = hash_words(0, place.raw, 3) % slot_count;
        while (slots[slot] && !same_place(sketch, slots[slot] - 1, i)) {
            slot = (slot + 1) % slot_count;
        }
        slots[slot] = slots[slot] ? slots[slot] : i + 1;
        firsts[i] = slots[slot] - 1;
    }
    free(slots);
    return firsts;
}

void sketch_free(Sketch *sketch)
{
    free(sketch->vertices.items);
    free(sketch->indices.items);
    *sketch = (Sketch){0};
}
