/* Points, directions, orientations and boxes. The three-float functions of cglm are plain IEEE
 * arithmetic, so these too give the same bits everywhere; its four-float ones are not. */
#pragma once

#include "base/maths.h"

#include <cglm/struct/vec3.h>
#include <stdbool.h>

#define v3_add glms_vec3_add
#define v3_sub glms_vec3_sub
#define v3_mul glms_vec3_mul
#define v3_div glms_vec3_div
#define v3_scale glms_vec3_scale
#define v3_dot glms_vec3_dot
#define v3_cross glms_vec3_cross
#define v3_length glms_vec3_norm
#define v3_distance glms_vec3_distance
#define v3_unit glms_vec3_normalize /* zero stays zero */
#define v3_mix glms_vec3_lerp
#define v3_min glms_vec3_minv
#define v3_max glms_vec3_maxv
#define v3_largest glms_vec3_max
#define v3_smallest glms_vec3_min
#define v3_all glms_vec3_broadcast

#define V3_UP v3(0.0f, 1.0f, 0.0f)

static inline vec3s v3(float x, float y, float z)
{
    return (vec3s){{x, y, z}};
}

static inline vec4s v4(float x, float y, float z, float w)
{
    return (vec4s){{x, y, z, w}};
}

static inline vec4s v4_from(vec3s xyz, float w)
{
    return v4(xyz.x, xyz.y, xyz.z, w);
}

static inline vec3s v3_from(vec4s vector)
{
    return v3(vector.x, vector.y, vector.z);
}

/* The point `distance` along `direction` from `from`. */
static inline vec3s v3_step(vec3s from, vec3s direction, float distance)
{
    return v3_add(from, v3_scale(direction, distance));
}

/* Square to an anticlockwise triangle, and as long as its area. */
static inline vec3s triangle_area(vec3s a, vec3s b, vec3s c)
{
    return v3_scale(v3_cross(v3_sub(b, a), v3_sub(c, a)), 0.5f);
}

/* The level direction at a heading given in turns: 0 is -z and 0.25 is +x. */
static inline vec3s v3_heading(float turns)
{
    return v3(sin_turns(turns), 0.0f, -cos_turns(turns));
}

/* An orientation: where an object's own x, y and z axes point. It faces away from `back`. */
typedef struct {
    vec3s right;
    vec3s up;
    vec3s back;
} Basis;

/* Degrees. Positive roll lowers the right side. */
Basis basis_from_angles(float heading, float pitch, float roll);

/* Faces along the unit vector `forward`, as upright as it can. */
Basis basis_facing(vec3s forward);

/* Stands along the unit vector `up`, turned about it by `turns`. */
Basis basis_standing(vec3s up, float turns);

/* The same orientation as a unit quaternion (x, y, z, w). For drawing only. */
vec4s basis_quaternion(Basis basis);

static inline vec3s basis_to_world(const Basis *basis, vec3s local)
{
    vec3s world = v3_scale(basis->right, local.x);
    world = v3_step(world, basis->up, local.y);
    return v3_step(world, basis->back, local.z);
}

static inline vec3s basis_to_local(const Basis *basis, vec3s world)
{
    return v3(v3_dot(world, basis->right), v3_dot(world, basis->up), v3_dot(world, basis->back));
}

/* An orientation given within `outer`, in the frame that `outer` is given in. */
static inline Basis basis_within(const Basis *outer, const Basis *inner)
{
    return (Basis){basis_to_world(outer, inner->right), basis_to_world(outer, inner->up),
                   basis_to_world(outer, inner->back)};
}

/* Turns a vector by a unit quaternion. */
static inline vec3s quaternion_turn(vec4s rotation, vec3s vector)
{
    vec3s axis = v3_from(rotation);
    vec3s inner = v3_step(v3_cross(axis, vector), vector, rotation.w);
    return v3_step(vector, v3_cross(axis, inner), 2.0f);
}

typedef struct {
    vec3s low;
    vec3s high;
} Box;

static inline Box box_empty(void)
{
    return (Box){v3_all(INFINITY), v3_all(-INFINITY)};
}

static inline Box box_everything(void)
{
    return (Box){v3_all(-INFINITY), v3_all(INFINITY)};
}

static inline Box box_around(vec3s center, vec3s half_size)
{
    return (Box){v3_sub(center, half_size), v3_add(center, half_size)};
}

static inline Box box_with(Box box, vec3s point)
{
    return (Box){v3_min(box.low, point), v3_max(box.high, point)};
}

static inline Box box_union(Box a, Box b)
{
    return (Box){v3_min(a.low, b.low), v3_max(a.high, b.high)};
}

static inline Box box_intersection(Box a, Box b)
{
    return (Box){v3_max(a.low, b.low), v3_min(a.high, b.high)};
}

static inline Box box_grown(Box box, float margin)
{
    return (Box){v3_sub(box.low, v3_all(margin)), v3_add(box.high, v3_all(margin))};
}

static inline vec3s box_center(Box box)
{
    return v3_scale(v3_add(box.low, box.high), 0.5f);
}

static inline vec3s box_size(Box box)
{
    return v3_sub(box.high, box.low);
}

static inline bool box_is_empty(Box box)
{
    return box.low.x > box.high.x || box.low.y > box.high.y || box.low.z > box.high.z;
}

static inline bool box_holds(Box box, vec3s point)
{
    return !box_is_empty(box_intersection(box, (Box){point, point}));
}

/* The point of the box that is nearest to `point`. */
static inline vec3s box_clamp(Box box, vec3s point)
{
    return v3_min(v3_max(point, box.low), box.high);
}

/* The bounds of a box of full extent `size`, turned to `basis`. */
Box box_turned(vec3s center, const Basis *basis, vec3s size);
