// The last pass: the lens gives each pixel a ray. What the rasteriser drew along it is read from
// the faces, and the rest is followed. With WORDS, one sample is added to a sum instead.
#include "common.glsl"
#include "lens_ray.h"
#include "faces.glsl"
#include "journey.glsl"
#include "marks.glsl"
#include "pass.glsl"

uniform usampler2D pass_source; // the sum so far
uniform int sample_number;

// Steps of additive sequences that cover a square evenly: the plastic number's powers for the pixel
// (Roberts, 2018), and square roots for the light.
const vec2 PIXEL_STEPS = vec2(0.7548776662, 0.5698402910);
const vec4 LIGHT_STEPS = vec4(0.6180339887, 0.4142135624, 0.7320508076, 0.2360679775);

// Each eye sits to the side of the direction that it looks in. Near the poles, where no side is
// right for every viewer, the two draw together.
vec3 eye_position(vec3 direction, float side)
{
    vec3 right = cross(direction, frame.head_up.xyz);
    float level = length(right);
    return frame.eye.xyz +
           right * (side * frame.lens_form.w * ramp(0.0, 0.5, level) / max(level, 1e-6));
}

struct Sight {
    bool is_in_picture;
    vec3 in_lens;
    vec3 origin;
    vec3 direction;
};

Sight sight_of(ivec2 pixel, vec2 within)
{
    bool is_upper = float(pixel.y) >= frame.lens_form.z;
    vec2 center = vec2(pixel) + 0.5 - vec2(0.0, is_upper ? frame.lens_form.z : 0.0);
    vec2 place = center * frame.lens_mapping.xy + frame.lens_mapping.zw;
    Sight sight;
    sight.is_in_picture = length(place) <= frame.lens_form.y;
    place += (within - 0.5) * frame.lens_mapping.xy;
    sight.in_lens = lens_ray(int(frame.lens_form.x), place.x, place.y);
    sight.direction =
        normalize(mat3(frame.lens_axes[0].xyz, frame.lens_axes[1].xyz, frame.lens_axes[2].xyz) *
                  sight.in_lens);
    sight.origin = eye_position(sight.direction, is_upper ? -1.0 : 1.0);
    return sight;
}

// The tracer starts a little short of where the rasteriser stopped, so that no gap opens. A pixel
// on the water's outline is partly clear even if its own ray misses, so a ray beside it is tried
// too.
float tracing_start(vec3 direction)
{
    vec3 middle = 0.5 * (frame.water_low.xyz + frame.water_high.xyz) - frame.eye.xyz;
    vec3 toward = TANK == 1 ? middle - direction * dot(middle, direction)
                            : vec3(0.0, frame.water_high.y - frame.eye.y, 0.0);
    vec3 beside = direction + normalize(toward + 1e-9) * (4.0 * frame.eye.w);
    float leg = min(first_leg(direction), first_leg(beside));
    return leg < (eye_is_deep() && HAZE == 1 ? frame.water_extinction.w : FAR) ? 0.8 * leg : FAR;
}

#if WORDS
void pass_pixel(ivec2 pixel)
{
    uvec4 sum = sample_number == 0 ? uvec4(0u) : texelFetch(pass_source, pixel + pass_shift, 0);
    Sight sight = sight_of(pixel, fract(0.5 + float(sample_number) * PIXEL_STEPS));
    vec4 shown = vec4(0.0);
    if (sight.is_in_picture) {
        vec4 random = fract(pixel_noise(pixel) + float(sample_number) * LIGHT_STEPS);
        shown = light_shown(follow(sight.origin, sight.direction, 0.0, random).light);
    }
    if (!walk_unfinished) {
        sum.xyz = floatBitsToUint(uintBitsToFloat(sum.xyz) + shown.rgb);
        sum.w += COUNT_FINISHED + uint(shown.a) * COUNT_LIT;
    }
    pass_store(pixel, sum);
}
#else
void pass_pixel(ivec2 pixel)
{
    Sight sight = sight_of(pixel, vec2(0.5));
    vec4 drawn = vec4(0.0);
    float nearest = 0.0;
#if FACES
    drawn = faces_color(sight.in_lens, int(frame.lens_form.x) == LENS_FLAT);
    nearest = tracing_start(sight.direction);
#endif
    vec4 color = vec4(sight.is_in_picture ? drawn.rgb : vec3(0.0), MARK_DONE);
    if (sight.is_in_picture && drawn.a < 0.998) {
        // Four rays stand on a turned grid, as multisampling's do.
        const int RAYS = FOUR_RAYS == 1 ? 4 : 1;
        vec2 aside = FOUR_RAYS == 1 ? vec2(0.125, 0.375) : vec2(0.0);
        vec4 shown = vec4(0.0);
        int ray = 0;
        for (; ray < RAYS; ray++) {
            sight = sight_of(pixel, 0.5 + aside);
            Journey journey = follow(sight.origin, sight.direction, nearest, vec4(0.5));
            shown += light_shown(journey.light) / float(RAYS);
            color.a = journey.met_something ? MARK_JAGGED : color.a;
            aside = vec2(-aside.y, aside.x);
        }
        color.rgb += (1.0 - drawn.a) * picture_color(shown, pixel);
        color.a = ray < RAYS ? MARK_UNFINISHED : color.a;
    }
    pass_store(pixel, walk_unfinished ? vec4(color.rgb, MARK_UNFINISHED) : color);
}
#endif
