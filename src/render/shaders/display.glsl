// From light to the values of a picture.

// What reaches the eye. `plain` is what must show as written: it skips the tone curve.
struct Light {
    vec3 lit;
    vec3 plain;
};

// IEC 61966-2-1.
vec3 linear_from_srgb(vec3 color)
{
    vec3 curved = pow((color + 0.055) / 1.055, vec3(2.4));
    return mix(curved, color / 12.92, lessThan(color, vec3(0.04045)));
}

vec3 srgb_from_linear(vec3 color)
{
    vec3 curved = 1.055 * pow(max(color, 1e-6), vec3(1.0 / 2.4)) - 0.055;
    return mix(curved, color * 12.92, lessThan(color, vec3(0.0031308)));
}

// A gentle toe and a long shoulder. Very bright colours spill into the other channels, as on film.
vec3 tone_curve(vec3 light)
{
    light = max(light, 0.0);
    light += 0.04 * max(largest(light) - 0.8, 0.0);
    return light * (2.3 * light + 0.3) / (light * (2.3 * light + 0.75) + 0.68);
}

// Linear, from 0 to 1; alpha says whether anything lit is in it.
vec4 light_shown(Light light)
{
    return vec4(min(tone_curve(light.lit) + light.plain, 1.0), largest(light.lit) > 1e-5);
}

// Dither hides the steps of 8 bits in a gradient. Plain colours get none.
vec3 picture_color(vec4 shown, ivec2 pixel)
{
    vec4 noise = pixel_noise(pixel);
    return srgb_from_linear(shown.rgb) + shown.a * (noise.x - noise.y) * (0.8 / 255.0);
}
