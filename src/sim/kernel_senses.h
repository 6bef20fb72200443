/* The start of the kernel: what a vector of fish sees. Every fish of the vector is shown every
 * candidate near any of them. One that is out of a fish's range adds exactly zero to its sums, so
 * the sums do not depend on which fish share the vector. */
#pragma once

#include "sim/kernel.h"
#include "sim/lanes.h"

#define CLUSTER_REACH 0.7f     /* of the sight: fish this near each other are one cluster */
#define FORESIGHT_SECONDS 0.5f /* how far ahead a collision is predicted */
#define HITBOX_CORE 0.002f
#define FRIGHT_REACH 1.6f   /* a predator's lengths */
#define RESPECT_REACH 1.0f  /* the lengths of any other much larger fish */
#define GIANT_RATIO 2.0f    /* a fish this many times one's length is fled from */
#define IGNORED_RATIO 0.25f /* and one under this share of it is left to get clear */
#define TOUCH 0.36f         /* the longer one's lengths */

enum {
    SHORTLIST_LENGTH = 1024
};

typedef struct {
    Lanes3 position;
    Lanes3 forward;
    Lanes3 velocity;
    Lanes speed;
    Mask alive; /* false in lanes past the last fish */
} Swimmers;

typedef struct {
    Lanes3 velocities;    /* summed over those in view */
    Lanes3 close_offsets; /* summed over its own cluster */
    Lanes close_count;
    Lanes largest_size;   /* of the clusters in view; 0 with none */
    Lanes largest_member; /* the place in the grid of a fish of that one */
    Lanes3 dodge;
    Lanes3 flight;
    Lanes blockage; /* per metre: a step of 1 / (2 × this) would just touch a fish ahead */
} Senses;

typedef enum {
    MEET_KIN,
    MEET_STRANGER,
    MEET_GIANT
} Meeting;

/* How one school's fish regard another's, or each other. */
typedef struct {
    const FishGrid *grid;
    float reach;
    float hitbox;
    float touch;       /* the distance between middles at which two bodies touch */
    float view_cosine; /* of half the field of view, times its own size */
} Regard;

/* Away from where the other will pass closest, if that is within the hitbox. */
LANES_INLINE Lanes3 dodge_from(const Swimmers *fish, Lanes3 offset, Lanes3 velocity, Mask seen,
                               float hitbox)
{
    Lanes3 closing = lanes3_sub(velocity, fish->velocity);
    Lanes seconds = -lanes3_dot(offset, closing) / (lanes3_dot(closing, closing) + 1e-12f);
    Lanes3 miss = lanes3_step(offset, closing, lanes_clamp(seconds, 0.0f, FORESIGHT_SECONDS));
    Lanes miss2 = lanes3_dot(miss, miss);
    /* The push is 0 at the hitbox's edge and grows as the inverse cube of the miss, to a peak. */
    Lanes share2 = miss2 * (1.0f / square(hitbox));
    Lanes urgency = (share2 - 1.0f) / ((share2 * share2 + HITBOX_CORE) * hitbox);
    return lanes3_scale(miss, lanes_where(seen & LESS(miss2, square(hitbox)), urgency));
}

