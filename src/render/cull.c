#include "render/cull.h"

#include "base/parallel.h"

#define MORPH_FROM                                                                                 \
    0.55f /* how far from one level's error to the next's a mesh starts to change                  \
           */

typedef struct {
    const Culling *culling;
    const Mesh *mesh;
    const Instance *instances;
    Verdict *verdicts;
} Judging;

/* The coarsest level within the allowed error, in the mesh's own units. */
static Verdict level_for(const Mesh *mesh, float allowed)
{
    int level = 0;
    while (level + 1 < mesh->level_count && mesh->levels[level + 1].error <= allowed) {
        level++;
    }
    Verdict verdict = {.level = (uint8_t)level};
    if (level + 1 < mesh->level_count) {
        float next = mesh->levels[level + 1].error;
        float start = mixf(mesh->levels[level].error, next, MORPH_FROM);
        verdict.morph = (uint16_t)(UINT16_MAX * smoothstep(start, next, allowed));
    }
    return verdict;
}

static bool target_touches(const Target *target, vec3s center, float radius)
{
    bool touches = true;
    for (int i = 0; i < 4; i++) {
        vec4s plane = target->planes[i];
        touches &= v3_dot(v3_from(plane), center) + plane.w >= -radius;
    }
    return touches;
}

static bool is_on_wrong_side(const Culling *culling, vec3s center, float radius)
{
    return !box_holds(box_grown(culling->only_within, radius), center) ||
           box_holds(box_grown(culling->not_within, -radius), center);
}

static Verdict judge(const Culling *culling, const Mesh *mesh, const Instance *instance)
{
    Box bounds = instance_bent(instance, mesh->bounds);
    vec3s offset =
        quaternion_turn(instance_rotation(instance), v3_mul(box_center(bounds), instance->scale));
    vec3s center = v3_add(instance->position, offset);
    float radius = 0.5f * v3_length(v3_mul(box_size(bounds), instance->scale));
    float distance = maxf(v3_distance(center, culling->eye) - radius, 0.0f);
    float allowed = culling->error + culling->error_by_distance * distance;
    if (distance > culling->range || radius < culling->least_size * allowed ||
        is_on_wrong_side(culling, center, radius) ||
        (culling->for_shadow && instance->flags & INSTANCE_UNLIT)) {
        return (Verdict){0};
    }
    Verdict verdict = level_for(mesh, allowed / v3_largest(instance->scale));
    if (culling->for_shadow) {
        center = v3_step(center, culling->shear, maxf(culling->shear_level - center.y, 0.0f));
        radius *= 1.0f + v3_length(culling->shear);
    }
    for (int i = 0; i < culling->target_count; i++) {
        verdict.targets |=
            target_touches(&culling->targets[i], v3_sub(center, culling->eye), radius) << i;
    }
    return verdict;
}

static void judge_instances(void *context, int first, int end)
{
    const Judging *judging = context;
    for (int i = first; i < end; i++) {
        judging->verdicts[i] = judge(judging->culling, judging->mesh, &judging->instances[i]);
    }
}

/* A counting sort of one batch into its draws. */
static void add_draws(DrawList *list, Batch batch, const Instance *instances)
{
    const Verdict *verdicts = list->verdicts.items;
    int places[CULL_MOST_TARGETS][MESH_MOST_LEVELS] = {{0}};
    for (int i = 0; i < batch.count; i++) {
        for (unsigned targets = verdicts[i].targets; targets; targets &= targets - 1) {
            places[__builtin_ctz(targets)][verdicts[i].level]++;
        }
    }
    int end = list->instances.count;
    for (int target = 0; target < CULL_MOST_TARGETS; target++) {
        for (int level = 0; level < MESH_MOST_LEVELS; level++) {
            int count = places[target][level];
            if (count > 0) {
                ARRAY_PUSH(&list->draws, (Draw){target, batch.model, level, end, count});
            }
            places[target][level] = end;
            end += count;
        }
    }
    ARRAY_RESIZE(&list->instances, end);
    for (int i = 0; i < batch.count; i++) {
        for (unsigned targets = verdicts[i].targets; targets; targets &= targets - 1) {
            Instance *copy =
                &list->instances.items[places[__builtin_ctz(targets)][verdicts[i].level]++];
            *copy = instances[i];
            copy->morph = verdicts[i].morph;
        }
    }
}

void draw_list_add(DrawList *list, const Culling *culling, const Stock *stock, const Crowd *crowd,
                   Selection selection)
{
    for (int b = 0; b < crowd->batches.count; b++) {
        Batch batch = crowd->batches.items[b];
        const Model *model = &stock->models.items[batch.model];
        Selection kind = model->mesh.pose_count > 1 ? CULL_SWAYING : CULL_STILL;
        if ((selection != CULL_ALL && selection != kind) ||
            (culling->for_shadow && !model->casts_shadow)) {
            continue;
        }
        ARRAY_RESIZE(&list->verdicts, batch.count);
        Judging judging = {culling, &model->mesh, &crowd->instances.items[batch.first],
                           list->verdicts.items};
        parallel_for(batch.count, 4096, judge_instances, &judging);
        add_draws(list, batch, judging.instances);
    }
}

void draw_list_clear(DrawList *list)
{
    list->instances.count = 0;
    list->draws.count = 0;
}

static int compare_draws(const void *first, const void *second)
{
    const Draw *a = first;
    const Draw *b = second;
    if (a->target != b->target) {
        return a->target - b->target;
    }
    return a->level != b->level ? a->level - b->level : a->first - b->first;
}

void draw_list_sort(DrawList *list)
{
    if (list->draws.count > 1) {
        qsort(list->draws.items, (size_t)list->draws.count, sizeof(Draw), compare_draws);
    }
}

void draw_list_free(DrawList *list)
{
    free(list->instances.items);
    free(list->draws.items);
    free(list->verdicts.items);
    *list = (DrawList){0};
}
