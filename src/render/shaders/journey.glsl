// Follows a pixel's ray through water and air, and the rays that it splits into, to the light that
// they find.
#include "boundary.glsl"
#include "lighting.glsl"
#include "tracer.glsl"
#include "film.glsl"
#include "shadow.glsl"

const int MOST_LEGS = TANK == 1 ? 9 : 3;
const float FAINTEST = 0.002;      // a ray that carries less than this share cannot show in 8 bits
const float BRIGHTEST_THING = 0.6; // above or below its haze, but for glints
const float NUDGE = 2e-5;          // of the distance from the origin, to clear a boundary

uvec4 model_row(int model, int row)
{
    return vertex_texel(MODEL_ROWS * model + row);
}

struct Ray {
    vec3 origin;
    vec3 direction;
    vec3 weight;  // zero for no ray
    float width;  // of the pixel's beam at the origin, in metres
    float spread; // and how fast that grows
    bool wet;
    bool from_surface;
};

// The end of a leg.
struct Arrival {
    Hit hit;
    vec3 direction;
    vec3 weight;
    float gain;
    float footprint;
    float air_distance;
};

struct Journey {
    Ray ray;
    Ray spare;
    float nearest;
    int legs;
    bool is_over;
    bool starts_wet;
    bool met_something;
    vec4 first_haze; // the light that the first leg's water added, and its length
    Light light;
};

// The ray goes on as the stronger of its two halves. The weaker waits in `spare`, unless a stronger
// one is there already.
void cross_boundary(Boundary boundary, inout Ray ray, inout Ray spare)
{
    vec3 point = ray.origin + ray.direction * boundary.distance;
    float width = ray.width + ray.spread * boundary.distance;
    float side = ray.wet ? -1.0 : 1.0;
    float footprint = width * inversesqrt(abs(ray.direction.y) + 1e-3);
    // The ripples' curvature fans the beam out: a mirror's four times as much as a lens's.
    float fanning = WAVES == 1 && boundary.is_surface ? footprint * 2.0 / frame.caustics.y : 0.0;
    vec3 level =
        side * (TANK == 1 && !boundary.is_surface ? side_normal(point) : vec3(0.0, 1.0, 0.0));
    vec3 normal = boundary.is_surface ? side * surface_normal(point.xz, footprint) : level;
    Split split =
        split_ray(ray.direction, normal, ray.wet ? frame.water_low.w : 1.0 / frame.water_low.w);
    // A ray that a steep ripple would send into the next wave is turned back as that wave would.
    split.reflected -= 2.0 * min(dot(split.reflected, level), 0.0) * level;
    split.refracted -= 2.0 * max(dot(split.refracted, level), 0.0) * level;

    vec3 nudge = level * (NUDGE * (0.1 + abs(dot(point, level))));
    Ray reflected = Ray(point + nudge, split.reflected, ray.weight * split.reflectance, width,
                        ray.spread + 4.0 * fanning, ray.wet, boundary.is_surface);
    Ray refracted = Ray(point - nudge, split.refracted, ray.weight * (1.0 - split.reflectance),
                        width, ray.spread + 0.5 * fanning, !ray.wet, boundary.is_surface);
    Ray weaker = reflected;
    ray = refracted;
    if (split.reflectance > 0.5) {
        weaker = refracted;
        ray = reflected;
    }
    if (largest(weaker.weight) > largest(spare.weight)) {
        spare = weaker;
    }
}

// Whether anything that the ray could meet would move the pixel by a step of 8 bits. If not, the
// ray still finds its haze or sky, but is not traced.
bool is_worth_tracing(Ray ray, Light so_far)
{
    vec3 shown = light_shown(so_far).rgb;
    vec3 brightened =
        light_shown(Light(so_far.lit + BRIGHTEST_THING * ray.weight, so_far.plain)).rgb;
    // The square root is near enough to sRGB's curve.
    return largest(sqrt(brightened) - sqrt(shown)) > 1.0 / 255.0;
}

// Light that enters water is gathered into a narrower cone, and so is brighter by the index
// squared; light that leaves is dimmer by as much. Plain colours are spared this, to show as
// written.
float radiance_gain(bool eye_is_wet, bool source_is_wet)
{
    float gathering = square(frame.water_low.w);
    return eye_is_wet == source_is_wet ? 1.0 : eye_is_wet ? gathering : 1.0 / gathering;
}

