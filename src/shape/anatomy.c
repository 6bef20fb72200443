#include "shape/anatomy.h"

enum {
    BODY_ROWS = 176,
    TILES_ACROSS = 4,
    TILE_MARGIN = 3
};

/* A smooth curve (Catmull-Rom) through values at even steps from 0 to 1. */
static float outline_at(Numbers outline, float along)
{
    float place = saturate(along) * (float)(outline.count - 1);
    int i = mini((int)place, outline.count - 2);
    float t = place - (float)i;
    const float *values = outline.items;
    float rise = values[i + 1] - values[i];
    float slope_in = i > 0 ? (values[i + 1] - values[i - 1]) / 2.0f : rise;
    float slope_out = i + 2 < outline.count ? (values[i + 2] - values[i]) / 2.0f : rise;
    float bow = (1.0f - t) * (slope_in - rise) - t * (slope_out - rise);
    return maxf(values[i] + t * rise + t * (1.0f - t) * bow, 0.0005f);
}

static float snout_rounding(const Body *body, float along)
{
    return sqrtf(1.0f - square(1.0f - saturate(along / body->snout)));
}

float anatomy_z(const Species *species, float along)
{
    return along * (1.0f - species->tail.length) - 0.5f;
}

float anatomy_y(const Species *species, float along, float height)
{
    float top = outline_at(species->body.top, along);
    float bottom = outline_at(species->body.bottom, along);
    return (top - bottom + (top + bottom) * height * snout_rounding(&species->body, along)) / 2.0f;
}

static vec3s flank_point(const Species *species, float along, float height)
{
    const Body *body = &species->body;
    float width = outline_at(body->width, along) * snout_rounding(body, along);
    /* A little keeled above and below, and pressed flat where the tail fin takes over. */
    float section = sqrtf(maxf(1.0f - square(height), 0.0f)) * (1.0f - 0.14f * square(height));
    float x = 0.5f * width * section * smoothstep(1.0f, 0.94f, along);
    return v3(x, anatomy_y(species, along, height), anatomy_z(species, along));
}

/* A low dome that follows the curve of the head. */
static vec3s eye_point(const Species *species, float around, float out)
{
    const Eye *eye = &species->eye;
    float radius = 0.5f * eye->size * out;
    float along = eye->at + radius * cos_turns(around) / (1.0f - species->tail.length);
    along = maxf(along, 0.002f);
    float y = anatomy_y(species, eye->at, eye->height) + radius * sin_turns(-around);
    float middle = anatomy_y(species, along, 0.0f);
    float height = (y - middle) / (anatomy_y(species, along, 1.0f) - middle);
    vec3s point = flank_point(species, along, clampf(height, -0.99f, 0.99f));
    point.x += eye->size * (0.2f * (1.0f - square(out)) + 0.01f);
    return point;
}

static vec3s tail_ray(const Tail *tail, float along)
{
    float turns = mixf(tail->spread.x, -tail->spread.y, along) / 360.0f;
    return v3_scale(v3(0.0f, sin_turns(turns), cos_turns(turns)), outline_at(tail->rays, along));
}

static vec3s tail_point(const Species *species, float along, float across)
{
    enum {
        PROBES = 12
    };
    const float root_place = 0.97f;
    float reach = 0.0f;
    for (int i = 0; i <= PROBES; i++) {
        reach = maxf(reach, tail_ray(&species->tail, (float)i / PROBES).z);
    }
    vec3s root = v3(0.0f, anatomy_y(species, root_place, 0.95f - 1.9f * along),
                    anatomy_z(species, root_place));
    return v3_step(root, tail_ray(&species->tail, along), across * (0.5f - root.z) / reach);
}

static vec3s fin_point(const Species *species, const Fin *fin, float along, float across)
{
    static const struct {
        float front_height, rear_height; /* of its base on the body */
        vec3s out;
        float fan; /* degrees by which the last ray leans farther back than the first */
    } PLACES[] = {
        [FIN_BACK] = {0.94f, 0.94f, {{0.0f, 1.0f, 0.0f}}, 18.0f},
        [FIN_BELLY] = {-0.94f, -0.94f, {{0.0f, -1.0f, 0.0f}}, 18.0f},
        [FIN_SIDES] = {-0.15f, -0.45f, {{0.9f, -0.42f, 0.0f}}, 22.0f},
        [FIN_UNDERSIDES] = {-0.85f, -0.9f, {{0.45f, -0.89f, 0.0f}}, 25.0f},
    };
    bool is_paired = fin->on >= FIN_SIDES;
    float height = mixf(PLACES[fin->on].front_height, PLACES[fin->on].rear_height, along);
    vec3s root = flank_point(species, mixf(fin->from, fin->to, along), height);
    root.x *= is_paired ? 0.92f : 0.0f;
    float lean = minf(fin->sweep + PLACES[fin->on].fan * along, 88.0f) / 360.0f;
    vec3s ray = v3_scale(PLACES[fin->on].out, cos_turns(lean));
    ray.z = sin_turns(lean);
    ray.y += fin->on == FIN_SIDES && !species->fleshy_fins ? 0.45f - 0.7f * along : 0.0f;
    return v3_step(root, v3_unit(ray), across * outline_at(fin->rays, along));
}

bool anatomy_is_paired(const Species *species, int part)
{
    if (part < PART_FIRST_FIN) {
        return part != PART_TAIL;
    }
    return species->fins.items[part - PART_FIRST_FIN].on >= FIN_SIDES;
}

vec3s anatomy_point(const Species *species, int part, float along, float across)
{
    switch (part) {
    case PART_BODY:
        return flank_point(species, along,
                           clampf(cos_turns(0.5f * across) * 1.000001f, -1.0f, 1.0f));
    case PART_EYE:
        return eye_point(species, fraction(along), across);
    case PART_TAIL:
        return tail_point(species, along, across);
    default:
        return fin_point(species, &species->fins.items[part - PART_FIRST_FIN], along, across);
    }
}

SkinTile anatomy_tile(int part)
{
    if (part == PART_BODY) {
        return (SkinTile){0, 0, SKIN_WIDTH, BODY_ROWS};
    }
    int width = SKIN_WIDTH / TILES_ACROSS;
    int height = (SKIN_HEIGHT - BODY_ROWS) / 2;
    int slot = PART_LIMIT - 1 - part;
    return (SkinTile){slot % TILES_ACROSS * width, BODY_ROWS + slot / TILES_ACROSS * height, width,
                      height};
}

/* The body has no margin at the top, where the two sides of its back meet. */
static Box inner_tile(int part)
{
    SkinTile tile = anatomy_tile(part);
    int top = tile.top + (part == PART_BODY ? 0 : TILE_MARGIN);
    return (Box){v3((float)(tile.left + TILE_MARGIN), (float)top, 0.0f),
                 v3((float)(tile.left + tile.width - TILE_MARGIN),
                    (float)(tile.top + tile.height - TILE_MARGIN), 0.0f)};
}

vec2s anatomy_uv(int part, float along, float across)
{
    Box inner = inner_tile(part);
    return (vec2s){{mixf(inner.low.x, inner.high.x, along) / SKIN_WIDTH,
                    mixf(inner.low.y, inner.high.y, across) / SKIN_HEIGHT}};
}

vec2s anatomy_parameters(int part, int column, int row)
{
    Box inner = inner_tile(part);
    return (vec2s){{saturate(((float)column + 0.5f - inner.low.x) / box_size(inner).x),
                    saturate(((float)row + 0.5f - inner.low.y) / box_size(inner).y)}};
}
