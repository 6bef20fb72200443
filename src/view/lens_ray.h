/* The lenses: from a pixel to a ray. This file is both C and GLSL, so it uses only what they share.
 *
 * A pixel first becomes a point (u, v) on the lens's plane, by a scale and an offset that hold the
 * picture's size, field, truncation and flips. The ray is in the lens's own frame, which looks
 * along -z with y up. */

#define LENS_FLAT 0 /* u and v are tangents */
#define LENS_DOME 1 /* equidistant: the distance from the middle is the angle from the axis */
#define LENS_360 2  /* u is longitude and v latitude */

SHARED vec3s lens_ray(int kind, float u, float v)
{
    if (kind == LENS_FLAT) {
        float shrink = 1.0f / sqrtf(u * u + v * v + 1.0f);
        return v3(u * shrink, v * shrink, -shrink);
    }
    if (kind == LENS_DOME) {
        float angle = sqrtf(u * u + v * v) + 1e-12f;
        float out_share = sinf(angle) / angle;
        return v3(u * out_share, v * out_share, -cosf(angle));
    }
    return v3(cosf(v) * sinf(u), sinf(v), -cosf(v) * cosf(u));
}
