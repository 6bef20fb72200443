/* Colours as users write them (sRGB bytes) and as light (linear floats). */
#pragma once

#include "base/vector.h"

#include <stdint.h>

typedef struct {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
    bool given; /* false where an optional colour was left out */
} Color;

/* From 0xRRGGBB. */
static inline Color color_hex(uint32_t hex)
{
    return (Color){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, true};
}

static inline Color color_or(Color color, Color fallback)
{
    return color.given ? color : fallback;
}

/* The sRGB values, from 0 to 1. Generators paint in these, as an artist would. */
static inline vec3s color_paint(Color color)
{
    return v3_scale(v3(color.red, color.green, color.blue), 1.0f / 255.0f);
}

static inline vec3s paint_hex(uint32_t hex)
{
    return color_paint(color_hex(hex));
}

vec3s color_linear(Color color);

/* A value from 0 to 1 as a byte. */
static inline uint32_t byte_from_unit(float value)
{
    return (uint32_t)(saturate(value) * 255.0f + 0.5f);
}

/* Four values from 0 to 1 as bytes, red lowest. */
static inline uint32_t paint_pack(vec3s paint, float fourth)
{
    return byte_from_unit(paint.x) | byte_from_unit(paint.y) << 8 | byte_from_unit(paint.z) << 16 |
           byte_from_unit(fourth) << 24;
}
