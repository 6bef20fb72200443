/* The water's surface. One tile of Perlin noise, laid at two scales and drifting two ways, makes
 * the swell. Two finer layers of it make ripples, which tilt the surface without lifting it. The
 * picture samples the same tile through the same layers, so it agrees with waves_height(). */
#pragma once

#include "scene/scene.h"

enum {
    WAVE_TILE_SIDE = 256,
    WAVE_SWELL_LAYERS = 2,
    WAVE_LAYERS = 4
};

/* At world (x, z) a layer reads the tile at (a x - b z, b x + a z) + offset, where (a, b) = turn.
 */
typedef struct {
    vec2s turn;
    vec2s drift;  /* tiles a second */
    float height; /* metres for a value of 1 */
} WaveLayer;

typedef struct {
    float level;
    float amplitude;     /* the surface stays within this of the level */
    float ripple_period; /* metres after which both ripple layers repeat */
    WaveLayer layers[WAVE_LAYERS];
    vec4s *tile; /* a value from -1 to 1, then its slopes along the tile's two axes */
} Waves;

Waves waves_create(const Scene *scene);

/* A layer's offset at a time, as exact after a day as after a second. */
vec2s waves_offset(const WaveLayer *layer, double seconds);

float waves_height(const Waves *waves, float x, float z, double seconds);

void waves_free(Waves *waves);
