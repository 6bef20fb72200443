#include "render/water_maps.h"

enum {
    CAUSTIC_SIDE = 512, /* as in the shaders */
    CAUSTIC_LEVELS = 8,
    GRID_CELLS = 150,
    GRID_MARGIN = 7, /* light strays no farther than this many cells */
    GRID_CORNERS = GRID_CELLS + 2 * GRID_MARGIN + 1,
    GRID_INDICES = 6 * (GRID_CORNERS - 1) * (GRID_CORNERS - 1),
    SHAFT_DIRECTIONS = 1024,
    SHAFT_DISTANCES = 24
};

static void send_grid(WaterMaps *maps, Gpu *gpu)
{
    static const int CELL[6] = {0, 1, GRID_CORNERS, GRID_CORNERS, 1, GRID_CORNERS + 1};
    uint16_t *indices = NEW(uint16_t, GRID_INDICES);
    for (int i = 0; i < GRID_INDICES; i++) {
        int cell = i / 6;
        indices[i] = (uint16_t)(cell + cell / (GRID_CORNERS - 1) + CELL[i % 6]);
    }
    glBindVertexArray(gpu->no_vertices);
    glGenBuffers(1, &maps->grid_indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, maps->grid_indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof *indices * GRID_INDICES, indices, GL_STATIC_DRAW);
    free(indices);
}

void water_maps_start(WaterMaps *maps, Gpu *gpu, const Waves *waves)
{
    *maps = (WaterMaps){0};
    texture_shape(&maps->wave_tile, (TextureForm){.unit = UNIT_WAVE_TILE,
                                                  .format = GL_RGBA16F,
                                                  .width = WAVE_TILE_SIDE,
                                                  .height = WAVE_TILE_SIDE,
                                                  .smooth = true,
                                                  .tiles = true});
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, WAVE_TILE_SIDE, WAVE_TILE_SIDE, GL_RGBA, GL_FLOAT,
                    waves->tile);
    send_grid(maps, gpu);
}

static void draw_caustics(WaterMaps *maps, Gpu *gpu)
{
    texture_shape(&maps->caustic_tile, (TextureForm){.unit = UNIT_CAUSTIC_TILE,
                                                     .format = GL_R8,
                                                     .width = CAUSTIC_SIDE,
                                                     .height = CAUSTIC_SIDE,
                                                     .levels = CAUSTIC_LEVELS,
                                                     .smooth = true,
                                                     .tiles = true});
    GLuint program = gpu_use(gpu, "caustics.glsl", 0);
    glUniform2i(glGetUniformLocation(program, "caustic_grid"), GRID_CELLS, GRID_MARGIN);
    gpu_attach(gpu, GL_FRAMEBUFFER, &maps->caustic_tile, 0);
    glViewport(0, 0, CAUSTIC_SIDE, CAUSTIC_SIDE);
    glClearBufferfv(GL_COLOR, 0, (float[4]){0});
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glBindVertexArray(gpu->no_vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, maps->grid_indices);
    glDrawElements(GL_TRIANGLES, GRID_INDICES, GL_UNSIGNED_SHORT, NULL);
    glDisable(GL_BLEND);
    glGenerateMipmap(GL_TEXTURE_2D);
}

static void draw_shafts(WaterMaps *maps, Gpu *gpu)
{
    texture_shape(&maps->shaft_map, (TextureForm){.unit = UNIT_SHAFT_MAP,
                                                  .format = GL_RGBA8,
                                                  .width = SHAFT_DIRECTIONS,
                                                  .height = SHAFT_DISTANCES,
                                                  .smooth = true});
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    gpu_run_pass(gpu, gpu_use_pass(gpu, "shaft_map.glsl", 0), &maps->shaft_map,
                 (Region){.width = SHAFT_DIRECTIONS, .height = SHAFT_DISTANCES});
}

void water_maps_draw(WaterMaps *maps, Gpu *gpu)
{
    texture_bind(&maps->wave_tile, UNIT_WAVE_TILE);
    if (!(gpu->scene_features & FEATURE_WAVES)) {
        return;
    }
    draw_caustics(maps, gpu);
    if (!(gpu->scene_features & FEATURE_TANK)) {
        draw_shafts(maps, gpu);
    }
}

void water_maps_stop(WaterMaps *maps)
{
    texture_free(&maps->wave_tile);
    texture_free(&maps->caustic_tile);
    texture_free(&maps->shaft_map);
    glDeleteBuffers(1, &maps->grid_indices);
}
