/* A "place" is a position, named by the first vertex there. Seams and hard edges have several
 * vertices at one place, and all of them must move together or the surface would tear. */
#include "shape/levels.h"

#include <string.h>

#define FINEST_ERROR (1.0f / 1500.0f) /* of the mesh's size */
#define WORTHWHILE_SHARE 0.62f        /* a level keeps at most this share of the triangles */
#define LEAST_AREA 0.55f              /* below this share, leaves and twigs have vanished */
#define COLOR_WEIGHT 0.3f             /* a change of paint, times an edge's length, as an error */
#define SWING_WEIGHT 0.1f
#define OUTLINE_WEIGHT 5.0f

enum {
    MOST_AROUND = 128, /* triangles at one place; any with more stays */
    DOUBLINGS = 11,
    PASSES_PER_DOUBLING = 3
};

typedef struct {
    Sketch *sketch;
    const int *place;
    int *moved_to; /* by vertex; itself while it stays */
    float *error;  /* by place */
    bool *locked;  /* by place, for the rest of this pass */
    int *first;    /* by place: where its corners start in `corners` */
    int *corners;  /* positions in the index list, grouped by place */
} Simplifier;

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
    vec3s walls[2]; /* square to the open edges, if any */
    int wall_ends[2];
    int wall_count;
} Fan;

static vec3s position_of(const Simplifier *simplifier, int vertex)
{
    return simplifier->sketch->vertices.items[vertex].position;
}

static void group_corners(Simplifier *simplifier)
{
    const Sketch *sketch = simplifier->sketch;
    int *first = simplifier->first;
    memset(first, 0, sizeof(int) * ((size_t)sketch->vertices.count + 2));
    for (int i = 0; i < sketch->indices.count; i++) {
        first[simplifier->place[sketch->indices.items[i]] + 2]++;
    }
    for (int i = 0; i < sketch->vertices.count; i++) {
        first[i + 2] += first[i + 1];
    }
    for (int i = 0; i < sketch->indices.count; i++) {
        simplifier->corners[first[simplifier->place[sketch->indices.items[i]] + 1]++] = i;
    }
}

static void note_if_open(const Simplifier *simplifier, Fan *fan, const Wing *wing, int end)
{
    int uses = 0;
    for (int i = 0; i < fan->count; i++) {
        uses += simplifier->place[fan->wings[i].next] == simplifier->place[end];
        uses += simplifier->place[fan->wings[i].last] == simplifier->place[end];
    }
    if (uses == 1 && fan->wall_count++ < 2) {
        vec3s edge = v3_sub(position_of(simplifier, end), fan->center);
        fan->walls[fan->wall_count - 1] = v3_unit(v3_cross(edge, wing->normal));
        fan->wall_ends[fan->wall_count - 1] = end;
    }
}

/* Returns whether the place may move at all. */
static bool fan_gather(const Simplifier *simplifier, int place, Fan *fan)
{
    fan->count = simplifier->first[place + 1] - simplifier->first[place];
    if (fan->count == 0 || fan->count > MOST_AROUND) {
        return false;
    }
    const uint32_t *indices = simplifier->sketch->indices.items;
    fan->center = position_of(simplifier, place);
    for (int i = 0; i < fan->count; i++) {
        int corner = simplifier->corners[simplifier->first[place] + i];
        int triangle = corner - corner % 3;
        Wing *wing = &fan->wings[i];
        wing->own = (int)indices[corner];
        wing->next = (int)indices[triangle + (corner + 1) % 3];
        wing->last = (int)indices[triangle + (corner + 2) % 3];
        wing->normal = v3_unit(v3_cross(v3_sub(position_of(simplifier, wing->next), fan->center),
                                        v3_sub(position_of(simplifier, wing->last), fan->center)));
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
        if (wing->own == own && simplifier->place[wing->next] == simplifier->place[target]) {
            return wing->next;
        }
        if (wing->own == own && simplifier->place[wing->last] == simplifier->place[target]) {
            return wing->last;
        }
    }
    return has_seams ? -1 : target;
}

/* A move may neither leave a seam nor turn a triangle over. */
static bool move_is_sound(const Simplifier *simplifier, const Fan *fan, int target)
{
    vec3s to = position_of(simplifier, target);
    for (int i = 0; i < fan->count; i++) {
        const Wing *wing = &fan->wings[i];
        if (partner_of(simplifier, fan, wing->own, target) < 0) {
            return false;
        }
        bool vanishes = simplifier->place[wing->next] == simplifier->place[target] ||
                        simplifier->place[wing->last] == simplifier->place[target];
        vec3s normal = v3_cross(v3_sub(position_of(simplifier, wing->next), to),
                                v3_sub(position_of(simplifier, wing->last), to));
        if (!vanishes && v3_dot(normal, wing->normal) <= 0.1f * v3_length(normal)) {
            return false;
        }
    }
    return true;
}

