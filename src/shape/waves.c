#include "shape/waves.h"

#include "base/noise.h"

#define GRAVITY 9.81f
#define CALM 0.3f /* the pattern drifts at this share of a free wave's speed, for comfort */

enum {
    NOISE_CELLS = 16,
    WAVES_PER_TILE = NOISE_CELLS / 2
};

static vec4s *texel(vec4s *tile, int x, int y)
{
    return &tile[(y & (WAVE_TILE_SIDE - 1)) * WAVE_TILE_SIDE + (x & (WAVE_TILE_SIDE - 1))];
}

/* Two noises half a cell apart, so that neither's lattice shows. */
static float tile_value(int x, int y, uint32_t seed)
{
    vec3s place = v3_scale(v3((float)x, (float)y, 0.0f), (float)NOISE_CELLS / WAVE_TILE_SIDE);
    return noise_tiled(v3_add(place, v3(0.0f, 0.0f, 0.4f)), NOISE_CELLS, seed) +
           noise_tiled(v3_add(place, v3(0.5f, 0.5f, 0.6f)), NOISE_CELLS, seed + 1);
}

static vec4s *tile_create(uint32_t seed)
{
    vec4s *tile = NEW(vec4s, WAVE_TILE_SIDE * WAVE_TILE_SIDE);
    float largest = 0.0f;
    for (int i = 0; i < WAVE_TILE_SIDE * WAVE_TILE_SIDE; i++) {
        tile[i].x = tile_value(i % WAVE_TILE_SIDE, i / WAVE_TILE_SIDE, seed);
        largest = maxf(largest, fabsf(tile[i].x));
    }
    for (int i = 0; i < WAVE_TILE_SIDE * WAVE_TILE_SIDE; i++) {
        tile[i].x /= largest;
    }
    for (int y = 0; y < WAVE_TILE_SIDE; y++) {
        for (int x = 0; x < WAVE_TILE_SIDE; x++) {
            vec4s *here = texel(tile, x, y);
            here->y =
                (texel(tile, x + 1, y)->x - texel(tile, x - 1, y)->x) * (WAVE_TILE_SIDE / 2.0f);
            here->z =
                (texel(tile, x, y + 1)->x - texel(tile, x, y - 1)->x) * (WAVE_TILE_SIDE / 2.0f);
        }
    }
    return tile;
}

/* `turn` is in tiles a `period`, and `course` in turns. */
static WaveLayer layer_from(vec2s turn, float period, float course, float height)
{
    float tile_size = period / sqrtf(square(turn.x) + square(turn.y));
    float wavelength = tile_size / WAVES_PER_TILE;
    float speed = CALM * sqrtf(GRAVITY * wavelength / TAU) / tile_size;
    return (WaveLayer){
        .turn = {{turn.x / period, turn.y / period}},
        .drift = {{speed * cos_turns(course), speed * sin_turns(course)}},
        .height = height,
    };
}

Waves waves_create(const Scene *scene)
{
    const Water *water = &scene->water;
    float amplitude = origin_given(water->origin) ? water->waves / 2.0f : 0.0f;
    float swell_period = water->wavelength * WAVES_PER_TILE;
    float ripple_period = water->wavelength * 1.7f;
    /* Whole-numbered turns make the ripples repeat together, which lets caustics be one tile. */
    return (Waves){
        .level = water->level,
        .amplitude = amplitude,
        .ripple_period = ripple_period,
        .layers = {layer_from((vec2s){{0.87f, 0.23f}}, swell_period, 0.45f, 0.58f * amplitude),
                   layer_from((vec2s){{0.62f, -1.13f}}, swell_period, 0.21f, 0.42f * amplitude),
                   layer_from((vec2s){{1.0f, 0.0f}}, ripple_period, 0.56f, 0.17f * amplitude),
                   layer_from((vec2s){{1.0f, 1.0f}}, ripple_period, 0.27f, 0.085f * amplitude)},
        .tile = tile_create(scene->seed.value),
    };
}

vec2s waves_offset(const WaveLayer *layer, double seconds)
{
    double u = layer->drift.x * seconds;
    double v = layer->drift.y * seconds;
    return (vec2s){{(float)(u - floor(u)), (float)(v - floor(v))}};
}

/* As a texture unit does it: values lie at the texels' centres. */
static float tile_sample(vec4s *tile, float u, float v)
{
    float x = fraction(u) * WAVE_TILE_SIDE - 0.5f;
    float y = fraction(v) * WAVE_TILE_SIDE - 0.5f;
    int left = floor_to_int(x);
    int low = floor_to_int(y);
    float lower = mixf(texel(tile, left, low)->x, texel(tile, left + 1, low)->x, fraction(x));
    float upper =
        mixf(texel(tile, left, low + 1)->x, texel(tile, left + 1, low + 1)->x, fraction(x));
    return mixf(lower, upper, fraction(y));
}

float waves_height(const Waves *waves, float x, float z, double seconds)
{
    float height = waves->level;
    for (int i = 0; i < WAVE_SWELL_LAYERS; i++) {
        const WaveLayer *layer = &waves->layers[i];
        vec2s offset = waves_offset(layer, seconds);
        float u = layer->turn.x * x - layer->turn.y * z + offset.x;
        float v = layer->turn.y * x + layer->turn.x * z + offset.y;
        height += layer->height * tile_sample(waves->tile, u, v);
    }
    return height;
}

void waves_free(Waves *waves)
{
    free(waves->tile);
    *waves = (Waves){0};
}
