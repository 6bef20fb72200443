/* The Stock on the GPU: vertices, materials, indices, skins and grain. */
#pragma once

#include "render/gpu.h"
#include "shape/stock.h"

enum {
    MODEL_ROWS = 6
};

typedef struct {
    Texel rows[MODEL_ROWS]; /* where its mesh is in the vertex table, then its material */
    int first_index;
} GpuModel;

typedef struct {
    const Stock *stock;
    GpuModel *models;
    Table vertex_table;
    Texture skins;
    Texture grain_tile;
    GLuint index_buffer;
} Models;

void models_start(Models *models, Gpu *gpu, const Stock *stock);
void models_bind(const Models *models);
void models_stop(Models *models);
