// The one tracer: walks two hierarchies of instances (rooted, then moving), and within each
// instance its mesh's. render/trees.c lays out the table.
#include "mesh.glsl"

const int TREE_ROWS = 3; // the two top trees come first, then each model's
const int STACK_SIZE = DEEP_STACK == 1 ? 64 : 32;
const uint LINK_LEAF = 0x80000000u;
const uint LINK_BACK = 0xfffffffeu; // out of an instance
const uint LINK_DONE = 0xffffffffu;

// The links that wait to be walked. An invocation's own arrays are slow memory, of which a GPU has
// so little that few invocations can run at once; a group's shared memory is four times as quick.
#if COMPUTE
shared uint stacks[STACK_SIZE * GROUP_SIZE];
#define stack(depth) stacks[(depth)*GROUP_SIZE + int(gl_LocalInvocationIndex)]
#else
uint own_stack[STACK_SIZE];
#define stack(depth) own_stack[depth]
#endif

// Set if a walk did not reach its end: llvmpipe silently stops all loops after 65,535 rounds.
bool walk_unfinished = false;

struct Hit {
    float distance;
    int instance; // its texel in the table; -1 for no hit
    int triangle;
    vec2 weights; // of the second and third corners
    bool is_front;
};

// A ray in a tree's grid, where boxes run from 1 to 2.
struct GridRay {
    vec3 inverse;
    vec3 offset;
    int nodes;
    int leaves;
    float bent; // how much wider along x every box is, each way, for the instance's bend
};

// A tree's rows: its nodes, how many texels those take a stretch, its stretches and its leaves;
// then its grid's origin; then its size.
GridRay grid_ray(int tree, vec3 origin, vec3 direction, float phase, float bend)
{
    ivec4 places = ivec4(tree_texel(TREE_ROWS * tree));
    vec3 low = uintBitsToFloat(tree_texel(TREE_ROWS * tree + 1).xyz);
    vec3 size = uintBitsToFloat(tree_texel(TREE_ROWS * tree + 2).xyz);
    vec3 inverse = reciprocal(direction);
    int stretch = min(int(phase * float(places.z)), places.z - 1);
    // A bend moves each vertex along x by anything from nothing to twice this.
    float shift = 0.5 * bend * max(square(low.z), square(low.z + size.z));
    low.x += shift;
    return GridRay(inverse * size, (low - size - origin) * inverse, places.x + stretch * places.y,
                   places.w, abs(shift) / size.x);
}

// Where the ray enters a child's box, or FAR if it misses it within `span`. The box's numbers are
// dropped straight into the bits of floats, which is quicker than converting them.
float child_entry(GridRay ray, uvec3 bounds, vec2 span)
{
    vec3 middle = uintBitsToFloat(bounds >> 9 | 0x3f800000u);
    vec3 reach = uintBitsToFloat(bounds & 0xffffu | 0x43000000u) - 128.0;
    reach.x += ray.bent;
    vec3 to_middle = middle * ray.inverse + ray.offset;
    float entry = max(largest(to_middle - reach * abs(ray.inverse)), span.x);
    float exit = min(smallest(to_middle + reach * abs(ray.inverse)), span.y);
    return entry <= exit * 1.000001 ? entry : FAR;
}

// Each edge's volume with the ray changes only its sign between the two triangles that share the
// edge, so no ray slips between them.
void try_triangle(Pose pose, int instance, int triangle, vec3 origin, vec3 direction, float nearest,
                  inout Hit hit)
{
    ivec3 corners = ivec3(tree_texel(triangle).xyz);
    vec3 a = posed_position(pose, corners.x) - origin;
    vec3 b = posed_position(pose, corners.y) - origin;
    vec3 c = posed_position(pose, corners.z) - origin;
    vec3 volumes = vec3(dot(cross(c - b, c + b), direction), dot(cross(a - c, a + c), direction),
                        dot(cross(b - a, b + a), direction));
    float total = volumes.x + volumes.y + volumes.z;
    float slack = 1e-5 * abs(total);
    vec3 normal = cross(b - a, c - a);
    float approach = dot(normal, direction);
    float distance = dot(normal, a) / approach;
    bool is_inside = total != 0.0 && (smallest(volumes) >= -slack || largest(volumes) <= slack);
    if (is_inside && distance > nearest && distance < hit.distance) {
        hit = Hit(distance, instance, triangle, volumes.yz / total, approach < 0.0);
    }
}

Instance instance_in_table(int texel)
{
    return instance_from(tree_texel(texel), tree_texel(texel + 1), tree_texel(texel + 2));
}

Pose pose_in_table(Instance instance)
{
    return pose_of(instance, ivec4(vertex_texel(MODEL_ROWS * instance.model)));
}

