// Light that is found by tracing: the sun's shadows, how much sky a point sees, and the shadows
// that things cast through the haze.
#include "lighting.glsl"
#include "tracer.glsl"

const float SUN_RADIUS = 0.012;       // radians: a little over the truth, for soft shadows
const float WATER_SUN_RADIUS = 0.035; // the ripples spread it
const float SKY_REACH = 0.9;    // how far things hide the sky, in sizes of the point's own thing
const float HAZE_SUNLIT = 0.45; // the share of the haze that a shadow takes away

// Where a ray ended, and a point on its way there.
struct Probe {
    vec3 point;
    vec3 normal;
    vec3 flat_normal;
    float gap;       // how far off the surface its rays start
    float sky_reach; // 0 to leave the sky out
    bool wants_sun;
    vec3 haze_point;
    bool wants_haze;
};

struct Visibility {
    float sun;
    float sky;
    float haze;
};

vec3 in_disc(vec2 random)
{
    return vec3(sqrt(random.x) * vec2(cos(TAU * random.y), sin(TAU * random.y)), 0.0);
}

// With few samples the sun is a point, since chance would show as noise.
vec3 sun_sample(vec3 sun, float radius, vec2 random)
{
    return SOFT_LIGHT == 1 ? normalize(sun + frame_around(sun) * in_disc(random) * radius) : sun;
}

// Four rays at most: to the sun through water, on through air, to the sky, and from the haze.
Visibility probe_light(Probe probe, vec4 random)
{
    float depth = TANK == 1 ? 0.0 : water_depth(probe.point);
    vec3 wet_sun = sun_sample(frame.water_sun_direction.xyz, WATER_SUN_RADIUS, random.xy);
    vec3 dry_sun = sun_sample(frame.sun_direction.xyz, SUN_RADIUS, random.xy);
    float to_surface = depth / wet_sun.y;
    float sunward = dot(probe.flat_normal, toward_sun(depth)) < 0.0 ? -1.0 : 1.0;
    vec3 start = probe.point + probe.flat_normal * (sunward * probe.gap);
    vec3 sky = in_disc(random.zw);
    sky.z = sqrt(1.0 - random.z);

    Visibility visibility = Visibility(1.0, 1.0, 1.0);
    for (int ray = depth > 0.0 ? 0 : 1; ray < (SOFT_LIGHT == 1 ? 4 : 2); ray++) {
        vec3 origin = start;
        vec3 direction = wet_sun;
        float reach = probe.wants_sun ? to_surface : 0.0;
        if (ray == 1) {
            origin += wet_sun * to_surface;
            direction = dry_sun;
            reach = probe.wants_sun && visibility.sun > 0.0 ? FAR : 0.0;
        } else if (ray == 2) {
            origin = probe.point + probe.flat_normal * probe.gap;
            direction = frame_around(probe.normal) * sky;
            reach = dot(direction, probe.flat_normal) > 0.0 ? probe.sky_reach : 0.0;
        } else if (ray == 3) {
            origin = probe.haze_point;
            reach = probe.wants_haze ? water_depth(origin) / wet_sun.y : 0.0;
        }
        Hit hit = trace(origin, direction, vec2(0.0, reach), true);
        float open = hit.instance < 0 ? 1.0 : 0.0;
        visibility.sun *= ray < 2 ? open : 1.0;
        visibility.sky *= ray == 2 ? open : 1.0;
        visibility.haze *= ray == 3 ? open : 1.0;
    }
    return visibility;
}
