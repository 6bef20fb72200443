// Smooths the edges of what single rays met. Across an edge the brightness changes fastest, so the
// picture is blurred along the direction in which it changes least, by more where the edge is
// straighter. It works on the finished picture, where there are no faces to disagree.
#include "common.glsl"
#include "marks.glsl"
#include "pass.glsl"

uniform sampler2D rough_picture;

const float LEAST_CONTRAST = 0.03;
const float LONGEST_BLUR = 2.5; // pixels each way

vec4 picture_at(vec2 place)
{
    return textureLod(rough_picture, place / vec2(textureSize(rough_picture, 0)), 0.0);
}

float brightness(vec4 color)
{
    return dot(color.rgb, vec3(0.35, 0.5, 0.15));
}

void pass_pixel(ivec2 pixel)
{
    vec2 center = vec2(pixel) + 0.5;
    vec4 own = texelFetch(rough_picture, pixel, 0);
    // Each is the mean of four pixels round a corner of this one.
    vec4 lower_left = picture_at(center + vec2(-0.5, -0.5));
    vec4 lower_right = picture_at(center + vec2(0.5, -0.5));
    vec4 upper_left = picture_at(center + vec2(-0.5, 0.5));
    vec4 upper_right = picture_at(center + vec2(0.5, 0.5));
    vec4 mean = 0.25 * (lower_left + lower_right + upper_left + upper_right);
    float rising = brightness(upper_right - lower_left);
    float falling = brightness(lower_right - upper_left);
    vec2 along = vec2(falling - rising, rising + falling);
    float contrast = length(along);

    float straightness = contrast / (min(abs(along.x), abs(along.y)) + 0.1 * contrast + 1e-5);
    vec2 step = along / (contrast + 1e-5) * min(0.5 * straightness, LONGEST_BLUR);
    vec4 blurred = 0.3 * (picture_at(center + 0.35 * step) + picture_at(center - 0.35 * step)) +
                   0.2 * (picture_at(center + step) + picture_at(center - step));
    vec3 smoothed = mix(blurred.rgb, mean.rgb, 0.3);

    vec2 in_eye = vec2(center.x, mod(center.y, frame.lens_form.z));
    float from_rim =
        frame.lens_form.y - length(in_eye * frame.lens_mapping.xy + frame.lens_mapping.zw);
    bool is_jagged = mean.a < 0.99 && from_rim > (LONGEST_BLUR + 1.0) * abs(frame.lens_mapping.x);
    float edge = max(contrast, 2.0 * abs(brightness(own - mean)));
    float share = is_jagged ? ramp(LEAST_CONTRAST, 3.0 * LEAST_CONTRAST, edge) : 0.0;
    pass_store(pixel, vec4(mix(own.rgb, smoothed, share), own.a));
}
