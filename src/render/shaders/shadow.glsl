// The sun's shadow map: cascades round the eye, each wider than the last (render/shadows.c).

uniform sampler2DArrayShadow shadow_map;

// A point on the light's axes. Under water it is sheared, since the sun's rays bend at the surface.
vec3 shadow_place(vec3 offset, float sunk)
{
    vec3 point = frame.eye.xyz + offset + sunk * frame.water_sun_shear.xyz;
    return vec3(dot(point, frame.shadow_axes[0].xyz), dot(point, frame.shadow_axes[1].xyz),
                dot(point, frame.shadow_axes[2].xyz) + frame.shadow_axes[2].w);
}

// 1 in full sun. Each of four taps moves to the next cascade at a different distance, and their
// spread grows evenly with distance, so no cascade's edge shows.
float sun_visibility(vec3 offset, vec3 normal, float sunk)
{
    const vec2 TAPS[4] =
        vec2[4](vec2(0.35, 0.95), vec2(0.95, -0.35), vec2(-0.35, -0.95), vec2(-0.95, 0.35));
    vec3 place = shadow_place(offset, sunk);
    float out_distance =
        length(place.xy - shadow_place(vec3(0.0), max(frame.water_high.y - frame.eye.y, 0.0)).xy);
    // The next cascade takes over near a cascade's rim, with texels 4 times as wide.
    float texel = max(frame.shadow_cascades[0].w, 4.0 * out_distance * frame.shadow_cascades[0].w *
                                                      frame.shadow_cascades[0].z * 2.2);
    texel = min(texel, frame.shadow_cascades[2].w);
    normal *= dot(normal, frame.sun_direction.xyz) < 0.0 ? -1.0 : 1.0;
    place = shadow_place(offset + texel * (1.7 * normal + frame.sun_direction.xyz), sunk);
    float light = 0.0;
    for (int tap = 0; tap < 4; tap++) {
        float needed = out_distance * (2.45 + 0.25 * float(tap));
        bool past_first = needed * frame.shadow_cascades[0].z > 1.0;
        bool past_second = needed * frame.shadow_cascades[1].z > 1.0;
        vec4 cascade = past_second  ? frame.shadow_cascades[2]
                       : past_first ? frame.shadow_cascades[1]
                                    : frame.shadow_cascades[0];
        vec2 uv = (place.xy + TAPS[tap] * texel - cascade.xy) * cascade.z + 0.5;
        float layer = float(past_first) + float(past_second);
        light += 0.25 * textureGrad(shadow_map, vec4(uv, layer, place.z), vec2(0.0), vec2(0.0));
    }
    return mix(light, 1.0, ramp(0.34, 0.42, out_distance * frame.shadow_cascades[2].z));
}
