/* Edge collapse. Each moves a place onto a neighbouring one, so no new vertex is needed. */
#include "shape/simplifier.h"

#include <string.h>

#define COLOR_WEIGHT 0.2f /* a change of paint, times an edge's length, as an error */
#define SWING_WEIGHT 0.1f

enum {
    MOST_AROUND = 128 /* triangles at one place; any with more stays */
};

/* One triangle at a place, seen from there. */
typedef struct {
    int own; /* vertices, anticlockwise */
    int next;
    int last;
    vec3s normal;
} Wing;

/* All the triangles at one place. */
typedef struct {
    vec3s center;
    Wing wings[MOST_AROUND];
    int count;
    float area;
    vec3s walls[2]; /* square to the open edges, if any */
    int wall_ends[2];
    int wall_count;
} Fan;

static int place_of(const Simplifier *simplifier, int vertex)
{
    return simplifier->fates.items[vertex].place;
}

static void group_corners(Simplifier *simplifier)
{
    const Sketch *sketch = simplifier->sketch;
    ARRAY_RESIZE(&simplifier->first, sketch->vertices.count + 2);
    ARRAY_RESIZE(&simplifier->corners, sketch->indices.count);
    int *first = simplifier->first.items;
    memset(first, 0, sizeof(int) * ((size_t)sketch->vertices.count + 2));
    for (int i = 0; i < sketch->indices.count; i++) {
        first[place_of(simplifier, (int)sketch->indices.items[i]) + 2]++;
    }
    for (int i = 0; i < sketch->vertices.count; i++) {
        first[i + 2] += first[i + 1];
    }
    for (int i = 0; i < sketch->indices.count; i++) {
        simplifier->corners
            .items[first[place_of(simplifier, (int)sketch->indices.items[i]) + 1]++] = i;
    }
}

static void note_if_open(const Simplifier *simplifier, Fan *fan, const Wing *wing, int end)
{
    int uses = 0;
    for (int i = 0; i < fan->count; i++) {
        uses += place_of(simplifier, fan->wings[i].next) == place_of(simplifier, end);
        uses += place_of(simplifier, fan->wings[i].last) == place_of(simplifier, end);
    }
    if (uses == 1 && fan->wall_count++ < 2) {
        vec3s edge = v3_sub(simplifier_position(simplifier, end), fan->center);
        fan->walls[fan->wall_count - 1] = v3_unit(v3_cross(edge, wing->normal));
        fan->wall_ends[fan->wall_count - 1] = end;
    }
}

/* Returns whether the place may move at all. */
static bool fan_gather(const Simplifier *simplifier, int place, Fan *fan)
{
    fan->count = simplifier->first.items[place + 1] - simplifier->first.items[place];
    if (fan->count == 0 || fan->count > MOST_AROUND) {
        return false;
    }
    const uint32_t *indices = simplifier->sketch->indices.items;
    fan->center = simplifier_position(simplifier, place);
    fan->area = 0.0f;
    for (int i = 0; i < fan->count; i++) {
        int corner = simplifier->corners.items[simplifier->first.items[place] + i];
        int triangle = corner - corner % 3;
        Wing *wing = &fan->wings[i];
        wing->own = (int)indices[corner];
        wing->next = (int)indices[triangle + (corner + 1) % 3];
        wing->last = (int)indices[triangle + (corner + 2) % 3];
        vec3s area = triangle_area(fan->center, simplifier_position(simplifier, wing->next),
                                   simplifier_position(simplifier, wing->last));
        wing->normal = v3_unit(area);
        fan->area += v3_length(area);
    }
    fan->wall_count = 0;
    for (int i = 0; i < fan->count; i++) {
        note_if_open(simplifier, fan, &fan->wings[i], fan->wings[i].next);
        note_if_open(simplifier, fan, &fan->wings[i], fan->wings[i].last);
    }
    return fan->wall_count == 0 || (fan->wall_count == 2 && !simplifier->sketch->keeps_border);
}

