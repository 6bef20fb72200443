/* Makes a mesh's detail levels. */
#pragma once

#include "shape/mesh.h"

/* Fills the mesh's indices and levels, and its surfaces' parents and last levels. The sketch gains
 * the vertices that only coarse levels have, and its indices are used up. */
void levels_build(Mesh *mesh, Sketch *sketch);
