/* Detail levels by edge collapse. Each collapse moves a vertex onto a neighbour, so every level
 * uses the finest one's vertices, and with them its poses. */
#pragma once

#include "shape/mesh.h"

/* Fills the mesh's indices and levels, and its surfaces' parents. `welded` is from sketch_weld().
 * Uses up the sketch's indices. */
void levels_build(Mesh *mesh, Sketch *sketch, const int *welded);
