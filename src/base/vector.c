#include "base/vector.h"

#include <cglm/struct/mat3.h>

Basis basis_from_angles(float heading, float pitch, float roll)
{
    vec3s level = v3_heading(heading / 360.0f);
    vec3s forward = v3_scale(level, cos_turns(pitch / 360.0f));
    forward.y = sin_turns(pitch / 360.0f);
    vec3s right = v3(-level.z, 0.0f, level.x);
    vec3s up = v3_cross(right, forward);
    float along = cos_turns(roll / 360.0f);
    float across = sin_turns(roll / 360.0f);
    return (Basis){
        .right = v3_step(v3_scale(right, along), up, -across),
        .up = v3_step(v3_scale(up, along), right, across),
        .back = v3_scale(forward, -1.0f),
    };
}

Basis basis_facing(vec3s forward)
{
    bool is_vertical = square(forward.x) + square(forward.z) < 1e-8f;
    vec3s right = is_vertical ? v3(1.0f, 0.0f, 0.0f) : v3_unit(v3(-forward.z, 0.0f, forward.x));
    return (Basis){right, v3_cross(right, forward), v3_scale(forward, -1.0f)};
}

Basis basis_standing(vec3s up, float turns)
{
    vec3s right = v3_cross(v3_heading(turns), up);
    if (v3_length(right) < 1e-3f) {
        right = v3_cross(V3_UP, up);
    }
    right = v3_unit(right);
    return (Basis){right, up, v3_cross(right, up)};
}

vec4s basis_quaternion(Basis basis)
{
    versors rotation = glms_mat3_quat((mat3s){.col = {basis.right, basis.up, basis.back}});
    return v4(rotation.x, rotation.y, rotation.z, rotation.w);
}

Box box_turned(vec3s center, const Basis *basis, vec3s size)
{
    Basis reach = {glms_vec3_abs(basis->right), glms_vec3_abs(basis->up),
                   glms_vec3_abs(basis->back)};
    return box_around(center, basis_to_world(&reach, v3_scale(size, 0.5f)));
}
