/* Rasterises a DrawList with raster.glsl. */
#pragma once

#include "render/cull.h"
#include "render/models.h"

typedef struct {
    DrawList list;
    GLuint instance_buffer;
    GLuint vertex_array;
    long triangles; /* drawn since these were last zeroed */
    int draw_calls;
} Raster;

/* Column by column. */
typedef struct {
    vec4s columns[4];
} Projection;

void raster_start(Raster *raster, const Models *models);

/* Sorts the list and sends it to the GPU. */
void raster_send(Raster *raster);

/* Draws what the list has for one target into the bound framebuffer. Greater depth is nearer. */
void raster_draw(Raster *raster, Gpu *gpu, const Models *models, int target, Projection projection,
                 bool depth_only);

void raster_stop(Raster *raster);
