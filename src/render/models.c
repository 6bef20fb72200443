#include "render/models.h"

#include "base/noise.h"
#include "base/parallel.h"
#include "shape/anatomy.h"

#include <string.h>

#define GRAIN_SLOPE 3.0f /* as in material.glsl */

enum {
    GRAIN_SIDE = 64,
    GRAIN_CELLS = 4
};

static void describe_material(const Material *material, Texel rows[MODEL_ROWS])
{
    vec4s values[MODEL_ROWS - 1] = {
        v4_from(material->band_axis, material->band_warp),
        v4(material->grain_size > 0.0f ? 1.0f / material->grain_size : 0.0f, material->grain_shade,
           material->grain_bump, (float)material->skin),
        v4(material->band_shade, material->band_bump, material->gloss, material->mirror),
        v4_from(color_linear(material->patch_colors[0]), material->patch_covers[0]),
        v4_from(color_linear(material->patch_colors[1]), material->patch_covers[1]),
    };
    memcpy(&rows[1], values, sizeof values);
}

static void send_vertices(Models *models, Gpu *gpu)
{
    const Stock *stock = models->stock;
    Texels table = {0};
    texels_add(&table, MODEL_ROWS * stock->models.count);
    for (int i = 0; i < stock->models.count; i++) {
        const Mesh *mesh = &stock->models.items[i].mesh;
        size_t bytes = sizeof(Texel) * (size_t)mesh->vertex_count;
        int poses = texels_append(&table, mesh->poses, bytes * (size_t)mesh->pose_count);
        int surfaces = texels_append(&table, mesh->surfaces.items, bytes);
        Texel *rows = models->models[i].rows;
        rows[0] = (Texel){{(uint32_t)poses, (uint32_t)mesh->vertex_count,
                           (uint32_t)mesh->pose_count, (uint32_t)surfaces}};
        describe_material(&stock->models.items[i].material, rows);
        memcpy(&table.items[(size_t)i * MODEL_ROWS], rows, sizeof(Texel) * MODEL_ROWS);
    }
    models->vertex_table =
        (Table){UNIT_VERTEX_TABLE, .in_texture = true, .in_buffer = gpu->driver.has_compute};
    gpu_send_table(gpu, &models->vertex_table, &table, 0, table.count);
    free(table.items);
}

static void send_indices(Models *models, Gpu *gpu)
{
    const Stock *stock = models->stock;
    int count = 0;
    for (int i = 0; i < stock->models.count; i++) {
        models->models[i].first_index = count;
        count += stock->models.items[i].mesh.indices.count;
    }
    const GLsizeiptr index_size = sizeof(uint32_t);
    glBindVertexArray(gpu->no_vertices);
    glGenBuffers(1, &models->index_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, models->index_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, count * index_size, NULL, GL_STATIC_DRAW);
    for (int i = 0; i < stock->models.count; i++) {
        const Mesh *mesh = &stock->models.items[i].mesh;
        glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, models->models[i].first_index * index_size,
                        mesh->indices.count * index_size, mesh->indices.items);
    }
}

static void send_skins(Models *models)
{
    const Stock *stock = models->stock;
    if (stock->skin_count == 0) {
        return;
    }
    texture_shape(&models->skins,
                  (TextureForm){UNIT_SKINS, GL_TEXTURE_2D_ARRAY, GL_SRGB8_ALPHA8, SKIN_WIDTH,
                                SKIN_HEIGHT, stock->skin_count, .levels = 7, .smooth = true});
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, 0, SKIN_WIDTH, SKIN_HEIGHT, stock->skin_count,
                    GL_RGBA, GL_UNSIGNED_BYTE, stock->skins);
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
}

static void find_grain_values(void *context, int first, int end)
{
    float *values = context;
    for (int i = first; i < end; i++) {
        int x = i % GRAIN_SIDE;
        int y = i / GRAIN_SIDE % GRAIN_SIDE;
        int z = i / (GRAIN_SIDE * GRAIN_SIDE);
        vec3s place = v3_scale(v3((float)x, (float)y, (float)z), (float)GRAIN_CELLS / GRAIN_SIDE);
        vec3s finer = v3_add(v3_scale(place, 2.0f), v3_all(0.3f));
        values[i] =
            noise_tiled(place, GRAIN_CELLS, 1) + 0.4f * noise_tiled(finer, 2 * GRAIN_CELLS, 2);
    }
}

/* A tile of noise in space: its gradient, then its value. */
static void send_grain(Models *models)
{
    const int count = GRAIN_SIDE * GRAIN_SIDE * GRAIN_SIDE;
    float *values = NEW(float, count);
    uint32_t *texels = NEW(uint32_t, count);
    parallel_for(count, count / 16, find_grain_values, values);
    for (int i = 0; i < count; i++) {
        vec3s gradient;
        for (int axis = 0, stride = 1; axis < 3; axis++, stride *= GRAIN_SIDE) {
            int field = (GRAIN_SIDE - 1) * stride;
            float ahead = values[(i & ~field) | ((i + stride) & field)];
            float behind = values[(i & ~field) | ((i - stride) & field)];
            float slope = (ahead - behind) * (0.5f * GRAIN_SIDE / GRAIN_CELLS);
            gradient.raw[axis] = 0.5f + 0.5f * slope / GRAIN_SLOPE;
        }
        texels[i] = paint_pack(gradient, 0.5f + 0.5f * values[i]);
    }
    texture_shape(&models->grain_tile,
                  (TextureForm){UNIT_GRAIN_TILE, GL_TEXTURE_3D, GL_RGBA8, GRAIN_SIDE, GRAIN_SIDE,
                                GRAIN_SIDE, .smooth = true, .tiles = true});
    glTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, 0, GRAIN_SIDE, GRAIN_SIDE, GRAIN_SIDE, GL_RGBA,
                    GL_UNSIGNED_BYTE, texels);
    free(values);
    free(texels);
}

void models_start(Models *models, Gpu *gpu, const Stock *stock)
{
    *models = (Models){.stock = stock, .models = NEW(GpuModel, stock->models.count)};
    send_vertices(models, gpu);
    send_indices(models, gpu);
    send_skins(models);
    send_grain(models);
}

void models_bind(const Models *models)
{
    table_bind(&models->vertex_table);
    texture_bind(&models->skins, UNIT_SKINS);
    texture_bind(&models->grain_tile, UNIT_GRAIN_TILE);
}

void models_stop(Models *models)
{
    free(models->models);
    table_free(&models->vertex_table);
    texture_free(&models->skins);
    texture_free(&models->grain_tile);
    glDeleteBuffers(1, &models->index_buffer);
    *models = (Models){0};
}
