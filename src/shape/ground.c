#include "shape/ground.h"

#include "base/noise.h"
#include "base/parallel.h"

#define CELLS_PER_FEATURE 36.0f

enum {
    MOST_CHUNKS_ACROSS = 12
};

typedef struct {
    Ground *ground;
    const Terrain *terrain;
    uint32_t seed;
} Sculpting;

/* From about -0.5 to 0.5. */
static float relief_at(TerrainShape shape, vec3s place, uint32_t seed)
{
    if (shape == TERRAIN_HILLS) {
        return 0.6f * noise_fractal(place, 4, seed);
    }
    float bend = 0.35f * noise_at(place, seed + 1);
    float swell = noise_at(v3(0.8f * place.x + bend, 0.3f, 0.5f * place.z - bend), seed);
    float crests = 0.25f - sqrtf(square(swell) + 0.01f);
    return 0.8f * crests + 0.45f * noise_fractal(v3_scale(place, 0.6f), 3, seed + 2);
}

static float mound_height(const Mound *mound, float x, float z, uint32_t seed)
{
    vec3s offset = v3(2.0f * (x - mound->center.x) / mound->size.x, 0.0f,
                      2.0f * (z - mound->center.y) / mound->size.y);
    float out = v3_length(offset);
    if (out >= 1.0f) {
        return 0.0f;
    }
    /* The outline wanders, inward only, so that the mound stays within its size. */
    out *= 1.1f + 0.16f * noise_at(v3_add(v3_scale(offset, 1.6f), v3_all(0.4f)), seed);
    return mound->height * smoothstep(1.0f, mound->plateau, out);
}

static float sculpted_height(const Sculpting *sculpting, float x, float z)
{
    const Terrain *terrain = sculpting->terrain;
    float height = terrain->height;
    if (terrain->shape != TERRAIN_FLAT) {
        vec3s place = v3(2.0f * x / terrain->spacing, 0.43f, 2.0f * z / terrain->spacing);
        height += terrain->relief * relief_at(terrain->shape, place, sculpting->seed);
    }
    for (int i = 0; i < terrain->mounds.count; i++) {
        height += mound_height(&terrain->mounds.items[i], x, z, sculpting->seed + 9 + (uint32_t)i);
    }
    return height;
}

static void sculpt_rows(void *context, int first, int end)
{
    const Sculpting *sculpting = context;
    Ground *ground = sculpting->ground;
    for (int row = first; row < end; row++) {
        for (int column = 0; column <= ground->columns; column++) {
            vec3s corner = ground_corner(ground, column, row);
            ground->heights[row * (ground->columns + 1) + column] =
                sculpted_height(sculpting, corner.x, corner.z);
        }
    }
}

static int cells_across(const Terrain *terrain, float size)
{
    float feature = terrain->spacing;
    for (int i = 0; i < terrain->mounds.count; i++) {
        vec2s mound = terrain->mounds.items[i].size;
        feature = minf(feature, minf(mound.x, mound.y));
    }
    float chunks = size / feature * CELLS_PER_FEATURE / GROUND_CHUNK;
    return GROUND_CHUNK * (int)clampf(chunks + 1.0f, 1.0f, MOST_CHUNKS_ACROSS);
}

Ground ground_create(const Scene *scene)
{
    const Terrain *terrain = &scene->terrain;
    if (!origin_given(terrain->origin)) {
        return (Ground){.bounds = box_empty()};
    }
    Ground ground = {
        .columns = cells_across(terrain, terrain->size.x),
        .rows = cells_across(terrain, terrain->size.y),
        .bounds = box_around(v3(terrain->center.x, terrain->height, terrain->center.y),
                             v3(terrain->size.x / 2.0f, 0.0f, terrain->size.y / 2.0f)),
    };
    ground.cell.x = terrain->size.x / (float)ground.columns;
    ground.cell.y = terrain->size.y / (float)ground.rows;
    int corners = (ground.columns + 1) * (ground.rows + 1);
    ground.heights = NEW(float, corners);
    parallel_for(ground.rows + 1, 16, sculpt_rows,
                 &(Sculpting){&ground, terrain, scene->seed.value});
    for (int i = 0; i < corners; i++) {
        ground.bounds.low.y = minf(ground.bounds.low.y, ground.heights[i]);
        ground.bounds.high.y = maxf(ground.bounds.high.y, ground.heights[i]);
    }
    return ground;
}

float ground_height(const Ground *ground, float x, float z)
{
    Box bounds = ground->bounds;
    if (x < bounds.low.x || x > bounds.high.x || z < bounds.low.z || z > bounds.high.z) {
        return -INFINITY;
    }
    float across = (x - bounds.low.x) / ground->cell.x;
    float along = (z - bounds.low.z) / ground->cell.y;
    int column = mini((int)across, ground->columns - 1);
    int row = mini((int)along, ground->rows - 1);
    across -= (float)column;
    along -= (float)row;
    const float *near = &ground->heights[row * (ground->columns + 1) + column];
    const float *far = near + ground->columns + 1;
    /* The cell is two triangles, split from (column, row + 1) to (column + 1, row). */
    if (across + along <= 1.0f) {
        return near[0] + (near[1] - near[0]) * across + (far[0] - near[0]) * along;
    }
    return far[1] + (far[0] - far[1]) * (1.0f - across) + (near[1] - far[1]) * (1.0f - along);
}

vec3s ground_corner(const Ground *ground, int column, int row)
{
    column = clampi(column, 0, ground->columns);
    row = clampi(row, 0, ground->rows);
    return v3(ground->bounds.low.x + (float)column * ground->cell.x,
              ground->heights[row * (ground->columns + 1) + column],
              ground->bounds.low.z + (float)row * ground->cell.y);
}

vec3s ground_corner_normal(const Ground *ground, int column, int row)
{
    column = clampi(column, 0, ground->columns);
    row = clampi(row, 0, ground->rows);
    vec3s across =
        v3_sub(ground_corner(ground, column + 1, row), ground_corner(ground, column - 1, row));
    vec3s along =
        v3_sub(ground_corner(ground, column, row + 1), ground_corner(ground, column, row - 1));
    return v3_unit(v3_cross(along, across));
}

vec3s ground_normal(const Ground *ground, float x, float z)
{
    return ground_corner_normal(ground, (int)((x - ground->bounds.low.x) / ground->cell.x + 0.5f),
                                (int)((z - ground->bounds.low.z) / ground->cell.y + 0.5f));
}

void ground_free(Ground *ground)
{
    free(ground->heights);
    *ground = (Ground){.bounds = box_empty()};
}