LANES_INLINE void meet(Meeting meeting, const Regard *regard, const Swimmers *fish, Mask lookers,
                       int index, Senses *senses)
{
    const Sighting *other = &regard->grid->shown[index];
    Lanes3 offset = lanes3_sub(lanes3_all(other->position), fish->position);
    Lanes distance2 = lanes3_dot(offset, offset);
    Mask near = lookers & LESS(distance2, square(regard->reach));

    Lanes ahead = lanes3_dot(offset, fish->forward);
    /* A fish at no distance, which is the looker itself, is not in view. */
    Mask seen = near & LESS(regard->view_cosine * distance2, ahead * lanes_abs(ahead));
    Lanes gap2 =
        lanes_max(distance2 - square(regard->touch), lanes_all(0.003f * square(regard->touch)));
    senses->blockage = lanes_max(lanes_where(seen, ahead / gap2), senses->blockage);
    if (meeting == MEET_GIANT) {
        /* Felt all round, along the lateral line. */
        Lanes distance = lanes_sqrt(distance2) + 1e-6f;
        Lanes fright = lanes_where(near, 1.0f / regard->reach - 1.0f / distance);
        senses->flight = lanes3_step(senses->flight, offset, fright);
        return;
    }
    Lanes3 velocity = lanes3_all(other->velocity);
    senses->dodge =
        lanes3_add(senses->dodge, dodge_from(fish, offset, velocity, seen, regard->hitbox));
    if (meeting == MEET_KIN) {
        Mask close = near & LESS(distance2, square(CLUSTER_REACH * regard->reach));
        senses->close_offsets = lanes3_add(senses->close_offsets, lanes3_where(close, offset));
        senses->close_count += lanes_where(close, lanes_all(1.0f));
        senses->velocities = lanes3_add(senses->velocities, lanes3_where(seen, velocity));
        Lanes size = lanes_all(other->cluster_size);
        Mask larger = seen & LESS(senses->largest_size, size);
        senses->largest_size = lanes_select(larger, size, senses->largest_size);
        senses->largest_member =
            lanes_select(larger, lanes_all((float)index), senses->largest_member);
    }
}

/* The cells that a stretch covers along one axis, in the table's order: `wrapped` cells from 0, and
 * then `count - wrapped` from `first`. */
typedef struct {
    int first;
    int wrapped;
    int count;
} Span;

LANES_INLINE Span span_over(const FishGrid *grid, int axis, Box box)
{
    int side = grid->side[axis];
    int low = fish_grid_cell(grid, axis, box.low.raw[axis]);
    int count = mini(fish_grid_cell(grid, axis, box.high.raw[axis]) - low + 1, side);
    int first = low & (side - 1);
    return (Span){first, maxi(first + count - side, 0), count};
}

LANES_INLINE int span_cell(Span span, int i)
{
    return i < span.wrapped ? i : span.first + i - span.wrapped;
}

/* Those within reach of some looker. Listing them first takes no branch that could be mispredicted,
 * and spares the others the full meeting. */
typedef struct {
    int indices[SHORTLIST_LENGTH];
    int count;
} Shortlist;

LANES_INLINE void meet_shortlist(Meeting meeting, const Regard *regard, const Swimmers *fish,
                                 Mask lookers, Shortlist *list, Senses *senses)
{
    for (int i = 0; i < list->count; i++) {
        meet(meeting, regard, fish, lookers, list->indices[i], senses);
    }
    list->count = 0;
}

LANES_INLINE void shortlist_run(const Regard *regard, const Swimmers *fish, Lanes reach2, int first,
                                int end, Shortlist *list)
{
    int count = list->count;
    for (int index = first; index < end; index++) {
        Lanes3 offset = lanes3_sub(lanes3_all(regard->grid->shown[index].position), fish->position);
        list->indices[count] = index;
        count += lanes_any(LESS(lanes3_dot(offset, offset), reach2));
    }
    list->count = count;
}

LANES_INLINE void meet_all_in(Meeting meeting, const Regard *regard, Box box, const Swimmers *fish,
                              Mask lookers, Senses *senses)
{
    const FishGrid *grid = regard->grid;
    Span xs = span_over(grid, 0, box);
    Span ys = span_over(grid, 1, box);
    Span zs = span_over(grid, 2, box);
    Lanes reach2 = lanes_where(lookers, lanes_all(square(regard->reach)));
    Shortlist list;
    list.count = 0;
    for (int k = 0; k < zs.count; k++) {
        for (int j = 0; j < ys.count; j++) {
            const int32_t *row =
                &grid->first_shown[fish_grid_index(grid, 0, span_cell(ys, j), span_cell(zs, k))];
            for (int run = xs.wrapped ? 0 : 1; run < 2; run++) {
                int end = row[run ? xs.first + xs.count - xs.wrapped : xs.wrapped];
                for (int first = row[run ? xs.first : 0]; first < end;
                     first += SHORTLIST_LENGTH / 2) {
                    shortlist_run(regard, fish, reach2, first,
                                  mini(first + SHORTLIST_LENGTH / 2, end), &list);
                    if (list.count >= SHORTLIST_LENGTH / 2) {
                        meet_shortlist(meeting, regard, fish, lookers, &list, senses);
                    }
                }
            }
        }
    }
    meet_shortlist(meeting, regard, fish, lookers, &list, senses);
}

