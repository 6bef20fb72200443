// Draws instances into a face, or into the shadow map.
#include "common.glsl"
#include "boundary.glsl"
#include "lighting.glsl"
#include "shadow.glsl"

uniform uvec4 model_rows[MODEL_ROWS];

uvec4 model_row(int model, int row)
{
    return model_rows[row];
}

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

#if !DEPTH_ONLY
centroid VARYING vec4 offset_and_sunk;
centroid VARYING vec4 normal_and_u;
centroid VARYING vec4 color_and_v;
centroid VARYING vec3 traits;
flat VARYING vec3 own;
// The colour goes as its difference from the tint, so that a plain one cannot be rounded on the
// way.
flat VARYING vec3 tint;
#endif

#ifdef VERTEX
layout(location = 0) in uvec4 instance_first;
layout(location = 1) in uvec4 instance_second;
layout(location = 2) in uvec4 instance_third;

uniform mat4 projection;
uniform uint level;

void main()
{
    Instance instance = instance_from(instance_first, instance_second, instance_third);
    Pose pose = pose_of(instance, ivec4(model_rows[0]));
#if DEPTH_ONLY
    vec3 offset = offset_from_eye(instance, posed_position(pose, gl_VertexID));
    gl_Position = projection * vec4(shadow_place(offset, sunk_at(offset)), 1.0);
#else
    // A vertex that the next level lacks slides toward its parent.
    uvec4 links = vertex_surface(pose, gl_VertexID);
    float slide = links.z >> 24 == level ? instance.morph : 0.0;
    Corner corner = corner_of(pose, gl_VertexID);
    if (slide > 0.0) {
        corner = corner_mix(corner, corner_of(pose, int(links.w)), slide);
    }
    Surface surface = surface_from(instance, corner);
    offset_and_sunk = vec4(surface.offset, surface.sunk);
    normal_and_u = vec4(surface.normal, surface.uv.x);
    tint = linear_from_srgb(bytes_of(instance.tint).rgb);
    color_and_v = vec4(surface.color - tint, surface.uv.y);
    traits = surface.traits;
    own = surface.own;
    gl_Position = projection * vec4(surface.offset, 1.0);
#endif
}
#elif DEPTH_ONLY
void main()
{
}
#else
out vec4 color;

void main()
{
    vec3 normal = normalize(gl_FrontFacing ? normal_and_u.xyz : -normal_and_u.xyz);
    Surface surface = Surface(offset_and_sunk.xyz, normal, tint + color_and_v.rgb, traits,
                              vec2(normal_and_u.w, color_and_v.w), own, offset_and_sunk.w);
    float distance = length(surface.offset);
    vec3 view = surface.offset / distance;
    bool is_unlit = own.z > 0.5;
    // What lies past the edge of the water is left clear, for the tracer.
    if (distance > first_leg(view)) {
        color = vec4(0.0);
        return;
    }

    Shading shading = shade(0, surface, view, distance * frame.eye.w);
    vec3 lit = shading.sunlit * sun_visibility(surface.offset, normal, surface.sunk) +
               shading.ambient * openness(traits.x);
    Veil veil = air_veil(view, is_unlit ? 0.0 : distance);
    if (WATER == 1 && eye_is_deep()) {
        veil = water_veil(water_depth(frame.eye.xyz), view, distance);
        veil.added *= shaft_light(view, distance);
    }
    Light light = Light(veil.added + (is_unlit ? vec3(0.0) : lit * veil.passed),
                        is_unlit ? surface.color * veil.passed : vec3(0.0));
    color = vec4(picture_color(light_shown(light), ivec2(gl_FragCoord.xy)), 1.0);
}
#endif
