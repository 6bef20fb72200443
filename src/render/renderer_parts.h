/* The inside of a Renderer, for the files of this folder. */
#pragma once

#include "render/face_pictures.h"
#include "render/picture.h"
#include "render/renderer.h"
#include "render/shadows.h"
#include "render/trees.h"
#include "render/water_maps.h"

struct Renderer {
    RenderOptions options;
    const Waves *waves;
    Gpu gpu;
    Models models;
    Raster raster;
    Shadows shadows;
    WaterMaps water_maps;
    FacePictures face_pictures;
    Trees trees;
    Picture picture;
    Table cast_rays;
    Texture cast_hits;
    Lens lens; /* of the last frame */
    PicturePlan plan;
    RenderFigures figures;
    double pass_start;
    bool is_sunken; /* everything lies under endless, hazy water */
};

/* When profiling, waits for the GPU and notes the time since the last pass ended. */
void renderer_end_pass(Renderer *renderer, Pass pass);
