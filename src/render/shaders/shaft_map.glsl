// Fills the shaft map: the mean brightness of the shafts from the eye out to each place.
#include "common.glsl"
#include "waves.glsl"
#include "shafts.glsl"
#include "pass.glsl"

const int STEPS = 14;

// Where two drifting patterns of the surface both gather light.
float shaft_at(vec2 entry)
{
    vec2 place = entry * (0.9 / shaft_reach());
    float first = textureLod(wave_tile, place + frame.wave_layers[0].zw, 0.0).x;
    float second = textureLod(wave_tile, 1.9 * place.yx + frame.wave_layers[1].zw, 0.0).x;
    float gathered = first + second;
    return 0.6 * gathered + 2.0 * (square(max(gathered, 0.0)) - 0.11);
}

void pass_pixel(ivec2 pixel)
{
    vec2 place = (vec2(pixel) + 0.5) / vec2(pass_rectangle.zw);
    vec3 sun = frame.water_sun_direction.xyz;
    vec3 outward = frame_around(sun) * vec3(cos(TAU * place.x), sin(TAU * place.x), 0.0);
    float reach = square(place.y) * shaft_reach();
    float sum = 0.0;
    for (int i = 0; i < STEPS; i++) {
        float along = (float(i) + 0.5) / float(STEPS);
        vec3 point = frame.eye.xyz + outward * (reach * along);
        // The nearest shafts would fill the view and make it flicker, so they count least.
        float weight = ramp(0.0, 0.1 * shaft_reach(), reach * along);
        sum += weight * shaft_at(point.xz + sun.xz * ((frame.water_high.y - point.y) / sun.y));
    }
    pass_store(pixel, vec4(0.5 + 1.1 * sum / float(STEPS)));
}