/* How visible it would be to move the fan's centre onto `target`. */
static float move_error(const Simplifier *simplifier, const Fan *fan, int target)
{
    const Vertex *from = &simplifier->sketch->vertices.items[fan->wings[0].own];
    const Vertex *to = &simplifier->sketch->vertices.items[target];
    vec3s move = v3_sub(to->position, fan->center);
    float error = 0.0f;
    for (int i = 0; i < fan->count; i++) {
        error = maxf(error, fabsf(v3_dot(fan->wings[i].normal, move)));
    }
    for (int i = 0; i < fan->wall_count; i++) {
        error = maxf(error, fabsf(v3_dot(fan->walls[i], move)));
    }
    float recolor = v3_distance(from->paint, to->paint) + fabsf(from->shade - to->shade) +
                    fabsf(from->tinted - to->tinted);
    float swing = v3_distance(from->swing_sine, to->swing_sine) +
                  v3_distance(from->swing_cosine, to->swing_cosine);
    return maxf(error, maxf(COLOR_WEIGHT * recolor * v3_length(move), SWING_WEIGHT * swing));
}

/* The vertex at the target's place that shares a triangle with `own`, or -1. */
static int partner_of(const Simplifier *simplifier, const Fan *fan, int own, int target)
{
    const Vertex *vertices = simplifier->sketch->vertices.items;
    bool has_seams = simplifier->sketch->has_normals || vertices[own].uv.y != 0.0f;
    for (int i = 0; i < fan->count; i++) {
        const Wing *wing = &fan->wings[i];
        if (wing->own == own && place_of(simplifier, wing->next) == place_of(simplifier, target)) {
            return wing->next;
        }
        if (wing->own == own && place_of(simplifier, wing->last) == place_of(simplifier, target)) {
            return wing->last;
        }
    }
    return has_seams ? -1 : target;
}

/* The fan's area after a move, or -1 if the move would leave a seam or turn a triangle over. */
static float area_after(const Simplifier *simplifier, const Fan *fan, int target)
{
    float sum = 0.0f;
    for (int i = 0; i < fan->count; i++) {
        const Wing *wing = &fan->wings[i];
        bool vanishes = place_of(simplifier, wing->next) == place_of(simplifier, target) ||
                        place_of(simplifier, wing->last) == place_of(simplifier, target);
        vec3s area = triangle_area(simplifier_position(simplifier, target),
                                   simplifier_position(simplifier, wing->next),
                                   simplifier_position(simplifier, wing->last));
        if (partner_of(simplifier, fan, wing->own, target) < 0 ||
            (!vanishes && v3_dot(area, wing->normal) <= 0.1f * v3_length(area))) {
            return -1.0f;
        }
        sum += v3_length(area);
    }
    return sum;
}

static void move_place(Simplifier *simplifier, const Fan *fan, int target, float error)
{
    for (int i = 0; i < fan->count; i++) {
        const Wing *wing = &fan->wings[i];
        simplifier->fates.items[wing->own].moved_to =
            partner_of(simplifier, fan, wing->own, target);
        simplifier->fates.items[place_of(simplifier, wing->next)].locked = true;
        simplifier->fates.items[place_of(simplifier, wing->last)].locked = true;
    }
    simplifier->fates.items[place_of(simplifier, fan->wings[0].own)].heir = target;
    float *kept = &simplifier->fates.items[place_of(simplifier, target)].error;
    *kept = maxf(*kept, error);
}

static void try_to_move(Simplifier *simplifier, int place, float limit)
{
    Fan fan;
    if (simplifier->fates.items[place].locked || !fan_gather(simplifier, place, &fan)) {
        return;
    }
    Piece *piece = &simplifier->pieces.items[simplifier->fates.items[place].piece];
    float needed = maxf(piece->least_area - piece->area + fan.area, 0.0f);
    int best = -1;
    float best_area = 0.0f;
    float least = limit;
    for (int i = 0; i < (fan.wall_count ? fan.wall_count : fan.count); i++) {
        int target = fan.wall_count ? fan.wall_ends[i] : fan.wings[i].next;
        /* Successive errors point in unrelated directions, so they add as squares. */
        float error = sqrtf(square(simplifier->fates.items[place].error) +
                            square(move_error(simplifier, &fan, target)));
        float area = error < least ? area_after(simplifier, &fan, target) : -1.0f;
        if (area >= needed) {
            best_area = area;
            best = target;
            least = error;
        }
    }
    if (best >= 0) {
        piece->area += best_area - fan.area;
        move_place(simplifier, &fan, best, least);
    }
}

void collapse_edges(Simplifier *simplifier, float limit)
{
    group_corners(simplifier);
    for (int place = 0; place < simplifier->fates.count; place++) {
        simplifier->fates.items[place].locked = false;
    }
    for (int place = 0; place < simplifier->fates.count; place++) {
        try_to_move(simplifier, place, limit);
    }
}
