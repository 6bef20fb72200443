#include "base/random.h"

#include <string.h>

uint64_t hash_words(uint64_t hash, const void *words, size_t count)
{
    const unsigned char *bytes = words;
    for (size_t i = 0; i < count; i++) {
        uint32_t word;
        memcpy(&word, bytes + i * sizeof word, sizeof word);
        hash = hash_mix(hash, word);
    }
    return hash;
}

vec3s random_in_box(Random *random, Box box)
{
    vec3s point;
    for (int axis = 0; axis < 3; axis++) {
        point.raw[axis] = random_between(random, box.low.raw[axis], box.high.raw[axis]);
    }
    return point;
}

vec3s random_direction(Random *random)
{
    float height = random_between(random, -1.0f, 1.0f);
    vec3s direction = v3_scale(v3_heading(random_unit(random)), sqrtf(1.0f - square(height)));
    direction.y = height;
    return direction;
}

vec3s random_in_disc(Random *random)
{
    float radius = sqrtf(random_unit(random));
    return v3_scale(v3_heading(random_unit(random)), radius);
}
