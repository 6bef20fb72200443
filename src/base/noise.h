/* Perlin's gradient noise: smooth, about -1 to 1, with features one unit wide. Exact on every
 * machine. */
#pragma once

#include "base/vector.h"

#include <stdint.h>

float noise_at(vec3s point, uint32_t seed);

/* Repeats along each axis every `period` units, a power of two. */
float noise_tiled(vec3s point, int period, uint32_t seed);

/* A sum of octaves, each twice as fine and half as strong as the last. */
float noise_fractal(vec3s point, int octaves, uint32_t seed);
