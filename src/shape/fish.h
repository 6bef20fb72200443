/* A species' mesh, material and skin. One loop of the mesh's poses is one beat of its tail. */
#pragma once

#include "shape/anatomy.h"
#include "shape/material.h"
#include "shape/mesh.h"

Mesh fish_mesh(const Species *species);
Material fish_material(const Species *species, int skin);

/* Paints SKIN_WIDTH × SKIN_HEIGHT texels: sRGB, with how much each mirrors in the top byte. The
 * left side uses the right side's texels, by a negative v. */
void fish_paint_skin(const Species *species, uint32_t *texels);
