/* Random numbers that depend only on their keys (SplitMix64). C leaves the order of a call's
 * arguments open, so never draw twice in one expression: compilers would disagree. */
#pragma once

#include "base/vector.h"

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* Stirs `value` into `hash`. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t value)
{
    uint64_t bits = hash + value + 0x9e3779b97f4a7c15u;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebu;
    return bits ^ (bits >> 31);
}

/* Stirs in `count` 32-bit words: floats or integers. */
uint64_t hash_words(uint64_t hash, const void *words, size_t count);

static inline Random random_keyed(uint64_t seed, uint64_t first_key, uint64_t second_key)
{
    return (Random){hash_mix(hash_mix(hash_mix(0, seed), first_key), second_key)};
}

static inline uint32_t random_bits(Random *random)
{
    random->state += 0x9e3779b97f4a7c15u;
    return (uint32_t)(hash_mix(random->state, 0) >> 32);
}

/* From 0 up to, but not including, 1. */
static inline float random_unit(Random *random)
{
    return (float)(random_bits(random) >> 8) * (1.0f / 16777216.0f);
}

static inline float random_between(Random *random, float low, float high)
{
    return mixf(low, high, random_unit(random));
}

static inline int random_below(Random *random, int count)
{
    return (int)(((uint64_t)random_bits(random) * (uint64_t)count) >> 32);
}

vec3s random_in_box(Random *random, Box box);

/* A unit vector, evenly over the sphere. */
vec3s random_direction(Random *random);

/* A level point, evenly over the disc of radius 1. */
vec3s random_in_disc(Random *random);