/* Takes from `waiting` the fish that swim in one stretch of one row with the first of them. */
LANES_INLINE Mask take_party(const FishGrid *grid, const Swimmers *fish, int leader, Mask *waiting,
                             Box *box)
{
    vec3s lead = lanes3_get(&fish->position, leader);
    Lanes row_y = WHOLE_PART((fish->position.y - grid->origin.y) * grid->cells_per_metre.y);
    Lanes row_z = WHOLE_PART((fish->position.z - grid->origin.z) * grid->cells_per_metre.z);
    Lanes rows_away =
        lanes_abs(row_y - LANE(row_y, leader)) + lanes_abs(row_z - LANE(row_z, leader));
    Lanes cells_away = lanes_abs(fish->position.x - lead.x) * grid->cells_per_metre.x;
    Mask party = *waiting & LESS(rows_away, 0.5f) & LESS(cells_away, 2.0f * LANES);
    *waiting &= ~party;
    Lanes3 members = {lanes_select(party, fish->position.x, lanes_all(lead.x)),
                      lanes_select(party, fish->position.y, lanes_all(lead.y)),
                      lanes_select(party, fish->position.z, lanes_all(lead.z))};
    *box = (Box){lead, lead};
    for (int lane = leader + 1; lane < LANES; lane++) {
        *box = box_with(*box, lanes3_get(&members, lane));
    }
    return party;
}

static inline float hitbox_of(const School *school)
{
    return school->plan->spacing * school->species->length;
}

/* The search runs a little past the reach, so that rounding never hides a fish within it. */
static inline Box search_box(Box party, float reach)
{
    return box_grown(party, 1.01f * reach);
}

LANES_INLINE void meet_other_school(const School *own, const School *other, Regard regard, Box box,
                                    const Swimmers *fish, Mask party, Senses *senses)
{
    float ratio = other->species->length / own->species->length;
    bool looms = ratio > GIANT_RATIO;
    regard.grid = &other->grid;
    regard.touch = TOUCH * maxf(own->species->length, other->species->length);
    regard.hitbox = 0.5f * (hitbox_of(own) + hitbox_of(other)) * minf(GIANT_RATIO * ratio, 1.0f);
    regard.reach = maxf(regard.reach, 1.5f * regard.hitbox);
    if (looms) {
        regard.reach =
            (other->species->predator ? FRIGHT_REACH : RESPECT_REACH) * other->species->length;
    }
    box = box_intersection(search_box(box, regard.reach), other->bounds);
    if (ratio < IGNORED_RATIO || box_is_empty(box)) {
        return;
    }
    if (looms) {
        meet_all_in(MEET_GIANT, &regard, box, fish, party, senses);
    } else {
        meet_all_in(MEET_STRANGER, &regard, box, fish, party, senses);
    }
}

LANES_INLINE Senses look_round(const KernelJob *job, const Swimmers *fish)
{
    const School *school = job->school;
    float cosine = cos_turns(school->plan->field_of_view / 720.0f);
    const Regard kin = {&school->grid, school->plan->sight * school->species->length,
                        hitbox_of(school), TOUCH * school->species->length,
                        cosine * fabsf(cosine) * 1.000001f};
    Senses senses = {0};
    Mask waiting = fish->alive;
    for (int leader = 0; leader < LANES; leader++) {
        if (!LANE(waiting, leader)) {
            continue;
        }
        Box box;
        Mask party = take_party(kin.grid, fish, leader, &waiting, &box);
        meet_all_in(MEET_KIN, &kin, search_box(box, kin.reach), fish, party, &senses);
        for (int i = 0; i < job->school_count; i++) {
            if (&job->schools[i] != school) {
                meet_other_school(school, &job->schools[i], kin, box, fish, party, &senses);
            }
        }
    }
    return senses;
}
