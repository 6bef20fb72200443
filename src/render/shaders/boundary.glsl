// Where a ray meets the edge of the water, and what becomes of it there.
#include "water.glsl"

// Where a ray enters and leaves the water's box, with its top `lift` above the calm level.
vec2 water_span(vec3 origin, vec3 direction, float lift)
{
    vec3 inverse = reciprocal(direction);
    vec3 to_low = (frame.water_low.xyz - origin) * inverse;
    vec3 to_high = (frame.water_high.xyz + vec3(0.0, lift, 0.0) - origin) * inverse;
#if TANK
    return vec2(largest(min(to_low, to_high)), smallest(max(to_low, to_high)));
#else
    return inverse.y > 0.0 ? vec2(-FAR, to_high.y) : vec2(to_high.y, FAR);
#endif
}

bool is_wet(vec3 point)
{
    return within_sides(point) && point.y < surface_height(point.xz);
}

bool eye_is_deep()
{
    return within_sides(frame.eye.xyz) && frame.eye.y < frame.water_high.y - frame.water_high.w;
}

// How far a ray from the eye surely stays in one medium. The rasteriser draws that far, and leaves
// the rest to the tracer.
float first_leg(vec3 direction)
{
#if WATER
    if (eye_is_deep()) {
        return water_span(frame.eye.xyz, direction, -frame.water_high.w).y;
    }
    vec2 span = water_span(frame.eye.xyz, direction, frame.water_high.w);
    return span.x <= span.y && span.y > 0.0 ? max(span.x, 0.0) : FAR;
#else
    return FAR;
#endif
}

// How far a point of the ray is from the surface, vertically; positive on the ray's own side.
float clearance_at(vec3 origin, vec3 direction, float side, float distance)
{
    vec3 point = origin + direction * distance;
    return side * (point.y - surface_height(point.xz));
}

// The first crossing of the surface within `span`, or FAR. `side` is 1 above and -1 below.
float surface_crossing(vec3 origin, vec3 direction, float side, vec2 span)
{
    const int MOST_STEPS = 24;
    const int REFINEMENTS = 2;
    float rate = reciprocal(direction).y;
    float to_level = (frame.water_high.y - origin.y) * rate;
    bool approaches = side * rate < 0.0;
#if WAVES
    float slab = frame.water_high.w * abs(rate);
    float near = max(span.x, to_level - slab);
    float last = min(span.y, to_level + slab);
    if (near > last) {
        return FAR;
    }
    // No wave can be met sooner than its steepest slope allows. Steps still grow, so that a
    // grazing ray ends; by then a missed crest is far smaller than a pixel.
    float closing = abs(direction.y) + frame.caustics.z * length(direction.xz);
    float least_step = 0.35 * frame.water_high.w / closing + 0.01 * near;
    float near_gap = max(clearance_at(origin, direction, side, near), 0.0);
    float far = near;
    float far_gap = near_gap;
    int refined = 0;
    for (int i = 0; i < MOST_STEPS + REFINEMENTS && refined < REFINEMENTS; i++) {
        bool bracketed = far_gap < 0.0;
        if (!bracketed && i > 0 && near >= last) {
            break;
        }
        float stepped =
            i == MOST_STEPS - 1 ? last : min(near + near_gap / closing + least_step, last);
        float next = bracketed ? mix(near, far, near_gap / (near_gap - far_gap)) : stepped;
        float gap = clearance_at(origin, direction, side, next);
        if (gap < 0.0) {
            far = next;
            far_gap = gap;
        } else {
            near = next;
            near_gap = gap;
        }
        refined += int(bracketed);
        least_step *= 1.2;
    }
    if (far_gap < 0.0) {
        return mix(near, far, near_gap / (near_gap - far_gap));
    }
    return approaches && last < span.y ? last : FAR;
#else
    return approaches && to_level <= span.y + 1e-5 * abs(to_level) ? max(to_level, 0.0) : FAR;
#endif
}

struct Boundary {
    float distance; // FAR for none
    bool is_surface;
};

// `from_surface` says that the ray has just left the surface, and so cannot meet it next.
Boundary next_boundary(vec3 origin, vec3 direction, bool wet, bool from_surface)
{
#if WATER
    vec2 span = water_span(origin, direction, frame.water_high.w);
    if (!wet && (span.x > span.y || span.y <= 0.0)) {
        return Boundary(FAR, false);
    }
#if TANK
    vec3 entry = origin + direction * span.x;
    if (!wet && span.x > 0.0 && entry.y < surface_height(entry.xz) - 1e-5) {
        return Boundary(span.x, false);
    }
#endif
    float crossing =
        surface_crossing(origin, direction, wet ? -1.0 : 1.0, vec2(max(span.x, 0.0), span.y));
    if (crossing < FAR && !from_surface) {
        return Boundary(crossing, true);
    }
    return Boundary(TANK == 1 && wet ? max(span.y, 0.0) : FAR, false);
#else
    return Boundary(FAR, false);
#endif
}

// Out of the water, at a point on a tank's side or bottom.
vec3 side_normal(vec3 point)
{
    vec3 to_low = abs(point - frame.water_low.xyz);
    vec3 to_high = vec3(abs(point.x - frame.water_high.x), FAR, abs(point.z - frame.water_high.z));
    vec3 gaps = min(to_low, to_high);
    vec3 axis = gaps.x <= min(gaps.y, gaps.z) ? vec3(1, 0, 0)
                : gaps.y < gaps.z             ? vec3(0, 1, 0)
                                              : vec3(0, 0, 1);
    return axis * sign(to_low - to_high);
}

struct Split {
    vec3 reflected;
    vec3 refracted;
    float reflectance;
};

// Snell's law and Fresnel's equations for unpolarised light. `normal` faces the ray, and `ratio` is
// the index that it is in over the index that it meets.
Split split_ray(vec3 direction, vec3 normal, float ratio)
{
    float incident = max(-dot(direction, normal), 1e-4);
    float transmitted = sqrt(max(1.0 - square(ratio) * (1.0 - square(incident)), 0.0));
    float across = (ratio * incident - transmitted) / (ratio * incident + transmitted);
    float along = (incident - ratio * transmitted) / (incident + ratio * transmitted);
    return Split(normalize(direction + 2.0 * incident * normal),
                 normalize(ratio * direction + (ratio * incident - transmitted) * normal),
                 0.5 * (square(across) + square(along)));
}
