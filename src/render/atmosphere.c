#include "render/atmosphere.h"

#include "render/shader_text.h"

#define SUN_POWER 2.1f
#define ENDLESS 1e7f

/* Daylight fades with depth far more slowly than the water's absorption alone would make it. That
 * stands in for a diver's eye, which adapts to the blue, and keeps the colours of a reef. */
#define DIMMING_BY_COLOR 0.02f /* of each channel's loss */
#define DIMMING_ALIKE 0.32f    /* of the clearest channel's */

#define RANGE_IN_FALLOFFS 4.2f /* where the clearest channel is down to 1.5% */
#define CURRENT_SECONDS 7.0    /* for one sway of the plants */
#define CLOUD_TILES_A_SECOND 0.0002
#define STEEPEST_TILE_SLOPE 34.0f /* of the waves' noise, as it mostly is */
#define FOCUS 0.00235f            /* makes the caustics' folds just cross, whatever the ripples */

/* Light lost per metre: as measured in the open sea and off coasts, and by eye for a kept pond. */
static const struct {
    vec3s loss;
    uint32_t haze;
} WATERS[] = {
    [WATER_OCEAN] = {{{0.36f, 0.063f, 0.019f}}, 0x045494},
    [WATER_COASTAL] = {{{0.46f, 0.19f, 0.39f}}, 0x246858},
    [WATER_POND] = {{{0.48f, 0.23f, 0.3f}}, 0x1a4840},
    [WATER_CLEAR] = {{{0.0f, 0.0f, 0.0f}}, 0x000000},
};

uint32_t atmosphere_features(const Scene *scene)
{
    const Water *water = &scene->water;
    uint32_t features = scene->sky.color.given ? 0 : FEATURE_DAYLIGHT;
    if (origin_given(water->origin)) {
        features |= FEATURE_WATER;
        features |= water->waves > 0.0f ? FEATURE_WAVES : 0;
        features |= water->type != WATER_CLEAR ? FEATURE_HAZE : 0;
        features |= origin_given(water->area.origin) ? FEATURE_TANK : 0;
    }
    for (int i = 0; i < scene->species.count; i++) {
        features |= scene->species.items[i].patches.count > 0 ? FEATURE_PATCHES : 0;
    }
    return features;
}

static void set_air(Uniforms *uniforms, const Scene *scene, vec3s sun)
{
    vec3s sunlight =
        v3_scale(color_linear(scene->sun.color), scene->sun.strength * scene->exposure);
    float ambient = scene->sun.ambient * scene->exposure;
    uniforms->sun_direction = v4_from(sun, 0.0f);
    uniforms->sun_light = v4_from(v3_scale(sunlight, SUN_POWER), 0.0f);
    vec3s bounce = v3_scale(sunlight, 0.16f * sun.y);
    uniforms->ambient_above = v4_from(v3_scale(v3(0.32f, 0.39f, 0.52f), ambient), 0.0f);
    uniforms->ambient_below = v4_from(v3_step(bounce, v3(0.09f, 0.1f, 0.1f), ambient), 0.0f);
    if (scene->sky.color.given) {
        uniforms->sky_zenith = v4_from(color_linear(scene->sky.color), 0.0f);
        return;
    }
    /* A low sun warms the horizon. */
    vec3s horizon =
        v3_mix(v3(0.52f, 0.76f, 1.1f), v3(1.15f, 0.85f, 0.68f), smoothstep(0.6f, 0.05f, sun.y));
    uniforms->sky_zenith = v4_from(v3_scale(v3(0.13f, 0.33f, 0.85f), ambient), scene->sky.clouds);
    /* At the limit of visibility, 2% of a thing's contrast is left (Koschmieder). */
    uniforms->sky_horizon = v4_from(v3_scale(horizon, ambient), 3.912f / scene->sky.visibility);
}

