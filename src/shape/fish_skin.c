/* Paints a fish as seen from the side: each texel finds its point on the animal, and every mark is
 * a signed distance in that side view. */
#include "base/random.h"
#include "shape/fish.h"

#define OUTLINE_WIDTH 0.011f
#define SCALES_ALONG 38.0f
#define SCALES_ACROSS 15.0f

typedef struct {
    vec3s point;
    float along;  /* 0 at the snout, 1 at the root of the tail */
    float height; /* -1 at the belly, 1 at the back; beyond on fins */
    float half_depth;
} Spot;

typedef struct {
    vec3s paint;
    float mirror;
} Texel;

static Spot spot_at(const Species *species, vec3s point)
{
    Spot spot = {.point = point, .along = (point.z + 0.5f) / (1.0f - species->tail.length)};
    float middle = anatomy_y(species, spot.along, 0.0f);
    spot.half_depth = maxf(anatomy_y(species, spot.along, 1.0f) - middle, 1e-4f);
    spot.height = (point.y - middle) / spot.half_depth;
    return spot;
}

/* The distance to the nearest of a mark's repeats, which start at 0 and go up. */
static float to_nearest_repeat(const Mark *mark, float offset)
{
    float repeat = clampf(floorf(offset / mark->gap + 0.5f), 0.0f, (float)(mark->count - 1));
    return fabsf(offset - repeat * mark->gap);
}

/* One dot in each square of a grid, at a random place and size. */
static float to_speckle(const Mark *mark, vec3s point)
{
    int column = floor_to_int(point.z / mark->gap);
    int row = floor_to_int(point.y / mark->gap);
    float nearest = 1.0f;
    for (int i = 0; i < 9; i++) {
        int z = column + i % 3 - 1;
        int y = row + i / 3 - 1;
        Random random = random_keyed(5, (uint64_t)z, (uint64_t)y);
        vec3s within = random_in_box(&random, (Box){v3_all(0.15f), v3_all(0.85f)});
        vec3s dot =
            v3(point.x, ((float)y + within.y) * mark->gap, ((float)z + within.z) * mark->gap);
        nearest = minf(nearest, v3_distance(point, dot) / (0.6f + 0.6f * within.x));
    }
    return nearest;
}

static float to_mark_middle(const Species *species, const Mark *mark, const Spot *spot)
{
    float behind = spot->point.z - anatomy_z(species, mark->at);
    float y = spot->point.y;
    if (mark->kind == MARK_BAND) {
        return to_nearest_repeat(mark, behind - mark->slant * y - mark->curve * square(y));
    }
    if (mark->kind == MARK_STRIPE) {
        float line = anatomy_y(species, spot->along, mark->height);
        return to_nearest_repeat(mark,
                                 line + mark->slant * behind - mark->curve * square(behind) - y);
    }
    if (mark->kind == MARK_SPOT) {
        float above = y - anatomy_y(species, mark->at, mark->height) - mark->slant * behind;
        return sqrtf(square(to_nearest_repeat(mark, behind)) + square(above));
    }
    return to_speckle(mark, spot->point);
}

/* Negative inside the mark. Past its limits the ends are rounded off. */
static float mark_distance(const Species *species, const Mark *mark, const Spot *spot)
{
    float past_ends = maxf(mark->along.x - spot->along, spot->along - mark->along.y);
    float past_sides = maxf(mark->across.x - spot->height, spot->height - mark->across.y);
    float past = maxf(maxf(past_ends, past_sides * spot->half_depth), 0.0f);
    return sqrtf(square(to_mark_middle(species, mark, spot)) + square(past)) - mark->width / 2.0f;
}

static void paint_marks(const Species *species, const Spot *spot, bool is_fin, Texel *texel)
{
    for (int i = 0; i < species->marks.count; i++) {
        const Mark *mark = &species->marks.items[i];
        if (is_fin && !mark->on_fins) {
            continue;
        }
        float distance = mark_distance(species, mark, spot);
        if (mark->edge.given) {
            float outlined = smoothstep(mark->blur, -mark->blur, distance - OUTLINE_WIDTH);
            texel->paint = v3_mix(texel->paint, color_paint(mark->edge), outlined);
        }
        float inside = smoothstep(mark->blur, -mark->blur, distance);
        texel->paint = v3_mix(texel->paint, color_paint(mark->color), inside);
    }
}

static float line_darkness(float distance, float width)
{
    return smoothstep(width, 0.3f * width, fabsf(distance));
}

/* The mouth and gills, as a share of darkness. `gill` is where the head ends. */
static float face_lines(const Species *species, const Spot *spot, float gill)
{
    const Body *body = &species->body;
    float lip = (spot->height + 0.12f + 0.3f * spot->along / maxf(body->mouth, 0.01f));
    float darkness = 0.6f * line_darkness(lip * spot->half_depth, 0.004f) *
                     smoothstep(body->mouth + 0.001f, 0.8f * body->mouth, spot->along);
    float reach = body->gills > 1 ? 0.45f : 0.85f;
    for (int i = 0; i < body->gills; i++) {
        float arc = gill + 0.018f * (float)i - 0.05f * square(spot->height + 0.1f);
        float fading = smoothstep(reach, 0.6f * reach, fabsf(spot->height + 0.1f));
        darkness += 0.28f * line_darkness(spot->along - arc, 0.005f) * fading;
    }
    return darkness;
}

