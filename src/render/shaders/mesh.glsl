// Instances and posed meshes, as shape/instance.h and shape/mesh.h lay them out. The rasteriser and
// the tracer both get their vertices here.
#include "display.glsl"
#include "tables.glsl"

const uint INSTANCE_UNLIT = 1u;
const uint INSTANCE_ROOTED = 2u;
const int MODEL_ROWS = 6;

struct Instance {
    vec3 position;
    vec4 rotation;
    vec3 scale;
    float phase;
    float bend;
    float morph;
    int model;
    uint flags;
    uint tint; // and the pattern, in the top byte
};

vec4 bytes_of(uint word)
{
    return vec4(uvec4(word, word >> 8, word >> 16, word >> 24) & 255u) / 255.0;
}

Instance instance_from(uvec4 first, uvec4 second, uvec4 third)
{
    Instance instance;
    instance.position = uintBitsToFloat(first.xyz);
    instance.rotation = normalize(vec4(unpackSnorm2x16(second.x), unpackSnorm2x16(second.y)));
    instance.scale = uintBitsToFloat(third.xyz);
    instance.model = int(second.z);
    instance.flags = second.w & 0xffffu;
    instance.morph = unpackUnorm2x16(second.w).y;
    float current = (instance.flags & INSTANCE_ROOTED) != 0u ? frame.moment.x : 0.0;
    instance.phase = fract(float(first.w & 0xffffu) / 65536.0 + current);
    instance.bend = unpackSnorm2x16(first.w).y;
    instance.tint = third.w;
    return instance;
}

vec3 rotated(vec4 rotation, vec3 vector)
{
    return vector + 2.0 * cross(rotation.xyz, cross(rotation.xyz, vector) + rotation.w * vector);
}

// The two poses that an instance is between.
struct Pose {
    int before;
    int after;
    float blend;
    float bend;
    int surfaces;
};

// `mesh` is a model's first row: its first pose, its counts of vertices and poses, its surfaces.
Pose pose_of(Instance instance, ivec4 mesh)
{
    float place = instance.phase * float(mesh.z);
    int before = min(int(place), mesh.z - 1);
    int after = before + 1 == mesh.z ? 0 : before + 1;
    float blend = mesh.z == 1 ? 0.0 : place - float(before);
    return Pose(mesh.x + before * mesh.y, mesh.x + after * mesh.y, blend, instance.bend, mesh.w);
}

vec3 posed_between(Pose pose, uvec4 before, uvec4 after)
{
    vec3 position = mix(uintBitsToFloat(before.xyz), uintBitsToFloat(after.xyz), pose.blend);
    position.x += pose.bend * square(position.z);
    return position;
}

vec3 posed_position(Pose pose, int vertex)
{
    uvec4 before = vertex_texel(pose.before + vertex);
    uvec4 after = pose.blend > 0.0 ? vertex_texel(pose.after + vertex) : before;
    return posed_between(pose, before, after);
}

vec3 normal_from(uint word)
{
    return vec3(uvec3(word, word >> 10, word >> 20) & 1023u) / 511.0 - 512.0 / 511.0;
}

// A vertex in the model's own space.
struct Corner {
    vec3 position;
    vec3 normal;
    vec2 uv;
    vec4 paint;  // and how much it is tinted
    vec3 traits; // open, rough, thin
};

uvec4 vertex_surface(Pose pose, int vertex)
{
    return vertex_texel(pose.surfaces + vertex);
}

Corner corner_of(Pose pose, int vertex)
{
    uvec4 before = vertex_texel(pose.before + vertex);
    uvec4 after = vertex_texel(pose.after + vertex);
    uvec4 surface = vertex_surface(pose, vertex);
    vec3 position = posed_between(pose, before, after);
    vec3 normal = mix(normal_from(before.w), normal_from(after.w), pose.blend);
    normal.z -= 2.0 * pose.bend * position.z * normal.x;
    return Corner(position, normal, unpackSnorm2x16(surface.x), bytes_of(surface.y),
                  bytes_of(surface.z).xyz);
}

Corner corner_mix(Corner a, Corner b, float share)
{
    return Corner(mix(a.position, b.position, share), mix(a.normal, b.normal, share),
                  mix(a.uv, b.uv, share), mix(a.paint, b.paint, share),
                  mix(a.traits, b.traits, share));
}

// From the eye, which keeps it exact far from the origin.
vec3 offset_from_eye(Instance instance, vec3 position)
{
    return instance.position - frame.eye.xyz +
           rotated(instance.rotation, position * instance.scale);
}

// A point to be shaded, in the world.
struct Surface {
    vec3 offset; // from the eye
    vec3 normal;
    vec3 color;
    vec3 traits;
    vec2 uv;
    vec3 own;   // its instance's size, pattern, and whether it is unlit
    float sunk; // its depth under the calm level, as the shadow map's triangles have it
};

float sunk_at(vec3 offset)
{
    return max(frame.water_high.y - frame.eye.y - offset.y, 0.0);
}

Surface surface_from(Instance instance, Corner corner)
{
    vec4 tint = bytes_of(instance.tint);
    // Paint needs no exact curve, only one that keeps white white.
    vec3 paint = corner.paint.rgb * corner.paint.rgb * (0.68 + 0.32 * corner.paint.rgb);
    Surface surface;
    surface.offset = offset_from_eye(instance, corner.position);
    surface.normal = normalize(rotated(instance.rotation, corner.normal / instance.scale) + 1e-9);
    surface.color = paint * linear_from_srgb(mix(vec3(1.0), tint.rgb, corner.paint.a));
    surface.traits = corner.traits;
    surface.uv = corner.uv;
    surface.own = vec3(instance.scale.z, tint.a, (instance.flags & INSTANCE_UNLIT) != 0u);
    surface.sunk = sunk_at(surface.offset);
    return surface;
}
