// Light that is found by tracing: the sun's shadows, how much sky a point sees, and the shadows
// that things cast through the haze.
#include "lighting.glsl"
#include "tracer.glsl"

const float SUN_RADIUS = 0.012;       // radians: a little over the truth, for soft shadows
const float WATER_SUN_RADIUS = 0.035; // the ripples spread it
const float SKY_REACH = 0.9;    // how far things hide the sky, in sizes of the point's own thing
const float HAZE_SUNLIT = 0.45; // the share of the haze that a shadow takes away

vec3 in_disc(vec2 random)
{
    return vec3(sqrt(random.x) * vec2(cos(TAU * random.y), sin(TAU * random.y)), 0.0);
}

// With few samples the sun is a point, since chance would show as noise.
vec3 sun_sample(vec3 sun, float radius, vec2 random)
{
    return SOFT_LIGHT == 1 ? normalize(sun + frame_around(sun) * in_disc(random) * radius) : sun;
}

// Whether a point sees the sun, and how much of the sky. The sun takes two rays from under endless
// water, since its light bends at the surface.
vec2 traced_visibility(Surface surface, vec3 flat_normal, bool wants_sun, bool wants_sky,
                       vec4 random)
{
    vec3 point = frame.eye.xyz + surface.offset;
    float gap = 0.3 * frame.eye.w * length(surface.offset) + 2e-5 * (1.0 + length(point));
    float depth = TANK == 1 ? 0.0 : water_depth(point);
    float sunward = dot(flat_normal, toward_sun(depth)) < 0.0 ? -1.0 : 1.0;
    vec3 origin = point + flat_normal * (sunward * gap);
    vec2 visibility = vec2(1.0, surface.traits.x);
    int ray = !wants_sun ? 2 : depth > 0.0 ? 0 : 1;
    int end = SOFT_LIGHT == 1 && wants_sky ? 3 : 2;
    while (ray < end) {
        vec3 direction =
            ray == 0 ? sun_sample(frame.water_sun_direction.xyz, WATER_SUN_RADIUS, random.xy)
                     : sun_sample(frame.sun_direction.xyz, SUN_RADIUS, random.xy);
        float reach = ray == 0 ? depth / direction.y : FAR;
        if (SOFT_LIGHT == 1 && ray == 2) {
            origin = point + flat_normal * gap;
            direction = frame_around(surface.normal) *
                        (in_disc(random.zw) + vec3(0.0, 0.0, sqrt(1.0 - random.z)));
            reach = dot(direction, flat_normal) > 0.0 ? clamp(SKY_REACH * surface.own.x, 0.1, 2.5)
                                                      : 0.0;
        }
        float open = trace(origin, direction, vec2(0.0, reach), true).instance < 0 ? 1.0 : 0.0;
        // What is baked into the mesh keeps a share, which calms the noise.
        visibility =
            ray < 2 ? vec2(open, visibility.y) : vec2(visibility.x, mix(visibility.y, open, 0.6));
        origin += direction * reach;
        ray = open == 0.0 ? max(ray + 1, 2) : ray + 1;
    }
    walk_unfinished = walk_unfinished || ray < end;
    return visibility;
}

// The share of the haze along a ray that lies in shadow, judged from one point of it. Nearer haze
// counts for more, so the point is drawn by the light's own falloff.
float haze_shadow(vec3 origin, vec3 direction, float distance, vec4 random)
{
    float falloff = frame.water_extinction.g;
    float share = fract(random.x + random.w);
    vec3 point =
        origin - direction * (log(1.0 - share * (1.0 - exp(-falloff * distance))) / falloff);
    vec3 sun = frame.water_sun_direction.xyz;
    float reach = distance > 0.0 ? water_depth(point) / sun.y : 0.0;
    return trace(point, sun, vec2(0.0, reach), true).instance < 0 ? 0.0 : HAZE_SUNLIT;
}