static void move_place(Simplifier *simplifier, const Fan *fan, int target, float error)
{
    for (int i = 0; i < fan->count; i++) {
        const Wing *wing = &fan->wings[i];
        simplifier->moved_to[wing->own] = partner_of(simplifier, fan, wing->own, target);
        simplifier->locked[simplifier->place[wing->next]] = true;
        simplifier->locked[simplifier->place[wing->last]] = true;
    }
    float *kept = &simplifier->error[simplifier->place[target]];
    *kept = maxf(*kept, error);
}

static void try_to_move(Simplifier *simplifier, int place, float limit)
{
    Fan fan;
    if (simplifier->locked[place] || !fan_gather(simplifier, place, &fan)) {
        return;
    }
    int best = -1;
    float least = limit;
    for (int i = 0; i < (fan.wall_count ? fan.wall_count : fan.count); i++) {
        int target = fan.wall_count ? fan.wall_ends[i] : fan.wings[i].next;
        /* Successive errors point in unrelated directions, so they add as squares. */
        float error =
            sqrtf(square(simplifier->error[place]) + square(move_error(simplifier, &fan, target)));
        if (error < least && move_is_sound(simplifier, &fan, target)) {
            best = target;
            least = error;
        }
    }
    if (best >= 0) {
        move_place(simplifier, &fan, best, least);
    }
}

/* Follows this pass's moves, drops the triangles that vanished and returns the others' area. */
static float apply_moves(Simplifier *simplifier)
{
    Sketch *sketch = simplifier->sketch;
    int count = sketch->indices.count;
    float area = 0.0f;
    sketch->indices.count = 0;
    for (int i = 0; i < count; i += 3) {
        int a = simplifier->moved_to[sketch->indices.items[i]];
        int b = simplifier->moved_to[sketch->indices.items[i + 1]];
        int c = simplifier->moved_to[sketch->indices.items[i + 2]];
        sketch_triangle(sketch, a, b, c);
        vec3s first = position_of(simplifier, a);
        area += v3_length(v3_cross(v3_sub(position_of(simplifier, b), first),
                                   v3_sub(position_of(simplifier, c), first)));
    }
    return area / 2.0f;
}

static float collapse_pass(Simplifier *simplifier, float limit)
{
    int count = simplifier->sketch->vertices.count;
    group_corners(simplifier);
    memset(simplifier->locked, 0, (size_t)count);
    for (int place = 0; place < count; place++) {
        try_to_move(simplifier, place, limit);
    }
    return apply_moves(simplifier);
}

static void add_level(Mesh *mesh, const Simplifier *simplifier, float error)
{
    const Sketch *sketch = simplifier->sketch;
    for (int i = 0; i < mesh->vertex_count; i++) {
        int parent = i;
        while (simplifier->moved_to[parent] != parent) {
            parent = simplifier->moved_to[parent];
        }
        if (parent != i && mesh->surfaces[i].last_level == MESH_MOST_LEVELS) {
            mesh->surfaces[i].last_level = (uint8_t)(mesh->level_count - 1);
            mesh->surfaces[i].parent = (uint32_t)parent;
        }
    }
    mesh->levels[mesh->level_count++] = (MeshLevel){
        .first_index = mesh->indices.count,
        .index_count = sketch->indices.count,
        .error = sketch->keeps_outline ? error * OUTLINE_WEIGHT : error,
    };
    for (int i = 0; i < sketch->indices.count; i++) {
        ARRAY_PUSH(&mesh->indices, sketch->indices.items[i]);
    }
}

static void add_levels(Mesh *mesh, Simplifier *simplifier)
{
    float full_area = apply_moves(simplifier);
    add_level(mesh, simplifier, 0.0f);
    float limit = v3_largest(box_size(mesh->bounds)) * FINEST_ERROR;
    for (int doubling = 0; doubling < DOUBLINGS; doubling++) {
        for (int pass = 1; pass <= PASSES_PER_DOUBLING; pass++) {
            float area = collapse_pass(simplifier, pass == 1 ? 0.7f * limit : limit);
            if (area < LEAST_AREA * full_area || mesh->level_count == MESH_MOST_LEVELS) {
                return;
            }
        }
        float before = (float)mesh->levels[mesh->level_count - 1].index_count;
        if ((float)simplifier->sketch->indices.count <= WORTHWHILE_SHARE * before) {
            add_level(mesh, simplifier, limit);
        }
        limit *= 2.0f;
    }
}

void levels_build(Mesh *mesh, Sketch *sketch, const int *welded)
{
    size_t count = (size_t)sketch->vertices.count;
    Arena arena = {0};
    Simplifier simplifier = {
        .sketch = sketch,
        .place = welded,
        .moved_to = arena_zeroed(&arena, count, sizeof(int)),
        .error = arena_zeroed(&arena, count, sizeof(float)),
        .locked = arena_zeroed(&arena, count, sizeof(bool)),
        .first = arena_zeroed(&arena, count + 2, sizeof(int)),
        .corners = arena_zeroed(&arena, (size_t)sketch->indices.count, sizeof(int)),
    };
    for (int i = 0; i < sketch->vertices.count; i++) {
        simplifier.moved_to[i] = i;
    }
    add_levels(mesh, &simplifier);
    arena_free(&arena);
}
