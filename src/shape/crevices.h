/* Baked ambient occlusion for any shape in the unit cube. */
#pragma once

#include "shape/sketch.h"

/* Adds to each vertex's shade the share of the sky that the rest of the shape hides. */
void crevices_darken(Sketch *sketch);
