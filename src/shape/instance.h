/* One copy of a model in the world, laid out as mesh.glsl reads it: three texels. */
#pragma once

#include "base/color.h"

enum {
    INSTANCE_UNLIT = 1,
    INSTANCE_ROOTED = 2 /* its phase is an offset from the current's */
};

typedef struct {
    vec3s position;
    uint16_t phase; /* through the mesh's loop of poses */
    int16_t bend;   /* -1 to 1: each vertex moves along x by bend × z² */
    int16_t rotation[4];
    uint32_t model;
    uint16_t flags;
    uint16_t morph; /* toward the next detail level; culling fills it */
    vec3s scale;
    uint8_t tint[3];
    uint8_t pattern;
} Instance;

static inline int16_t short_from_signed_unit(float value)
{
    return (int16_t)(clampf(value, -1.0f, 1.0f) * INT16_MAX + copysignf(0.5f, value));
}

static inline Instance instance_at(int model, vec3s position, Basis basis, vec3s scale, Color tint)
{
    Instance instance = {
        .model = (uint32_t)model,
        .position = position,
        .scale = scale,
        .tint = {tint.red, tint.green, tint.blue},
    };
    vec4s rotation = basis_quaternion(basis);
    for (int i = 0; i < 4; i++) {
        instance.rotation[i] = short_from_signed_unit(rotation.raw[i]);
    }
    return instance;
}

static inline void instance_pose(Instance *instance, float phase, float bend)
{
    instance->phase = (uint16_t)(fraction(phase) * UINT16_MAX);
    instance->bend = short_from_signed_unit(bend);
}

static inline vec4s instance_rotation(const Instance *instance)
{
    vec3s axis = v3(instance->rotation[0], instance->rotation[1], instance->rotation[2]);
    float w = instance->rotation[3];
    float scale = 1.0f / sqrtf(v3_dot(axis, axis) + square(w));
    return v4_from(v3_scale(axis, scale), w * scale);
}

/* The box in the model's own space that holds `bounds` once bent. */
static inline Box instance_bent(const Instance *instance, Box bounds)
{
    float reach = maxf(square(bounds.low.z), square(bounds.high.z));
    float shift = reach * (float)instance->bend / INT16_MAX;
    bounds.low.x += minf(shift, 0.0f);
    bounds.high.x += maxf(shift, 0.0f);
    return bounds;
}

/* The world's box round an instance of a mesh with these bounds. */
static inline Box instance_bounds(const Instance *instance, Box bounds)
{
    bounds = instance_bent(instance, bounds);
    vec4s rotation = instance_rotation(instance);
    Basis basis = {.right = quaternion_turn(rotation, v3(1.0f, 0.0f, 0.0f)),
                   .up = quaternion_turn(rotation, V3_UP)};
    basis.back = v3_cross(basis.right, basis.up);
    vec3s offset = basis_to_world(&basis, v3_mul(box_center(bounds), instance->scale));
    return box_turned(v3_add(instance->position, offset), &basis,
                      v3_mul(box_size(bounds), instance->scale));
}
