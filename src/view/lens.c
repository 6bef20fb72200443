#include "view/lens.h"

void lens_complete_size(Lens *lens)
{
    static const int USUAL_WIDTHS[] = {[LENS_FLAT] = 1920, [LENS_DOME] = 2048, [LENS_360] = 4096};
    static const float SHAPES[] = {
        [LENS_FLAT] = 9.0f / 16.0f, [LENS_DOME] = 1.0f, [LENS_360] = 0.5f};
    if (lens->width == 0) {
        lens->width = USUAL_WIDTHS[lens->kind];
    }
    if (lens->height == 0) {
        float shape = lens->truncation == TRUNCATE_NONE ? SHAPES[lens->kind] : 0.75f;
        lens->height = maxi((int)((float)lens->width * shape + 0.5f), 1);
    }
}

LensPlane lens_plane(const Lens *lens)
{
    vec2s size = {{(float)lens->width, (float)lens->height}};
    vec2s center = {{size.x / 2.0f, size.y / 2.0f}};
    LensPlane plane = {.scale = {{TAU / size.x, PI / size.y}}, .rim = 1e9f};
    if (lens->kind == LENS_FLAT) {
        plane.scale.x = plane.scale.y = 2.0f * tanf(radians(lens->fov / 2.0f)) / size.x;
    } else if (lens->kind == LENS_DOME) {
        float diameter = lens->truncation == TRUNCATE_NONE ? minf(size.x, size.y) : size.x;
        plane.scale.x = plane.scale.y = radians(lens->aperture) / diameter;
        plane.rim = radians(lens->aperture / 2.0f);
        if (lens->truncation != TRUNCATE_NONE) {
            center.y =
                lens->truncation == TRUNCATE_TOP ? diameter / 2.0f : size.y - diameter / 2.0f;
        }
    }
    for (int axis = 0; axis < 2; axis++) {
        if (lens->flips & (axis == 0 ? FLIP_X : FLIP_Y)) {
            plane.scale.raw[axis] = -plane.scale.raw[axis];
            center.raw[axis] = size.raw[axis] - center.raw[axis];
        }
        plane.offset.raw[axis] = -center.raw[axis] * plane.scale.raw[axis];
    }
    return plane;
}

Basis lens_basis(const Lens *lens, const Basis *head)
{
    if (lens->kind != LENS_DOME) {
        return *head;
    }
    Basis raised = basis_from_angles(0.0f, 90.0f - lens->tilt, 0.0f);
    return basis_within(head, &raised);
}

float lens_pixel_angle(const Lens *lens)
{
    LensPlane plane = lens_plane(lens);
    float angle = minf(fabsf(plane.scale.x), fabsf(plane.scale.y));
    /* A flat picture's pixels span less toward its sides; take one halfway there. */
    return lens->kind == LENS_FLAT ? angle / (1.0f + square(0.5f * plane.offset.x)) : angle;
}

bool lens_equal(const Lens *a, const Lens *b)
{
    return a->kind == b->kind && a->width == b->width && a->height == b->height &&
           a->fov == b->fov && a->aperture == b->aperture && a->tilt == b->tilt &&
           a->truncation == b->truncation && a->flips == b->flips && a->stereo == b->stereo;
}
