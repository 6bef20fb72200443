// The one lighting function.
#include "material.glsl"
#include "water.glsl"

// The light that a surface sends to the eye, in two parts that are shadowed separately.
struct Shading {
    vec3 sunlit;
    vec3 ambient;
};

// What a mirror would show in a direction, with nothing in the way.
vec3 surroundings(vec3 direction, float wetness)
{
    vec3 dry =
        mix(frame.ambient_below.rgb, 2.0 * frame.ambient_above.rgb, ramp(-0.3, 0.5, direction.y));
#if HAZE
    vec3 window =
        2.5 * ramp(0.35, 0.9, direction.y) * (frame.ambient_above.rgb + frame.water_dimming.w);
    return mix(dry, haze_glow(direction) + 0.1 * dry + window, wetness);
#else
    return dry;
#endif
}

// A lit tank spills some of its light on the room.
vec3 tank_spill(vec3 point, vec3 normal)
{
    vec3 size = frame.water_high.xyz - frame.water_low.xyz;
    vec3 to_tank = mix(clamp(point, frame.water_low.xyz, frame.water_high.xyz),
                       frame.water_high.xyz - 0.5 * size, 0.3) -
                   point;
    float nearness = 1.0 / (1.0 + 9.0 * dot(to_tank, to_tank) / square(largest(size)));
    float facing = 0.25 + 0.75 * saturate(dot(normal, normalize(to_tank + 1e-6)));
    return nearness * facing * (frame.water_haze.rgb + 0.3 * frame.water_dimming.w);
}

vec3 ambient_light(vec3 point, vec3 normal, float wetness)
{
    float upward = 0.5 + 0.5 * normal.y;
    vec3 light = mix(frame.ambient_below.rgb, frame.ambient_above.rgb, upward);
#if WATER
    // Water scatters sunlight and lamplight in from every side.
    vec3 scattered =
        0.07 * frame.sun_light.rgb + 0.26 * frame.water_dimming.w + 0.4 * frame.water_haze.rgb;
    light = light * mix(1.0, 0.3 + 0.9 * upward, wetness) +
            wetness * scattered * (0.12 + 1.75 * upward);
#endif
#if TANK
    light += (1.0 - wetness) * tank_spill(point, normal);
#endif
    return light;
}

vec3 toward_sun(float depth)
{
    return depth > 0.0 ? frame.water_sun_direction.xyz : frame.sun_direction.xyz;
}

// `view` is the direction of the ray that arrives, and the surface's normal faces it.
Shading shade(int model, Surface surface, vec3 view, float footprint)
{
    float facing = abs(dot(surface.normal, view));
    footprint *= inversesqrt(max(facing, 0.05));
    Material material = material_at(model, surface, footprint);
    vec3 point = frame.eye.xyz + surface.offset;
    float depth = water_depth(point);
    float wetness = ramp(0.0, 0.02 + frame.water_high.w, depth);
    vec3 sun = toward_sun(depth);
    vec3 dimmed = light_at_depth(depth);
    float open = surface.traits.x;
    float thin = surface.traits.z;

    float lit = dot(material.normal, sun);
    float through =
        thin * (0.12 + 0.5 * max(-lit, 0.0) + 0.5 * square(square(saturate(dot(view, sun)))));
    vec3 reflected = reflect(view, material.normal);
    float glancing = square(square(1.0 - facing));
    float aim = saturate(dot(reflected, sun));
    float sheen = square(square(square(aim)));
    float glint = square(square(sheen));
    vec3 diffuse = material.albedo * (1.0 - 0.75 * material.mirror);
    vec3 silver = material.mirror * material.albedo;

    vec3 sunlight = (frame.sun_light.rgb + 2.0 * wetness * frame.water_dimming.w) * dimmed *
                    caustic_light(point, depth, footprint);
    vec3 sunlit = diffuse * (max(lit, 0.0) * (0.55 + 0.45 * open) + through) +
                  ramp(0.0, 0.2, lit) * (3.0 * silver * sheen + 0.6 * material.gloss * glint);
    vec3 ambient =
        diffuse * ambient_light(point, material.normal, wetness) * (1.0 + 0.45 * thin) +
        (silver + material.gloss * (0.02 + 0.3 * glancing)) * surroundings(reflected, wetness);
    return Shading(sunlit * sunlight, ambient * dimmed);
}

// The share of ambient light that reaches a crevice. Some always bounces in.
float openness(float open)
{
    return 0.18 + 0.82 * open;
}
