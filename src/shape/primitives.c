#include "base/noise.h"
#include "shape/generators.h"

void grow_sphere(Sketch *sketch, Random *random)
{
    (void)random;
    sketch_ball(sketch, (Knot){vertex_at(v3_all(0.0f)), 0.5f}, 96);
    sketch->fussiness = 12.0f;
}

static void add_face(Sketch *sketch, int axis, float side)
{
    for (int corner = 0; corner < 4; corner++) {
        Vertex vertex = vertex_at(v3_all(0.0f));
        vertex.normal.raw[axis] = side;
        vertex.position.raw[axis] = 0.5f * side;
        vertex.position.raw[(axis + 1) % 3] = ((float)(corner & 1) - 0.5f) * side;
        vertex.position.raw[(axis + 2) % 3] = (float)(corner >> 1) - 0.5f;
        sketch_vertex(sketch, vertex);
    }
    sketch_loft(sketch, 2, 2, false);
}

void grow_box(Sketch *sketch, Random *random)
{
    (void)random;
    for (int axis = 0; axis < 3; axis++) {
        add_face(sketch, axis, -1.0f);
        add_face(sketch, axis, 1.0f);
    }
    sketch->has_normals = true;
}

void grow_pebble(Sketch *sketch, Random *random)
{
    uint32_t seed = random_bits(random);
    sketch_ball(sketch, (Knot){vertex_at(v3_all(0.0f)), 1.0f}, 20);
    for (int i = 0; i < sketch->vertices.count; i++) {
        Vertex *vertex = &sketch->vertices.items[i];
        float swell = 1.0f + 0.3f * noise_at(v3_scale(vertex->position, 0.8f), seed);
        vertex->shade = smoothstep(0.3f, -0.7f, vertex->position.y);
        vertex->position = v3_step(v3(0.0f, 0.7f, 0.0f), vertex->position, swell);
    }
}
