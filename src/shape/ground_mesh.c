#include "shape/ground_mesh.h"

#include "base/noise.h"

int ground_chunk_count(const Ground *ground)
{
    return (ground->columns / GROUND_CHUNK) * (ground->rows / GROUND_CHUNK);
}

Material ground_material(const Terrain *terrain)
{
    if (terrain->cover == COVER_SAND) {
        /* Ripples are a hand apart on a sea bed, and finer in a small tank. */
        float scale = minf(terrain->spacing / 8.0f, 1.0f);
        return (Material){.band_axis = v3_scale(v3(15.0f, 0.0f, 9.0f), 1.0f / scale),
                          .band_warp = 6.0f,
                          .band_shade = 0.07f,
                          .band_bump = 0.42f,
                          .grain_size = 1.3f * scale,
                          .grain_shade = 0.07f,
                          .grain_bump = 0.06f};
    }
    if (terrain->cover == COVER_GRAVEL) {
        return (Material){.grain_size = 0.04f, .grain_shade = 0.6f, .grain_bump = 0.9f};
    }
    return (Material){.grain_size = 0.16f, .grain_shade = 0.28f, .grain_bump = 0.2f};
}

/* The ground darkens toward the foot of whatever stands on it. */
static float shade_near_solids(const Site *site, vec3s point)
{
    float reach = 3.0f * site->ground.cell.x;
    Nearest nearest = solids_nearest(&site->solids, v3_step(point, V3_UP, 0.3f * reach), reach);
    return 0.8f * square(saturate(1.0f - nearest.distance / reach));
}

static Vertex ground_vertex(const Site *site, const Scene *scene, int column, int row)
{
    const Terrain *terrain = &scene->terrain;
    const Ground *ground = &site->ground;
    Vertex vertex = {.position = ground_corner(ground, column, row),
                     .normal = ground_corner_normal(ground, column, row),
                     .paint = color_paint(terrain->color)};
    vertex.shade = shade_near_solids(site, vertex.position);
    float mottle = terrain->shape == TERRAIN_FLAT
                       ? 0.0f
                       : noise_fractal(v3_scale(vertex.position, 4.0f / terrain->spacing), 2, 77);
    float steep = smoothstep(0.8f, 0.62f, vertex.normal.y + 0.06f * mottle);
    vertex.paint = v3_mix(vertex.paint, color_paint(terrain->steep_color), steep);
    vertex.smooth = 0.8f * steep;
    if (terrain->land_color.given) {
        float dry = vertex.position.y - scene->water.level - scene->water.waves;
        float land = smoothstep(0.0f, 0.6f * ground->cell.x, dry) * (1.0f - steep);
        vertex.paint = v3_mix(vertex.paint, color_paint(terrain->land_color), land);
    }
    vertex.paint = v3_scale(vertex.paint, 1.0f + 0.07f * mottle);
    /* One more ring beyond the edge hangs straight down, so that the ground has sides. */
    if (column < 0 || column > ground->columns || row < 0 || row > ground->rows) {
        vertex.position.y = ground->bounds.low.y;
    }
    return vertex;
}

Mesh ground_chunk_mesh(const Site *site, const Scene *scene, int chunk, vec3s *center)
{
    const Ground *ground = &site->ground;
    int left = chunk % (ground->columns / GROUND_CHUNK) * GROUND_CHUNK;
    int near = chunk / (ground->columns / GROUND_CHUNK) * GROUND_CHUNK;
    int right = left + GROUND_CHUNK + (left + GROUND_CHUNK == ground->columns);
    int far = near + GROUND_CHUNK + (near + GROUND_CHUNK == ground->rows);
    left -= left == 0;
    near -= near == 0;
    /* Chunks share one origin, so that their common edges land on exactly the same pixels. */
    *center = box_center(ground->bounds);
    Sketch sketch = {.has_normals = true, .keeps_border = true};
    for (int row = far; row >= near; row--) {
        for (int column = left; column <= right; column++) {
            Vertex vertex = ground_vertex(site, scene, column, row);
            vertex.position = v3_sub(vertex.position, *center);
            sketch_vertex(&sketch, vertex);
        }
    }
    sketch_loft(&sketch, right - left + 1, far - near + 1, false);
    return mesh_bake(&sketch);
}