// Takes the ray to its end or its next boundary, and gathers the haze and sky on the way. Returns
// the hit that ends it, if any, which is yet to be shaded.
Arrival follow_leg(inout Journey journey)
{
    Ray ray = journey.ray;
    bool is_first = journey.legs == 0;
    Boundary boundary = next_boundary(ray.origin, ray.direction, ray.wet, ray.from_surface);
    float range = HAZE == 1 && ray.wet ? frame.water_extinction.w : FAR;
    Arrival arrival;
    arrival.hit = Hit(min(boundary.distance, range), -1, 0, vec2(0.0), true);
#if TRACES
    float nearest = is_first ? journey.nearest : is_worth_tracing(ray, journey.light) ? 0.0 : FAR;
    arrival.hit = trace(ray.origin, ray.direction, vec2(nearest, arrival.hit.distance), false);
#endif
    float distance = arrival.hit.distance;
    bool has_hit = arrival.hit.instance >= 0;
    bool goes_on = !has_hit && boundary.distance < range;

    Veil veil = air_veil(ray.direction, goes_on ? distance : 0.0);
    if (WATER == 1 && ray.wet) {
        veil = water_veil(water_depth(ray.origin), ray.direction, distance);
        veil.added *= is_first ? shaft_light(ray.direction, distance) : 1.0;
        journey.first_haze = is_first ? vec4(veil.added, distance) : journey.first_haze;
    }
    float gain = radiance_gain(journey.starts_wet, ray.wet);
    journey.light.lit += gain * ray.weight * veil.added;
    ray.weight *= veil.passed;
    if (!has_hit && !goes_on && !ray.wet) {
        Light sky = sky_light(ray.direction);
        journey.light.lit += gain * ray.weight * sky.lit;
        journey.light.plain += ray.weight * sky.plain;
    }
    arrival.direction = ray.direction;
    arrival.weight = ray.weight;
    arrival.gain = gain;
    arrival.footprint = ray.width + ray.spread * distance;
    arrival.air_distance = ray.wet ? 0.0 : distance;

    if (WATER == 1 && goes_on) {
        cross_boundary(boundary, ray, journey.spare);
    }
    if (!goes_on || largest(ray.weight) < FAINTEST) {
        ray = journey.spare;
        journey.spare.weight = vec3(0.0);
    }
    journey.ray = ray;
    journey.legs++;
    journey.is_over = WATER == 0 || journey.legs == MOST_LEGS || largest(ray.weight) < FAINTEST;
    return arrival;
}

#if TRACES
// Adds the light that leaves a hit along its ray. `random` is for film's soft light.
void add_hit_light(Arrival arrival, vec4 random, inout Journey journey)
{
    int model;
    vec3 flat_normal;
    Surface surface = surface_hit(arrival.hit, model, flat_normal);
    Shading shading = shade(model, surface, arrival.direction, arrival.footprint);
    journey.met_something = true;
    if (surface.own.z > 0.5) {
        journey.light.plain += arrival.weight * surface.color;
        return;
    }
    arrival.weight *= arrival.gain;
    Veil veil = air_veil(arrival.direction, arrival.air_distance);
    vec3 weight = arrival.weight * veil.passed;
    vec3 sunlit = weight * shading.sunlit;
    vec3 ambient = weight * shading.ambient;
#if FILM
    vec2 reached = traced_visibility(surface, flat_normal, largest(sunlit) > FAINTEST,
                                     largest(ambient) > 2.0 * FAINTEST, random);
#else
    vec2 reached =
        vec2(sun_visibility(surface.offset, surface.normal, surface.sunk), surface.traits.x);
#endif
    journey.light.lit +=
        arrival.weight * veil.added + sunlit * reached.x + ambient * openness(reached.y);
}
#endif

// Nothing nearer than `nearest` is looked for. Legs run until one needs shading, because a software
// driver pays for all the code in a loop on every round.
Journey follow(vec3 origin, vec3 direction, float nearest, vec4 random)
{
    bool wet = is_wet(origin);
    Ray first = Ray(origin, direction, vec3(1.0), 0.0, frame.eye.w, wet, false);
    Journey journey = Journey(first, first, nearest, 0, false, wet, false, vec4(0.0),
                              Light(vec3(0.0), vec3(0.0)));
    journey.spare.weight = vec3(0.0);
    do {
        Arrival arrival;
        do {
            arrival = follow_leg(journey);
        } while (!journey.is_over && arrival.hit.instance < 0);
#if TRACES
        if (arrival.hit.instance >= 0) {
            add_hit_light(arrival, random, journey);
        }
#endif
    } while (!journey.is_over);
#if SOFT_LIGHT && HAZE
    journey.light.lit -=
        journey.first_haze.rgb * haze_shadow(origin, direction, journey.first_haze.w, random);
#endif
    walk_unfinished = walk_unfinished || !journey.is_over;
    return journey;
}