/* Overlapping scales: 0 at a scale's root, rising to 1 at its free edge. */
static float scale_pattern(float along, float across, float *glint)
{
    float u = along * SCALES_ALONG;
    int column = floor_to_int(u);
    for (int back = 0;; back++) {
        float v = across * SCALES_ACROSS + 0.5f * (float)((column + back) & 1);
        float out = sqrtf(square((u - (float)(column + back) + 0.25f) / 0.95f) +
                          square((fraction(v) - 0.5f) / 0.56f));
        if (out < 1.0f || back == 1) {
            Random random =
                random_keyed(3, (uint64_t)column + (uint64_t)back, (uint64_t)floor_to_int(v));
            *glint = random_unit(&random);
            return minf(out, 1.0f);
        }
    }
}

static Texel body_texel(const Species *species, const Spot *spot, float across)
{
    Texel texel = {color_paint(species->flank), smoothstep(0.75f, 0.3f, spot->height)};
    texel.paint =
        v3_mix(texel.paint, color_paint(species->back), smoothstep(0.2f, 0.8f, spot->height));
    texel.paint =
        v3_mix(texel.paint, color_paint(species->belly), smoothstep(-0.2f, -0.75f, spot->height));
    paint_marks(species, spot, false, &texel);
    float gill = species->eye.at + 0.09f + species->eye.size;
    float scaly = species->body.scales * smoothstep(gill - 0.03f, gill + 0.02f, spot->along);
    float glint = 0.0f;
    float edge = smoothstep(0.6f, 1.0f, scale_pattern(spot->along, across, &glint));
    float darkness = scaly * (0.3f * edge + 0.12f * glint) + face_lines(species, spot, gill);
    texel.paint = v3_scale(texel.paint, 1.0f - darkness);
    texel.mirror *= 1.0f - 0.6f * scaly * glint;
    return texel;
}

static Texel eye_texel(const Species *species, float out)
{
    vec3s dark = paint_hex(0x06070a);
    vec3s iris = v3_scale(color_paint(species->eye.color), 1.25f - 0.45f * out);
    vec3s paint = v3_mix(dark, iris, smoothstep(0.55f, 0.62f, out));
    return (Texel){v3_mix(paint, dark, 0.7f * smoothstep(0.86f, 0.98f, out)), 0.0f};
}

static Texel fin_texel(const Species *species, int part, const Spot *spot, vec2s parameters)
{
    const Fin *fin = part == PART_TAIL ? NULL : &species->fins.items[part - PART_FIRST_FIN];
    Color edge = fin ? fin->edge : species->tail.edge;
    Texel texel = {
        color_paint(color_or(fin ? fin->color : species->tail.color, species->fin_color)), 0.0f};
    if (!anatomy_is_paired(species, part)) {
        paint_marks(species, spot, true, &texel);
    }
    if (edge.given) {
        texel.paint = v3_mix(texel.paint, color_paint(edge), smoothstep(0.8f, 0.88f, parameters.y));
    }
    if (!species->fleshy_fins) {
        float rays = fin ? clampf(9.0f + 30.0f * (fin->to - fin->from), 9.0f, 24.0f) : 17.0f;
        float on_ray = square(0.5f + 0.5f * cos_turns(parameters.x * rays));
        texel.paint = v3_scale(texel.paint, 1.0f - 0.2f * on_ray * sqrtf(parameters.y));
    }
    return texel;
}

static Texel part_texel(const Species *species, int part, vec2s parameters)
{
    if (part >= anatomy_part_count(species)) {
        /* Unused tiles still blur into their neighbours from afar. */
        return (Texel){color_paint(species->belly), 0.0f};
    }
    if (part == PART_EYE) {
        return eye_texel(species, parameters.y);
    }
    Spot spot = spot_at(species, anatomy_point(species, part, parameters.x, parameters.y));
    if (part == PART_BODY) {
        return body_texel(species, &spot, parameters.y);
    }
    return fin_texel(species, part, &spot, parameters);
}

void fish_paint_skin(const Species *species, uint32_t *texels)
{
    for (int part = 0; part < PART_LIMIT; part++) {
        SkinTile tile = anatomy_tile(part);
        for (int row = tile.top; row < tile.top + tile.height; row++) {
            for (int column = tile.left; column < tile.left + tile.width; column++) {
                Texel texel = part_texel(species, part, anatomy_parameters(part, column, row));
                texels[row * SKIN_WIDTH + column] = paint_pack(texel.paint, texel.mirror);
            }
        }
    }
}
