/* The ground and the solids, as a swimmer meets them. */
#pragma once

#include "shape/site.h"

/* Like solids_nearest(), for the ground. The distance is negative exactly when under it. */
Nearest obstacles_ground(const Site *site, vec3s point, float reach);

/* The distance to the nearer of the two, up to `reach`. */
float obstacles_room(const Site *site, vec3s point, float reach);

/* A height that nothing standing in the box's columns reaches above. */
float obstacles_top(const Site *site, Box box);
