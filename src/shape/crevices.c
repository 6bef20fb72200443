/* The shape becomes a fog, as dense in each voxel as the surface in it is large. Rays from each
 * vertex then lose light in it. */
#include "shape/crevices.h"

enum {
    VOXELS = 28,
    RAYS = 9,
    STEPS = 9,
    FIRST_STEP = 2 /* nearer voxels hold the vertex's own surface */
};

static int voxel_at(vec3s point)
{
    int index = 0;
    for (int axis = 0; axis < 3; axis++) {
        int cell = floor_to_int((point.raw[axis] + 0.5f) * VOXELS);
        if (cell < 0 || cell >= VOXELS) {
            return -1;
        }
        index = index * VOXELS + cell;
    }
    return index;
}

static float *fog_from(const Sketch *sketch)
{
    float *fog = NEW(float, VOXELS *VOXELS *VOXELS);
    for (int i = 0; i < sketch->indices.count; i += 3) {
        vec3s corners[3];
        for (int k = 0; k < 3; k++) {
            corners[k] = sketch->vertices.items[sketch->indices.items[i + k]].position;
        }
        float area = v3_length(triangle_area(corners[0], corners[1], corners[2]));
        vec3s middle = v3_scale(v3_add(corners[0], v3_add(corners[1], corners[2])), 1.0f / 3.0f);
        for (int k = 0; k < 3; k++) {
            int voxel = voxel_at(v3_mix(middle, corners[k], 0.5f));
            if (voxel >= 0) {
                fog[voxel] += area * (VOXELS * VOXELS / 3.0f);
            }
        }
    }
    return fog;
}

static float light_along(const float *fog, vec3s from, vec3s direction)
{
    float light = 1.0f;
    for (int step = FIRST_STEP; step < FIRST_STEP + STEPS; step++) {
        int voxel = voxel_at(v3_step(from, direction, (float)step / VOXELS));
        if (voxel < 0) {
            break;
        }
        light *= maxf(1.0f - 0.55f * fog[voxel], 0.0f);
    }
    return light;
}

void crevices_darken(Sketch *sketch)
{
    vec3s rays[RAYS];
    for (int ray = 0; ray < RAYS; ray++) {
        float rise = ((float)ray + 0.5f) / RAYS;
        rays[ray] = v3_scale(v3_heading(0.382f * (float)ray), sqrtf(1.0f - square(rise)));
        rays[ray].y = rise;
    }
    float *fog = fog_from(sketch);
    for (int i = 0; i < sketch->vertices.count; i++) {
        Vertex *vertex = &sketch->vertices.items[i];
        float light = 0.0f;
        for (int ray = 0; ray < RAYS; ray++) {
            light += light_along(fog, vertex->position, rays[ray]) / RAYS;
        }
        /* An open upright wall sees half of the sky; lighting accounts for that already. */
        vertex->shade = 1.0f - (1.0f - vertex->shade) * smoothstep(-0.15f, 0.75f, light);
    }
    free(fog);
}
