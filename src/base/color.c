#include "base/color.h"

/* IEC 61966-2-1. */
static float linear_from_srgb(float value)
{
    return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

vec3s color_linear(Color color)
{
    vec3s paint = color_paint(color);
    return v3(linear_from_srgb(paint.x), linear_from_srgb(paint.y), linear_from_srgb(paint.z));
}
