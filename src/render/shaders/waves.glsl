// The water's surface, from the tile and layers of shape/waves.h.

uniform sampler2D wave_tile;

const float WAVES_PER_TILE = 8.0;

// One layer's height, then its slopes along x and z.
vec3 wave_layer(int layer, vec2 place)
{
    vec2 turn = frame.wave_layers[layer].xy;
    mat2 to_tile = mat2(turn.x, turn.y, -turn.y, turn.x);
    vec3 texel = textureLod(wave_tile, to_tile * place + frame.wave_layers[layer].zw, 0.0).xyz;
    return frame.wave_heights[layer] * vec3(texel.x, texel.yz * to_tile);
}

float surface_height(vec2 place)
{
#if WAVES
    return frame.water_high.y + wave_layer(0, place).x + wave_layer(1, place).x;
#else
    return frame.water_high.y;
#endif
}

// Upward. Waves too fine for a pixel that covers `footprint` metres are left out.
vec3 surface_normal(vec2 place, float footprint)
{
    vec2 slope = vec2(0.0);
#if WAVES
    for (int layer = 0; layer < 4; layer++) {
        float waves_in_pixel = footprint * WAVES_PER_TILE * length(frame.wave_layers[layer].xy);
        slope += wave_layer(layer, place).yz * ramp(0.6, 0.15, waves_in_pixel);
    }
#endif
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}
