/* The terrain's meshes: one for each chunk of the Ground, painted by slope and height. */
#pragma once

#include "shape/site.h"

int ground_chunk_count(const Ground *ground);

/* The mesh lies round the origin; `center` is where that origin belongs in the world. */
Mesh ground_chunk_mesh(const Site *site, const Scene *scene, int chunk, vec3s *center);

Material ground_material(const Terrain *terrain);
