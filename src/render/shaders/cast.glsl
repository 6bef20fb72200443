// Traces given rays and stores what each hits (render/cast.c).
#include "common.glsl"
#include "tracer.glsl"
#include "pass.glsl"

uniform usampler2D pass_source; // each ray's origin and reach, then its direction

void pass_pixel(ivec2 pixel)
{
    int ray = pixel.y * pass_rectangle.z + pixel.x;
    vec4 origin = uintBitsToFloat(table_texel(pass_source, 2 * ray));
    vec3 direction = uintBitsToFloat(table_texel(pass_source, 2 * ray + 1).xyz);
    Hit hit = trace(origin.xyz, direction, vec2(0.0, origin.w), false);
    int model = hit.instance < 0 ? -1 : instance_in_table(hit.instance).model;
    uint triangle = tree_texel(hit.triangle).w;
    pass_store(pixel, uvec4(floatBitsToUint(hit.distance), model, triangle, walk_unfinished));
}
