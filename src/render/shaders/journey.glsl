// Follows a pixel's ray through water and air, and the rays that it splits into, to the light that
// they find.
#include "boundary.glsl"
#include "lighting.glsl"
#if TRACES
#include "tracer.glsl"
#include "film.glsl"
#endif
#include "shadow.glsl"

const int MOST_RAYS = TANK == 1 ? 9 : 3;
const float FAINTEST = 0.002; // a ray that carries less than this share cannot show in 8 bits
const float NUDGE = 2e-5;     // of the distance from the origin, to clear a boundary

uvec4 model_row(int model, int row)
{
    return table_texel(vertex_table, MODEL_ROWS * model + row);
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

struct Journey {
    Light light;
    bool met_something;
    bool starts_wet;
};

// How far a ray can see, given what it has lost already.
float ray_range(Ray ray)
{
    return HAZE == 1 && ray.wet ? frame.water_extinction.w : FAR;
}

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

#if TRACES
// The light that leaves a hit toward the ray. Film also finds how the haze on the way is shadowed.
Light hit_light(Ray ray, Hit hit, bool is_first, vec4 random, out float haze_light)
{
    int model = 0;
    vec3 flat_normal = vec3(0.0);
    Surface surface;
    Shading shading;
    bool is_lit = false;
    float footprint = ray.width + ray.spread * hit.distance;
    Light light = Light(vec3(0.0), vec3(0.0));
    if (hit.instance >= 0) {
        surface = surface_hit(hit, model, flat_normal);
        shading = shade(model, surface, ray.direction, footprint);
        is_lit = surface.own.z < 0.5;
        light.plain = is_lit ? vec3(0.0) : surface.color;
    }
    haze_light = 1.0;
    float open = surface.traits.x;
#if FILM
    vec3 point = frame.eye.xyz + surface.offset;
    float gap = 0.3 * frame.eye.w * length(surface.offset) + NUDGE * (1.0 + length(point));
    bool matters = is_lit && largest(ray.weight) > 0.02;
    // Nearer haze counts for more, so its point is drawn by the light's own falloff.
    float falloff = frame.water_extinction.g + 1e-6;
    float along =
        -log(1.0 - fract(random.x + random.w) * (1.0 - exp(-falloff * hit.distance))) / falloff;
    Probe probe = Probe(point, surface.normal, flat_normal, gap,
                        matters ? clamp(SKY_REACH * surface.own.x, 0.1, 2.5) : 0.0,
                        is_lit && largest(shading.sunlit * ray.weight) > FAINTEST,
                        ray.origin + ray.direction * along, HAZE == 1 && ray.wet && is_first);
    Visibility visibility = probe_light(probe, random);
    float sun = visibility.sun;
    open = SOFT_LIGHT == 1 && matters ? mix(open, visibility.sky, 0.6) : open;
    haze_light = 1.0 - HAZE_SUNLIT * (1.0 - visibility.haze);
#else
    float sun = sun_visibility(surface.offset, surface.normal, surface.sunk);
#endif
    if (is_lit) {
        light.lit = shading.sunlit * sun + shading.ambient * openness(open);
    }
    return light;
}
#endif

// Takes the ray to its end or its next boundary. Nothing nearer than `nearest` is looked for.
void follow_leg(inout Ray ray, inout Ray spare, float nearest, bool is_first, vec4 random,
                inout Journey journey)
{
    Boundary boundary = next_boundary(ray.origin, ray.direction, ray.wet, ray.from_surface);
    float range = ray_range(ray);
    float distance = min(boundary.distance, range);
    Light found = Light(vec3(0.0), vec3(0.0));
    float haze_light = 1.0;
    bool has_hit = false;
#if TRACES

    Hit hit = trace(ray.origin, ray.direction, vec2(nearest, distance), false);
    has_hit = hit.instance >= 0;
    distance = hit.distance;
    found = hit_light(ray, hit, is_first, random, haze_light);
    journey.met_something = journey.met_something || has_hit;
#endif
    bool goes_on = !has_hit && boundary.distance < range;
    if (!has_hit && !goes_on && !ray.wet) {
        // The window gathers the whole sky into a narrower cone, so it is brighter by the index
        // squared. A plain colour still shows as written.
        found = sky_light(ray.direction);
        found.lit *= journey.starts_wet ? square(frame.water_low.w) : 1.0;
    }
    bool is_hazy = goes_on || (has_hit && largest(found.plain) == 0.0 && largest(found.lit) > 0.0);
    Veil veil = air_veil(ray.direction, is_hazy ? distance : 0.0);
    if (WATER == 1 && ray.wet) {
        veil = water_veil(water_depth(ray.origin), ray.direction, distance);
        veil.added *= haze_light * (is_first ? shaft_light(ray.direction, distance) : 1.0);
    }
    journey.light.lit += ray.weight * (veil.added + veil.passed * found.lit);
    journey.light.plain += ray.weight * veil.passed * found.plain;
    ray.weight *= goes_on ? veil.passed : vec3(0.0);
    if (WATER == 1 && goes_on) {
        cross_boundary(boundary, ray, spare);
    }
}

// `random` is four numbers from 0 to 1, for film's soft light.
Journey follow(vec3 origin, vec3 direction, float nearest, vec4 random)
{
    Journey journey = Journey(Light(vec3(0.0), vec3(0.0)), false, is_wet(origin));
    Ray ray = Ray(origin, direction, vec3(1.0), 0.0, frame.eye.w, journey.starts_wet, false);
    Ray spare = ray;
    spare.weight = vec3(0.0);
    int count = 0;
    bool is_over = false;
    while (!is_over) {
        follow_leg(ray, spare, count == 0 ? nearest : 0.0, count == 0, random, journey);
        if (largest(ray.weight) < FAINTEST) {
            ray = spare;
            spare.weight = vec3(0.0);
        }
        count++;
        is_over = WATER == 0 || count == MOST_RAYS || largest(ray.weight) < FAINTEST;
    }
#if TRACES
    walk_unfinished = walk_unfinished || !is_over;
#endif
    return journey;
}
