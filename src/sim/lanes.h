/* LANES floats side by side, in the compiler's portable vector types; plain floats when LANES is 1.
 * Arithmetic uses C's operators. A Mask has all bits set in each lane where it is true. */
#pragma once

#include "base/vector.h"

#include <stdint.h>
#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

#define LANES_INLINE static inline __attribute__((always_inline))

#if LANES == 1
typedef float Lanes;
typedef int32_t Mask;
#define LANE(vector, lane) (*((void)(lane), &(vector)))
#define LESS(a, b) (-(Mask)((a) < (b)))
#define WHOLE_PART(value) ((Lanes)(Mask)(value))

LANES_INLINE Lanes lanes_select(Mask mask, Lanes yes, Lanes no)
{
    return mask ? yes : no;
}
#else
typedef float Lanes __attribute__((vector_size(4 * LANES)));
typedef int32_t Mask __attribute__((vector_size(4 * LANES)));
#define LANE(vector, lane) ((vector)[lane])
#define LESS(a, b) ((a) < (b))
#define WHOLE_PART(value) __builtin_convertvector(__builtin_convertvector(value, Mask), Lanes)

LANES_INLINE Lanes lanes_select(Mask mask, Lanes yes, Lanes no)
{
    return (Lanes)(((Mask)yes & mask) | ((Mask)no & ~mask));
}
#endif

typedef struct {
    Lanes x;
    Lanes y;
    Lanes z;
} Lanes3;

LANES_INLINE Lanes lanes_all(float value)
{
    return value - (Lanes){0};
}

/* The value where the mask is true, and +0 elsewhere. */
LANES_INLINE Lanes lanes_where(Mask mask, Lanes value)
{
    return lanes_select(mask, value, (Lanes){0});
}

LANES_INLINE Lanes lanes_min(Lanes a, Lanes b)
{
    return lanes_select(LESS(a, b), a, b);
}

LANES_INLINE Lanes lanes_max(Lanes a, Lanes b)
{
    return lanes_select(LESS(b, a), a, b);
}

LANES_INLINE Lanes lanes_clamp(Lanes value, float low, float high)
{
    return lanes_min(lanes_max(value, lanes_all(low)), lanes_all(high));
}

LANES_INLINE Lanes lanes_abs(Lanes value)
{
    return lanes_max(value, -value);
}

/* Of a value that is not negative. */
LANES_INLINE Lanes lanes_fraction(Lanes value)
{
    return value - WHOLE_PART(value);
}

LANES_INLINE Lanes lanes_sqrt(Lanes value)
{
    for (int lane = 0; lane < LANES; lane++) {
        LANE(value, lane) = sqrtf(LANE(value, lane));
    }
    return value;
}

/* Compilers do not find the one instruction that does this. */
LANES_INLINE bool lanes_any(Mask mask)
{
#if LANES == 16 && defined(__AVX512DQ__)
    return _mm512_movepi32_mask((__m512i)mask);
#elif LANES == 8 && defined(__AVX__)
    return _mm256_movemask_ps((__m256)mask);
#elif LANES == 4 && defined(__SSE__)
    return _mm_movemask_ps((__m128)mask);
#else
    int32_t any = 0;
    for (int lane = 0; lane < LANES; lane++) {
        any |= LANE(mask, lane);
    }
    return any;
#endif
}

LANES_INLINE Lanes lanes_load(const float *values)
{
    Lanes lanes;
    memcpy(&lanes, values, sizeof lanes);
    return lanes;
}

LANES_INLINE void lanes_store(float *values, Lanes lanes)
{
    memcpy(values, &lanes, sizeof lanes);
}

LANES_INLINE Lanes3 lanes3_all(vec3s value)
{
    return (Lanes3){lanes_all(value.x), lanes_all(value.y), lanes_all(value.z)};
}

LANES_INLINE Lanes3 lanes3_load(float *const field[3], int first)
{
    return (Lanes3){lanes_load(field[0] + first), lanes_load(field[1] + first),
                    lanes_load(field[2] + first)};
}

LANES_INLINE void lanes3_store(float *const field[3], int first, Lanes3 value)
{
    lanes_store(field[0] + first, value.x);
    lanes_store(field[1] + first, value.y);
    lanes_store(field[2] + first, value.z);
}

LANES_INLINE vec3s lanes3_get(const Lanes3 *vector, int lane)
{
    return v3(LANE(vector->x, lane), LANE(vector->y, lane), LANE(vector->z, lane));
}

LANES_INLINE void lanes3_set(Lanes3 *vector, int lane, vec3s value)
{
    LANE(vector->x, lane) = value.x;
    LANE(vector->y, lane) = value.y;
    LANE(vector->z, lane) = value.z;
}

LANES_INLINE Lanes3 lanes3_add(Lanes3 a, Lanes3 b)
{
    return (Lanes3){a.x + b.x, a.y + b.y, a.z + b.z};
}

LANES_INLINE Lanes3 lanes3_sub(Lanes3 a, Lanes3 b)
{
    return (Lanes3){a.x - b.x, a.y - b.y, a.z - b.z};
}

LANES_INLINE Lanes3 lanes3_scale(Lanes3 a, Lanes scale)
{
    return (Lanes3){a.x * scale, a.y * scale, a.z * scale};
}

LANES_INLINE Lanes3 lanes3_step(Lanes3 from, Lanes3 direction, Lanes distance)
{
    return lanes3_add(from, lanes3_scale(direction, distance));
}

LANES_INLINE Lanes3 lanes3_where(Mask mask, Lanes3 a)
{
    return (Lanes3){lanes_where(mask, a.x), lanes_where(mask, a.y), lanes_where(mask, a.z)};
}

LANES_INLINE Lanes lanes3_dot(Lanes3 a, Lanes3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* Zero stays zero. */
LANES_INLINE Lanes3 lanes3_unit(Lanes3 a)
{
    return lanes3_scale(a, 1.0f / lanes_sqrt(lanes3_dot(a, a) + 1e-20f));
}
