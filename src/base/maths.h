/* Scalar helpers. Each uses only operations that IEEE 754 rounds exactly, so it gives the same bits
 * on every machine and may feed the World. libm's sine and power do not. */
#pragma once

#include <math.h>

#define PI 3.14159265358979f
#define TAU (2.0f * PI)

static inline float radians(float degrees)
{
    return degrees * (PI / 180.0f);
}

static inline float minf(float a, float b)
{
    return a < b ? a : b;
}

static inline float maxf(float a, float b)
{
    return a > b ? a : b;
}

static inline int mini(int a, int b)
{
    return a < b ? a : b;
}

static inline int maxi(int a, int b)
{
    return a > b ? a : b;
}

static inline float clampf(float value, float low, float high)
{
    return minf(maxf(value, low), high);
}

static inline int clampi(int value, int low, int high)
{
    return mini(maxi(value, low), high);
}

static inline float saturate(float value)
{
    return clampf(value, 0.0f, 1.0f);
}

static inline float square(float value)
{
    return value * value;
}

static inline float mixf(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* 0 at `from`, 1 at `to`, level at both. `from` may be the larger. */
static inline float smoothstep(float from, float to, float value)
{
    float share = saturate((value - from) / (to - from));
    return share * share * (3.0f - 2.0f * share);
}

static inline int floor_to_int(float value)
{
    int whole = (int)value;
    return whole - ((float)whole > value);
}

static inline float fraction(float value)
{
    return value - (float)floor_to_int(value);
}

/* The sine of an angle given in whole turns, within 3e-7. */
static inline float sin_turns(float turns)
{
    float folded = turns - (float)floor_to_int(turns + 0.5f);
    if (fabsf(folded) > 0.25f) {
        folded = copysignf(0.5f, folded) - folded;
    }
    float x = folded * TAU;
    float x2 = x * x;
    float series = 1.0f - x2 * (1.0f / 110.0f);
    series = 1.0f - x2 * (1.0f / 72.0f) * series;
    series = 1.0f - x2 * (1.0f / 42.0f) * series;
    series = 1.0f - x2 * (1.0f / 20.0f) * series;
    series = 1.0f - x2 * (1.0f / 6.0f) * series;
    return x * series;
}

static inline float cos_turns(float turns)
{
    return sin_turns(turns + 0.25f);
}

/* The smaller of two values, with the corner between them rounded over `width`. */
static inline float smooth_min(float a, float b, float width)
{
    float overlap = maxf(width - fabsf(a - b), 0.0f) / width;
    return minf(a, b) - overlap * overlap * width * 0.25f;
}
