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

/* Each place's normal is the sum of its triangles', weighted by their areas, in the finest level
 * that has it. */
static void pose_normals(const Mesh *mesh, const Sketch *sketch, const int *welded,
                         PosedVertex *pose)
{
    vec3s *sums = NEW(vec3s, mesh->vertex_count);
    int *finest = NEW(int, mesh->vertex_count); /* the level, counted from 1 */
    for (int level = 1; level <= mesh->level_count; level++) {
        MeshLevel range = mesh->levels[level - 1];
        for (int i = 0; i < range.index_count; i += 3) {
            const uint32_t *corners = &mesh->indices.items[range.first_index + i];
            vec3s area = triangle_area(pose[corners[0]].position, pose[corners[1]].position,
                                       pose[corners[2]].position);
            for (int k = 0; k < 3; k++) {
                int place = welded[corners[k]];
                finest[place] = finest[place] ? finest[place] : level;
                sums[place] = v3_step(sums[place], area, (float)(finest[place] == level));
            }
        }
    }
    for (int i = 0; i < mesh->vertex_count; i++) {
        vec3s normal = sketch->has_normals ? sketch->vertices.items[i].normal : sums[welded[i]];
        pose[i].normal = normal_pack(v3_length(normal) > 0.0f ? v3_unit(normal) : V3_UP);
    }
    free(sums);
    free(finest);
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
        pose_normals(mesh, sketch, welded, pose);
    }
}

static void paint_surface(SurfaceVertex *surface, const Vertex *vertex)
{
    surface->uv[0] = (int16_t)(vertex->uv.x * INT16_MAX);
    surface->uv[1] = (int16_t)(vertex->uv.y * INT16_MAX);
    surface->paint = paint_pack(vertex->paint, vertex->tinted);
    surface->open = (uint8_t)byte_from_unit(1.0f - vertex->shade);
    surface->rough = (uint8_t)byte_from_unit(1.0f - vertex->smooth);
    surface->thin = (uint8_t)byte_from_unit(vertex->thin);
}

Mesh mesh_bake(Sketch *sketch)
{
    Mesh mesh = {0};
    levels_build(&mesh, sketch);
    mesh.vertex_count = sketch->vertices.count;
    for (int i = 0; i < mesh.vertex_count; i++) {
        paint_surface(&mesh.surfaces.items[i], &sketch->vertices.items[i]);
    }
    int *welded = sketch_weld(sketch);
    bake_poses(&mesh, sketch, welded);
    free(welded);
    sketch_free(sketch);
    return mesh;
}

void mesh_free(Mesh *mesh)
{
    free(mesh->poses);
    free(mesh->surfaces.items);
    free(mesh->indices.items);
    *mesh = (Mesh){0};
}
