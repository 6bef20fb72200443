/* Rasterises what lies between the eye and the edge of the water into the faces that a lens reads.
 */
#pragma once

#include "render/frame.h"
#include "render/raster.h"
#include "view/faces.h"

typedef struct {
    Lens lens; /* that `faces` was found for */
    Faces faces;
    Texture pictures;   /* a layer for each face */
    GLuint framebuffer; /* multisampled, and shared by the faces in turn */
    GLuint color;
    GLuint depth;
} FacePictures;

/* Finds the lens's faces, makes room for them and sets their uniforms. */
bool face_pictures_prepare(FacePictures *pictures, Gpu *gpu, const Lens *lens, float sharpness,
                           Error *error);

/* Sorts the frame into the raster's list. A level may stray by `error_in_pixels`. */
void face_pictures_cull(const FacePictures *pictures, const Gpu *gpu, Raster *raster,
                        const Stock *stock, const Frame *frame, float error_in_pixels);

void face_pictures_draw(FacePictures *pictures, Gpu *gpu, Raster *raster, const Models *models,
                        const Frame *frame);

void face_pictures_stop(FacePictures *pictures);
