// Turns a sum of samples into the picture.
#include "common.glsl"
#include "display.glsl"
#include "marks.glsl"
#include "pass.glsl"

uniform usampler2D pass_source;

void pass_pixel(ivec2 pixel)
{
    uvec4 sum = texelFetch(pass_source, pixel - pass_rectangle.xy, 0);
    float finished = float(sum.w % COUNT_LIT);
    vec4 shown = vec4(uintBitsToFloat(sum.xyz), sum.w / COUNT_LIT) / max(finished, 1.0);
    pass_store(pixel,
               vec4(picture_color(shown, pixel), finished > 0.0 ? MARK_DONE : MARK_UNFINISHED));
}