static void set_water(Uniforms *uniforms, const Scene *scene, const Waves *waves, vec3s sun)
{
    const Water *water = &scene->water;
    Box box = box_intersection(scene_water_box(scene), box_around(v3_all(0.0f), v3_all(ENDLESS)));
    vec3s extinction =
        v3_step(v3_all(water->silt), WATERS[water->type].loss, 1.0f / water->clarity);
    extinction = water->type == WATER_CLEAR ? v3_all(0.0f) : extinction;
    vec3s dimming =
        v3_step(v3_all(DIMMING_ALIKE * v3_smallest(extinction)), extinction, DIMMING_BY_COLOR);
    float light = 0.6f * scene->sun.strength + 0.4f * scene->sun.ambient + water->lamp;
    Color haze = color_hex(WATERS[water->type].haze);
    haze = water->type == WATER_CLEAR ? haze : color_or(water->color, haze);
    uniforms->water_low = v4_from(box.low, water->index);
    uniforms->water_high = v4_from(box.high, waves->amplitude);
    uniforms->water_extinction =
        v4_from(extinction, RANGE_IN_FALLOFFS / maxf(v3_smallest(extinction), 1e-7f));
    uniforms->water_dimming = v4_from(dimming, water->lamp * scene->exposure);
    uniforms->water_haze = v4_from(v3_scale(color_linear(haze), 1.25f * light * scene->exposure),
                                   0.75f * minf(scene->sun.strength, 1.0f));
    if (origin_given(water->area.origin)) {
        return;
    }
    /* Snell's law bends the sun toward the vertical. Light enters a tank by its sides as well, so
     * there it is left straight. */
    vec3s bent = v3(sun.x / water->index, 0.0f, sun.z / water->index);
    bent.y = sqrtf(1.0f - v3_dot(bent, bent));
    uniforms->water_sun_direction = v4_from(bent, 0.0f);
    uniforms->water_sun_shear =
        v4_from(v3_step(v3_scale(bent, 1.0f / bent.y), sun, -1.0f / sun.y), 0.0f);
}

static void set_waves(Uniforms *uniforms, const Waves *waves)
{
    float steepest = 0.0f;
    for (int i = 0; i < WAVE_LAYERS; i++) {
        const WaveLayer *layer = &waves->layers[i];
        uniforms->wave_heights.raw[i] = layer->height;
        float slope = layer->height * STEEPEST_TILE_SLOPE * hypotf(layer->turn.x, layer->turn.y);
        steepest += i < WAVE_SWELL_LAYERS ? slope : 0.0f;
    }
    float ripple_height = maxf(waves->layers[WAVE_SWELL_LAYERS].height, 1e-9f);
    float focus = FOCUS * square(waves->ripple_period) / ripple_height;
    uniforms->caustics = v4(1.0f / waves->ripple_period, focus, steepest, 0.0f);
}

void atmosphere_set(Uniforms *uniforms, const Scene *scene, const Waves *waves)
{
    vec3s sun =
        v3_scale(basis_from_angles(scene->sun.heading, scene->sun.elevation, 0.0f).back, -1.0f);
    set_air(uniforms, scene, sun);
    uniforms->water_sun_direction = uniforms->sun_direction;
    if (origin_given(scene->water.origin)) {
        set_water(uniforms, scene, waves, sun);
        set_waves(uniforms, waves);
    }
}

void atmosphere_set_time(Uniforms *uniforms, const Waves *waves, double seconds)
{
    for (int i = 0; i < WAVE_LAYERS; i++) {
        vec2s turn = waves->layers[i].turn;
        vec2s offset = waves_offset(&waves->layers[i], seconds);
        uniforms->wave_layers[i] = v4(turn.x, turn.y, offset.x, offset.y);
    }
    uniforms->moment = v4((float)fmod(seconds / CURRENT_SECONDS, 1.0),
                          (float)fmod(seconds * CLOUD_TILES_A_SECOND, 1.0), 0.3f, 0.0f);
}
