#include "shape/field.h"

#include "base/parallel.h"

typedef struct {
    Field *field;
    FieldFunction *function;
    const void *context;
} Sampling;

static int sample_index(const Field *field, int x, int y, int z)
{
    return (z * field->side + y) * field->side + x;
}

static vec3s sample_point(const Field *field, vec3s cell)
{
    return v3_sub(v3_scale(cell, 1.0f / (float)(field->side - 1)), v3_all(0.5f));
}

static void sample_slices(void *context, int first, int end)
{
    const Sampling *sampling = context;
    Field *field = sampling->field;
    float wall = 0.5f - 0.5f / (float)field->side;
    for (int z = first; z < end; z++) {
        for (int y = 0; y < field->side; y++) {
            for (int x = 0; x < field->side; x++) {
                vec3s point = sample_point(field, v3((float)x, (float)y, (float)z));
                float past_wall = v3_largest(glms_vec3_abs(point)) - wall;
                float distance = sampling->function(sampling->context, point);
                field->samples[sample_index(field, x, y, z)] = maxf(distance, past_wall);
            }
        }
    }
}

Field field_sample(int side, FieldFunction *function, const void *context)
{
    Field field = {side, NEW(float, side *side *side)};
    parallel_for(side, 4, sample_slices, &(Sampling){&field, function, context});
    return field;
}

float field_at(const Field *field, vec3s point)
{
    vec3s inside = box_clamp(box_around(v3_all(0.0f), v3_all(0.5f)), point);
    int cell[3];
    vec3s within;
    for (int axis = 0; axis < 3; axis++) {
        float place = (inside.raw[axis] + 0.5f) * (float)(field->side - 1);
        cell[axis] = mini((int)place, field->side - 2);
        within.raw[axis] = place - (float)cell[axis];
    }
    float layers[2];
    for (int k = 0; k < 2; k++) {
        const float *low = &field->samples[sample_index(field, cell[0], cell[1], cell[2] + k)];
        const float *high = low + field->side;
        layers[k] =
            mixf(mixf(low[0], low[1], within.x), mixf(high[0], high[1], within.x), within.y);
    }
    return mixf(layers[0], layers[1], within.z) + v3_distance(point, inside);
}

vec3s field_gradient(const Field *field, vec3s point)
{
    float step = 0.7f / (float)field->side;
    vec3s gradient;
    for (int axis = 0; axis < 3; axis++) {
        vec3s offset = v3_all(0.0f);
        offset.raw[axis] = step;
        float rise =
            field_at(field, v3_add(point, offset)) - field_at(field, v3_sub(point, offset));
        gradient.raw[axis] = rise / (2.0f * step);
    }
    return gradient;
}

static vec3s corner_offset(int corner)
{
    return v3((float)(corner & 1), (float)(corner >> 1 & 1), (float)(corner >> 2));
}

/* The mean of the places where the surface cuts the cell's edges. Returns how many it cuts. */
static int cell_crossing(const Field *field, int x, int y, int z, vec3s *mean)
{
    float values[8];
    int inside = 0;
    for (int corner = 0; corner < 8; corner++) {
        int index = sample_index(field, x + (corner & 1), y + (corner >> 1 & 1), z + (corner >> 2));
        values[corner] = field->samples[index];
        inside += values[corner] < 0.0f;
    }
    if (inside == 0 || inside == 8) {
        return 0;
    }
    vec3s sum = v3_all(0.0f);
    int cuts = 0;
    for (int from = 0; from < 8; from++) {
        for (int axis = 0; axis < 3; axis++) {
            int to = from | 1 << axis;
            if ((values[from] < 0.0f) != (values[to] < 0.0f)) {
                float share = values[from] / (values[from] - values[to]);
                sum = v3_add(sum, v3_mix(corner_offset(from), corner_offset(to), share));
                cuts++;
            }
        }
    }
    *mean = sample_point(field, v3_step(v3((float)x, (float)y, (float)z), sum, 1.0f / (float)cuts));
    return cuts;
}

/* Each cut edge that leaves this sample joins the vertices of the four cells round it. */
static void join_cells(const Field *field, const int *vertices, int index, Sketch *sketch)
{
    int strides[3] = {1, field->side, field->side * field->side};
    bool is_inside = field->samples[index] < 0.0f;
    for (int axis = 0; axis < 3; axis++) {
        if (is_inside == (field->samples[index + strides[axis]] < 0.0f)) {
            continue;
        }
        int u = strides[(axis + (is_inside ? 1 : 2)) % 3];
        int v = strides[(axis + (is_inside ? 2 : 1)) % 3];
        sketch_triangle(sketch, vertices[index], vertices[index - u], vertices[index - u - v]);
        sketch_triangle(sketch, vertices[index], vertices[index - u - v], vertices[index - v]);
    }
}

void field_surface(const Field *field, Sketch *sketch)
{
    int *vertices = NEW(int, field->side * field->side * field->side);
    for (int z = 0; z + 1 < field->side; z++) {
        for (int y = 0; y + 1 < field->side; y++) {
            for (int x = 0; x + 1 < field->side; x++) {
                vec3s position;
                if (cell_crossing(field, x, y, z, &position) > 0) {
                    int index = sample_index(field, x, y, z);
                    vertices[index] = sketch_vertex(sketch, vertex_at(position));
                    join_cells(field, vertices, index, sketch);
                }
            }
        }
    }
    free(vertices);
}

void field_free(Field *field)
{
    free(field->samples);
    *field = (Field){0};
}
