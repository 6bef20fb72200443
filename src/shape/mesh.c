#include "shape/mesh.h"

#include "shape/levels.h"

static uint32_t normal_pack(vec3s normal)
{
    uint32_t packed = 0;
    for (int axis = 0; axis < 3; axis++) {
        packed |= (uint32_t)(normal.raw[axis] * 511.0f + 512.5f) << (10 * axis);
    }
    return packed;
}

static bool sketch_moves(const Sketch *sketch)
{
    for (int i = 0; i < sketch->vertices.count; i++) {
        const Vertex *vertex = &sketch->vertices.items[i];
        if (v3_length(vertex->swing_sine) + v3_length(vertex->swing_cosine) > 0.0f) {
            return true;
        }
    }
    return false;
}

/* Each place's normal is the sum of its triangles', weighted by their areas. */
static void pose_normals(const Sketch *sketch, const int *welded, PosedVertex *pose)
{
    vec3s *sums = NEW(vec3s, sketch->vertices.count);
    for (int i = 0; i < sketch->indices.count; i += 3) {
        const uint32_t *corners = &sketch->indices.items[i];
        vec3s first = pose[corners[0]].position;
        vec3s face = v3_cross(v3_sub(pose[corners[1]].position, first),
                              v3_sub(pose[corners[2]].position, first));
        for (int k = 0; k < 3; k++) {
            sums[welded[corners[k]]] = v3_add(sums[welded[corners[k]]], face);
        }
    }
    for (int i = 0; i < sketch->vertices.count; i++) {
        vec3s normal = sketch->has_normals ? sketch->vertices.items[i].normal : sums[welded[i]];
        pose[i].normal = normal_pack(v3_length(normal) > 0.0f ? v3_unit(normal) : V3_UP);
    }
    free(sums);
}

static void bake_poses(Mesh *mesh, const Sketch *sketch, const int *welded)
{
    mesh->pose_count = sketch_moves(sketch) ? MESH_POSES : 1;
    mesh->poses = NEW(PosedVertex, mesh->pose_count * mesh->vertex_count);
    mesh->bounds = box_empty();
    for (int p = 0; p < mesh->pose_count; p++) {
        PosedVertex *pose = &mesh->poses[(size_t)p * (size_t)mesh->vertex_count];
        float sine = sin_turns((float)p / MESH_POSES);
        float cosine = cos_turns((float)p / MESH_POSES);
        for (int i = 0; i < mesh->vertex_count; i++) {
            const Vertex *vertex = &sketch->vertices.items[i];
            vec3s swung = v3_step(vertex->position, vertex->swing_sine, sine);
            pose[i].position = v3_step(swung, vertex->swing_cosine, cosine);
            mesh->bounds = box_with(mesh->bounds, pose[i].position);
        }
        pose_normals(sketch, welded, pose);
    }
}

static SurfaceVertex surface_from(const Vertex *vertex, int index)
{
    return (SurfaceVertex){
        .uv = {(int16_t)(vertex->uv.x * INT16_MAX), (int16_t)(vertex->uv.y * INT16_MAX)},
        .paint = paint_pack(vertex->paint, vertex->tinted),
        .open = (uint8_t)byte_from_unit(1.0f - vertex->shade),
        .rough = (uint8_t)byte_from_unit(1.0f - vertex->smooth),
        .thin = (uint8_t)byte_from_unit(vertex->thin),
        .last_level = MESH_MOST_LEVELS,
        .parent = (uint32_t)index,
    };
}

Mesh mesh_bake(Sketch *sketch)
{
    Mesh mesh = {.vertex_count = sketch->vertices.count};
    int *welded = sketch_weld(sketch);
    bake_poses(&mesh, sketch, welded);
    mesh.surfaces = NEW(SurfaceVertex, mesh.vertex_count);
    for (int i = 0; i < mesh.vertex_count; i++) {
        mesh.surfaces[i] = surface_from(&sketch->vertices.items[i], i);
    }
    levels_build(&mesh, sketch, welded);
    free(welded);
    sketch_free(sketch);
    return mesh;
}

void mesh_free(Mesh *mesh)
{
    free(mesh->poses);
    free(mesh->surfaces);
    free(mesh->indices.items);
    *mesh = (Mesh){0};
}
