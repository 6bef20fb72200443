// What every shader starts with. The program defines each feature (render/program.h) as 0 or 1.

precision highp float;
precision highp int;
precision highp sampler2D;
precision highp usampler2D;
precision highp sampler3D;
precision highp sampler2DArray;
precision highp sampler2DArrayShadow;

// The names that files shared with C use.
#define SHARED
#define vec3s vec3
#define vec4s vec4
#define v3 vec3
#define sqrtf sqrt
#define sinf sin
#define cosf cos

layout(std140) uniform FrameBlock{
#include "uniforms.h"
} frame;

const int GROUP_SIZE = 64; // invocations of a compute pass: 8 × 8 pixels
const float PI = 3.14159265;
const float TAU = 6.28318531;
const float FAR = 1e8; // farther than anything

float saturate(float value)
{
    return clamp(value, 0.0, 1.0);
}

float square(float value)
{
    return value * value;
}

// 0 at `from` and 1 at `to`, which may be the smaller: smoothstep() leaves that undefined.
float ramp(float from, float to, float value)
{
    float share = saturate((value - from) / (to - from));
    return share * share * (3.0 - 2.0 * share);
}

float largest(vec3 value)
{
    return max(value.x, max(value.y, value.z));
}

float smallest(vec3 value)
{
    return min(value.x, min(value.y, value.z));
}

// 1 / direction, finite even along an axis.
vec3 reciprocal(vec3 direction)
{
    return 1.0 / mix(direction, vec3(1e-12), lessThan(abs(direction), vec3(1e-12)));
}

// Two unit vectors square to `axis` and each other (Duff and others, 2017).
mat3 frame_around(vec3 axis)
{
    float side = axis.z >= 0.0 ? 1.0 : -1.0;
    float a = -1.0 / (side + axis.z);
    float b = axis.x * axis.y * a;
    vec3 first = vec3(1.0 + side * axis.x * axis.x * a, side * b, -side * axis.x);
    return mat3(first, vec3(b, side + axis.y * axis.y * a, -axis.y), axis);
}

// Tables are textures of 32-bit words, 2048 texels wide.
uvec4 table_texel(usampler2D table, int index)
{
    return texelFetch(table, ivec2(index & 2047, index >> 11), 0);
}

// Four numbers from 0 to 1 that depend only on the pixel.
vec4 pixel_noise(ivec2 pixel)
{
    uint bits = uint(pixel.x) * 0x9e3779b1u + uint(pixel.y) * 0x85ebca77u;
    bits = (bits ^ (bits >> 16)) * 0x7feb352du;
    bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
    bits ^= bits >> 16;
    return (vec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u) + 0.5) / 256.0;
}
