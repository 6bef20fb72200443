/* The textures that follow the waves: their tile of noise, and each frame's caustics and shafts. */
#pragma once

#include "render/gpu.h"
#include "shape/waves.h"

typedef struct {
    Texture wave_tile;
    Texture caustic_tile;
    Texture shaft_map;
    GLuint grid_indices;
} WaterMaps;

void water_maps_start(WaterMaps *maps, Gpu *gpu, const Waves *waves);
void water_maps_draw(WaterMaps *maps, Gpu *gpu);
void water_maps_stop(WaterMaps *maps);
