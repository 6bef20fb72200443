#include "base/noise.h"

/* The midpoints of a cube's edges, four of them twice. */
static const float SLOPES[16][3] = {
    {1, 1, 0}, {-1, 1, 0}, {1, -1, 0}, {-1, -1, 0}, {1, 0, 1}, {-1, 0, 1}, {1, 0, -1}, {-1, 0, -1},
    {0, 1, 1}, {0, -1, 1}, {0, 1, -1}, {0, -1, -1}, {1, 1, 0}, {-1, 1, 0}, {0, -1, 1}, {0, -1, -1},
};

static inline float corner_slope(uint32_t key, float x, float y, float z)
{
    key = (key ^ (key >> 15)) * 0x2c1b3c6du;
    key = (key ^ (key >> 13)) * 0x297a2d39u;
    const float *slope = SLOPES[key >> 28];
    return slope[0] * x + slope[1] * y + slope[2] * z;
}

static inline float fade(float t)
{
    return t * t * t * (t * (t * 6.0f - 15.0f) + 10.0f);
}

static inline float noise_masked(vec3s point, uint32_t mask, uint32_t seed)
{
    static const uint32_t SPREAD[3] = {0x8da6b343u, 0xd8163841u, 0xcb1ab31fu};
    uint32_t keys[3][2];
    vec3s within;
    for (int axis = 0; axis < 3; axis++) {
        int cell = floor_to_int(point.raw[axis]);
        within.raw[axis] = point.raw[axis] - (float)cell;
        keys[axis][0] = ((uint32_t)cell & mask) * SPREAD[axis];
        keys[axis][1] = (((uint32_t)cell + 1u) & mask) * SPREAD[axis];
    }
    float layers[2];
    for (int k = 0; k < 2; k++) {
        float rows[2];
        for (int j = 0; j < 2; j++) {
            uint32_t key = seed * 0x9e3779b1u + keys[1][j] + keys[2][k];
            float y = within.y - (float)j;
            float z = within.z - (float)k;
            float left = corner_slope(key + keys[0][0], within.x, y, z);
            float right = corner_slope(key + keys[0][1], within.x - 1.0f, y, z);
            rows[j] = mixf(left, right, fade(within.x));
        }
        layers[k] = mixf(rows[0], rows[1], fade(within.y));
    }
    return mixf(layers[0], layers[1], fade(within.z));
}

float noise_at(vec3s point, uint32_t seed)
{
    return noise_masked(point, UINT32_MAX, seed);
}

float noise_tiled(vec3s point, int period, uint32_t seed)
{
    return noise_masked(point, (uint32_t)period - 1u, seed);
}

float noise_fractal(vec3s point, int octaves, uint32_t seed)
{
    float sum = 0.0f;
    float strength = 1.0f;
    for (int octave = 0; octave < octaves; octave++) {
        sum += strength * noise_at(point, seed + (uint32_t)octave);
        /* Not quite doubled, and shifted, so that the octaves' lattices never line up. */
        point = v3_add(v3_scale(point, 2.03f), v3(0.37f, 0.61f, 0.19f));
        strength *= 0.5f;
    }
    return sum;
}
