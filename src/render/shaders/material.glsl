// The one material function: a surface's colour and normal, from shape/material.h's numbers.
#include "mesh.glsl"

uniform sampler2DArray skins;
uniform sampler3D grain_tile;

// Each program says where a model's rows come from.
uvec4 model_row(int model, int row);

const float SKIN_TEXELS = 600.0; // in a body length
const float GRAIN_CELLS = 4.0;   // across the tile
const float GRAIN_SLOPE = 3.0;   // what a texel's gradient of 1 stands for
const float FINE_GRAIN = 5.3;

// Turns the tile askew to every wall and floor, so that none shows it repeating.
const mat3 GRAIN_TURN = mat3(0.80, 0.36, -0.48, -0.60, 0.48, -0.64, 0.0, 0.80, 0.60);

struct Material {
    vec3 albedo;
    vec3 normal;
    float gloss;
    float mirror;
};

// A value from -1 to 1 in w, and its gradient.
vec4 grain_at(vec3 place)
{
    return 2.0 * textureLod(grain_tile, place, 0.0) - 1.0;
}

float patch_share(float noise, float cover, float allowed, float softness)
{
    float edge = (0.5 - cover) * 1.1 + (1.0 - allowed) * 0.9;
    return cover > 0.0 ? ramp(edge - softness, edge + softness, noise) * ramp(0.0, 0.1, allowed)
                       : 0.0;
}

// `footprint` is the width in metres that the pixel covers there.
Material material_at(int model, Surface surface, float footprint)
{
    vec4 bands = uintBitsToFloat(model_row(model, 1));  // axis, warp
    vec4 grain = uintBitsToFloat(model_row(model, 2));  // 1 / size, shade, bump, skin
    vec4 finish = uintBitsToFloat(model_row(model, 3)); // band shade, band bump, gloss, mirror
    Material material = Material(surface.color, surface.normal, finish.z, 0.0);
    bool has_skin = grain.w > 0.0;
    vec3 point = frame.eye.xyz + surface.offset;
    float rough = surface.traits.y;
    // A small thing has a finer grain than a large one, though not in proportion.
    float fineness = inversesqrt(surface.own.x);
    grain.x *= fineness;
    bands.xyz *= fineness;

#if GRAINS || PATCHES
    // Scenery has its grain in the world, and an animal its patches on its skin.
    vec3 on_skin = vec3(surface.uv * vec2(0.62, 0.5), 0.0) + surface.own.y * vec3(37.1, 59.3, 23.7);
    vec3 place = has_skin ? on_skin : GRAIN_TURN * point * (grain.x / GRAIN_CELLS);
    vec4 coarse = grain_at(place);
    vec4 fine = grain_at(place * (has_skin ? 1.6 : FINE_GRAIN) + 0.37);
#endif

#if GRAINS
    float cells_in_pixel = footprint * grain.x;
    vec4 noise = rough * (coarse * ramp(0.7, 0.2, cells_in_pixel) +
                          0.9 * fine * ramp(0.7, 0.2, FINE_GRAIN * cells_in_pixel));
    // Hollows of the fine grain have sharp rims, which keeps a near surface from looking blurred.
    float pit = ramp(-0.17, -0.26, fine.w) - 0.25;
    noise.w -= 0.6 * rough * pit * ramp(0.25, 0.05, FINE_GRAIN * cells_in_pixel);
    float angle = dot(bands.xyz, point) + bands.w * coarse.w;
    vec3 angle_slope = bands.xyz + bands.w * GRAIN_SLOPE * grain.x * (coarse.xyz * GRAIN_TURN);
    float frequency = length(bands.xyz) + bands.w * grain.x + 1e-6;
    float banded = rough * ramp(3.0, 1.2, footprint * frequency);
    material.albedo *= max(1.0 + grain.y * noise.w + banded * finish.x * sin(angle), 0.0);
    vec3 tilt = grain.z * 1.5 * (noise.xyz * GRAIN_TURN) +
                angle_slope * (banded * finish.y * cos(angle) / frequency);
    material.normal = normalize(surface.normal - tilt + surface.normal * dot(tilt, surface.normal));
#endif

#if SKINS
    float blur = footprint * SKIN_TEXELS / surface.own.x;
    vec3 texel = vec3(abs(surface.uv), grain.w - 1.0);
    vec4 skin = has_skin ? textureLod(skins, texel, min(log2(blur), 5.5)) : vec4(1.0);
    material.albedo *= skin.rgb;
    material.mirror = finish.w * skin.a;
#if PATCHES
    vec4 first = uintBitsToFloat(model_row(model, 4)); // colour, cover
    vec4 second = uintBitsToFloat(model_row(model, 5));
    float softness = 0.015 + 0.006 * blur;
    float scales = largest(skin.rgb);
    material.albedo =
        mix(material.albedo, first.rgb * scales, patch_share(coarse.w, first.a, rough, softness));
    material.albedo =
        mix(material.albedo, second.rgb * scales, patch_share(fine.w, second.a, rough, softness));
#endif
#endif
    return material;
}