void walk_tree(int tree, vec3 origin, vec3 direction, float nearest, bool for_shadow, inout Hit hit)
{
    stack(0) = LINK_DONE;
    int depth = 1;
    GridRay ray = grid_ray(tree, origin, direction, 0.0, 0.0);
    uint link = ray.nodes == 0 ? LINK_DONE : 0u;
    int instance = -1;
    Pose pose;
    vec3 local_origin;
    vec3 local_direction;
    while (link != LINK_DONE) {
        while (link < LINK_LEAF) {
            uvec4 left = tree_texel(ray.nodes + 2 * int(link));
            uvec4 right = tree_texel(ray.nodes + 2 * int(link) + 1);
            float to_left = child_entry(ray, left.xyz, vec2(nearest, hit.distance));
            float to_right = child_entry(ray, right.xyz, vec2(nearest, hit.distance));
            link = to_left <= to_right ? left.w : right.w;
            if (max(to_left, to_right) < FAR) {
                // One place is kept for the way back out of an instance.
                bool has_room = depth < STACK_SIZE - 2;
                walk_unfinished = walk_unfinished || !has_room;
                stack(depth) = to_left <= to_right ? right.w : left.w;
                depth += int(has_room);
            } else if (min(to_left, to_right) == FAR) {
                link = stack(--depth);
            }
        }
        int place = int(link - LINK_LEAF) >> 1;
        if (link >= LINK_LEAF && link < LINK_BACK && instance < 0) {
            instance = ray.leaves + 3 * place;
            Instance entered = instance_in_table(instance);
            vec4 undo = vec4(-entered.rotation.xyz, entered.rotation.w);
            local_origin = rotated(undo, origin - entered.position) / entered.scale;
            local_direction = rotated(undo, direction) / entered.scale;
            pose = pose_in_table(entered);
            ray = grid_ray(2 + entered.model, local_origin, local_direction, entered.phase,
                           entered.bend);
            bool is_skipped = for_shadow && (entered.flags & INSTANCE_UNLIT) != 0u;
            stack(depth) = LINK_BACK;
            depth += int(!is_skipped);
            link = is_skipped ? LINK_BACK : 0u;
        } else if (link >= LINK_LEAF && link < LINK_BACK) {
            for (int i = 0; i <= int(link & 1u); i++) {
                try_triangle(pose, instance, ray.leaves + place + i, local_origin, local_direction,
                             nearest, hit);
            }
            link = for_shadow && hit.instance >= 0 ? LINK_DONE : stack(--depth);
        }
        if (link == LINK_BACK) {
            instance = -1;
            // Finding this again is cheaper than the registers that keeping it would take.
            ray = grid_ray(tree, origin, direction, 0.0, 0.0);
            link = stack(--depth);
        }
    }
    walk_unfinished = walk_unfinished || link != LINK_DONE;
}

// The nearest hit within `span`. For a shadow any hit will do, and unlit things let the ray by.
Hit trace(vec3 origin, vec3 direction, vec2 span, bool for_shadow)
{
    Hit hit = Hit(span.y, -1, 0, vec2(0.0), true);
    int tree = span.x < span.y ? 0 : 2;
    for (; tree < 2; tree += for_shadow && hit.instance >= 0 ? 2 : 1) {
        walk_tree(tree, origin, direction, span.x, for_shadow, hit);
    }
    walk_unfinished = walk_unfinished || tree < 2;
    return hit;
}

// The point that was hit, with its normal toward the ray. `flat_normal` is the triangle's own.
Surface surface_hit(Hit hit, out int model, out vec3 flat_normal)
{
    Instance instance = instance_in_table(hit.instance);
    Pose pose = pose_in_table(instance);
    ivec3 corners = ivec3(tree_texel(hit.triangle).xyz);
    Corner a = corner_of(pose, corners.x);
    Corner b = corner_of(pose, corners.y);
    Corner c = corner_of(pose, corners.z);
    float side = hit.is_front ? 1.0 : -1.0;
    float rest = hit.weights.x + hit.weights.y;
    Corner corner = corner_mix(a, corner_mix(b, c, hit.weights.y / max(rest, 1e-9)), rest);
    Surface surface = surface_from(instance, corner);
    surface.normal *= side;
    surface.sunk =
        dot(vec3(1.0 - rest, hit.weights), vec3(sunk_at(offset_from_eye(instance, a.position)),
                                                sunk_at(offset_from_eye(instance, b.position)),
                                                sunk_at(offset_from_eye(instance, c.position))));
    vec3 across = cross(b.position - a.position, c.position - a.position);
    flat_normal = side * normalize(rotated(instance.rotation, across / instance.scale));
    model = instance.model;
    return surface;
}
