// The air: the sky, and the haze on the way to it.
#include "display.glsl"
#include "waves.glsl"

// The sky without its sun and clouds, which is also the colour of the haze.
vec3 sky_glow(vec3 direction)
{
    float low = square(square(1.0 - saturate(direction.y)));
    float sunward = 0.5 + 0.5 * dot(direction, frame.sun_direction.xyz);
    float near_sun = square(square(square(sunward)));
    float halo = 0.1 * near_sun * (0.5 + 2.0 * low) + 0.16 * square(square(square(near_sun)));
    return mix(frame.sky_zenith.rgb, frame.sky_horizon.rgb, low) + frame.sun_light.rgb * halo;
}

// Clouds lie on a curved sheet overhead, and are cut from the waves' tile of noise.
vec3 behind_clouds(vec3 clear, vec3 direction)
{
    vec2 place = 0.085 * direction.xz / (max(direction.y, 0.0) + 0.22) + frame.moment.yz;
    vec3 broad = textureLod(wave_tile, place, 0.0).xyz;
    float density = broad.x + 0.42 * textureLod(wave_tile, 3.0 * place.yx, 0.0).x +
                    0.22 * textureLod(wave_tile, 8.0 * place, 0.0).x +
                    0.11 * textureLod(wave_tile, 21.0 * place.yx, 0.0).x;
    float depth = density - 0.9 + 1.7 * frame.sky_zenith.w;
    float cover =
        ramp(0.0, 0.45, depth) * ramp(0.0, 0.2, direction.y) * ramp(0.0, 0.05, frame.sky_zenith.w);
    float sunlit = saturate(0.8 - 0.8 * depth - 0.016 * dot(broad.yz, frame.sun_direction.xz));
    vec3 cloud = 0.6 * frame.sky_horizon.rgb + (0.08 + 0.7 * sunlit) * frame.sun_light.rgb;
    return mix(clear, cloud, cover);
}

Light sky_light(vec3 direction)
{
#if DAYLIGHT
    // The disc is drawn wider than it is, so that its glints are more than a pixel.
    float disc = ramp(0.99955, 0.99985, dot(direction, frame.sun_direction.xyz));
    vec3 sky = behind_clouds(sky_glow(direction), direction);
    float from_sun = 1.0 - dot(direction, frame.sun_direction.xyz);
    float aureole = 1.6 / (1.0 + 220.0 * from_sun + square(40.0 * from_sun));
    return Light(sky + (40.0 * disc + aureole) * frame.sun_light.rgb, vec3(0.0));
#else
    return Light(vec3(0.0), frame.sky_zenith.rgb);
#endif
}

// What a stretch of air or water does to the light from its far end.
struct Veil {
    vec3 passed;
    vec3 added;
};

Veil air_veil(vec3 direction, float distance)
{
#if DAYLIGHT
    float passed = exp(-frame.sky_horizon.w * distance);
    return Veil(vec3(passed), sky_glow(direction) * (1.0 - passed));
#else
    return Veil(vec3(1.0), vec3(0.0));
#endif
}
