// The body of the water: where it is, how it colours light, and its caustics and shafts.
#include "sky.glsl"
#include "shafts.glsl"

uniform sampler2D caustic_tile;
uniform sampler2D shaft_map;

const float CAUSTIC_PEAK = 6.0; // what a texel of 1 stands for

bool within_sides(vec3 point)
{
#if TANK
    vec3 inside = min(point - frame.water_low.xyz, frame.water_high.xyz - point);
    return min(inside.x, inside.z) > 0.0 && point.y > frame.water_low.y;
#else
    return WATER == 1;
#endif
}

// Below the calm level; 0 anywhere out of the water.
float water_depth(vec3 point)
{
    return within_sides(point) ? max(frame.water_high.y - point.y, 0.0) : 0.0;
}

// The share of daylight that is left at a depth.
vec3 light_at_depth(float depth)
{
    return exp(-frame.water_dimming.rgb * depth);
}

// The haze just under the surface: dark below, bright above, and brightest toward the sun.
vec3 haze_glow(vec3 direction)
{
    float sunward = square(0.5 + 0.5 * dot(direction, frame.water_sun_direction.xyz));
    vec3 slope = exp2(direction.y * vec3(1.6, 1.45, 0.95));
    float lobe = 0.55 * square(square(sunward)) + 2.2 * square(square(square(square(sunward))));
    return frame.water_haze.rgb * slope + frame.water_haze.g * lobe * vec3(0.5, 1.3, 1.15);
}

// How much brighter or darker the shafts make the first `distance` metres from the eye.
float shaft_light(vec3 direction, float distance)
{
#if WAVES && !TANK
    vec3 across = direction * frame_around(frame.water_sun_direction.xyz);
    float sine = length(across.xy);
    vec2 place = shaft_place(across.xy, min(distance, shaft_reach()) * sine);
    float shafts = 2.0 * textureLod(shaft_map, place, 0.0).r - 1.0;
    return 1.0 +
           frame.water_haze.w * shafts * ramp(0.0, 0.25, sine) * ramp(-0.6, 0.45, direction.y);
#else
    return 1.0;
#endif
}

// Single scattering in light that fades with depth, integrated exactly along the ray. The distance
// is stretched toward the range, so that what lies beyond can be left out with nothing lost.
Veil water_veil(float depth, vec3 direction, float distance)
{
#if HAZE
    float reached = square(square(min(distance / frame.water_extinction.w, 1.0)));
    distance = min(distance, frame.water_extinction.w) / (1.001 - square(reached)) * 1.001;
    vec3 extinction = frame.water_extinction.rgb;
    vec3 fading = extinction - frame.water_dimming.rgb * direction.y;
    vec3 gathered = extinction / fading * (1.0 - exp(-fading * distance));
    return Veil(exp(-extinction * distance),
                haze_glow(direction) * light_at_depth(depth) * gathered);
#else
    return Veil(vec3(1.0), vec3(0.0));
#endif
}

// What the ripples do to the sunlight at a point: 1 on average.
float caustic_light(vec3 point, float depth, float footprint)
{
#if WAVES
    vec2 entry = point.xz + frame.water_sun_direction.xz * (depth / frame.water_sun_direction.y);
    // The swell sways the whole pattern, by a quarter of its slope (1 - 1 / 1.333) times the depth.
    entry += 0.25 * min(depth, 2.0 * frame.caustics.y) * wave_layer(0, entry).yz;
    float focus = depth / frame.caustics.y;
    float blur = log2(footprint * frame.caustics.x * 512.0 + 1.3 + 0.25 * focus);
    float pattern = CAUSTIC_PEAK * textureLod(caustic_tile, entry * frame.caustics.x, blur).r;
    return mix(1.0, pattern, 0.8 * saturate(4.0 * focus));
#else
    return 1.0;
#endif
}
