#include "view/faces.h"

enum {
    PROBES_ACROSS = 256,
    GUARD_PIXELS = 2 /* past a cube's edge, so that filtering never reads an undrawn pixel */
};

/* faces.glsl picks a side and its tangents by the same rule. */
static Basis side_basis(int side)
{
    int axis = side / 2;
    float sign = side % 2 ? -1.0f : 1.0f;
    Basis basis = {0};
    basis.back.raw[axis] = -sign;
    basis.right.raw[(axis + 1) % 3] = -sign;
    basis.up.raw[(axis + 2) % 3] = 1.0f;
    return basis;
}

/* Widens the face to hold every direction within `slack` radians of `ray` that falls on it. */
static void face_cover(Face *face, vec3s ray, float slack)
{
    vec3s local = basis_to_local(&face->basis, ray);
    if (local.z > -0.5f) {
        return;
    }
    vec2s tangent = {{local.x / -local.z, local.y / -local.z}};
    float reach = 1.1f * slack / square(local.z);
    if (maxf(fabsf(tangent.x), fabsf(tangent.y)) > 1.0f + reach) {
        return;
    }
    for (int axis = 0; axis < 2; axis++) {
        face->low.raw[axis] = minf(face->low.raw[axis], maxf(tangent.raw[axis] - reach, -1.0f));
        face->high.raw[axis] = maxf(face->high.raw[axis], minf(tangent.raw[axis] + reach, 1.0f));
    }
}

/* Neither the dome's lens nor the 360 one turns a ray by more than the step on its plane. */
static void probe_lens(const Lens *lens, Face sides[FACES_MOST])
{
    LensPlane plane = lens_plane(lens);
    vec2s step = {{plane.scale.x * (float)lens->width / PROBES_ACROSS,
                   plane.scale.y * (float)lens->height / PROBES_ACROSS}};
    float slack = 0.5f * sqrtf(square(step.x) + square(step.y));
    for (int row = 0; row < PROBES_ACROSS; row++) {
        for (int column = 0; column < PROBES_ACROSS; column++) {
            float u = plane.offset.x + ((float)column + 0.5f) * step.x;
            float v = plane.offset.y + ((float)row + 0.5f) * step.y;
            float out = sqrtf(square(u) + square(v));
            if (out > plane.rim + slack) {
                continue;
            }
            float inward = minf(plane.rim / out, 1.0f);
            vec3s ray = lens_ray(lens->kind, u * inward, v * inward);
            for (int side = 0; side < FACES_MOST; side++) {
                face_cover(&sides[side], ray, slack);
            }
        }
    }
}

/* Snaps one axis outward to whole pixels, and returns how many. */
static int snap_axis(Face *face, int axis, float pixel)
{
    int low = floor_to_int(face->low.raw[axis] / pixel) - GUARD_PIXELS;
    int high = floor_to_int(face->high.raw[axis] / pixel) + 1 + GUARD_PIXELS;
    face->low.raw[axis] = (float)low * pixel;
    face->high.raw[axis] = (float)high * pixel;
    return high - low;
}

static Faces flat_face(const Lens *lens)
{
    LensPlane plane = lens_plane(lens);
    vec2s corner = {{fabsf(plane.offset.x), fabsf(plane.offset.y)}};
    Face face = {
        .basis = basis_from_angles(0.0f, 0.0f, 0.0f),
        .low = {{-corner.x, -corner.y}},
        .high = corner,
        .width = lens->width,
        .height = lens->height,
    };
    return (Faces){.faces = {face}, .count = 1, .width = face.width, .height = face.height};
}

Faces faces_for(const Lens *lens, float sharpness)
{
    if (lens->kind == LENS_FLAT) {
        return flat_face(lens);
    }
    Face sides[FACES_MOST];
    for (int side = 0; side < FACES_MOST; side++) {
        sides[side] =
            (Face){side, side_basis(side), .low = {{2.0f, 2.0f}}, .high = {{-2.0f, -2.0f}}};
    }
    probe_lens(lens, sides);
    float pixel = lens_pixel_angle(lens) / sharpness;
    Faces faces = {0};
    for (int side = 0; side < FACES_MOST; side++) {
        Face face = sides[side];
        if (face.low.x <= face.high.x) {
            face.width = snap_axis(&face, 0, pixel);
            face.height = snap_axis(&face, 1, pixel);
            faces.width = maxi(faces.width, face.width);
            faces.height = maxi(faces.height, face.height);
            faces.faces[faces.count++] = face;
        }
    }
    return faces;
}
