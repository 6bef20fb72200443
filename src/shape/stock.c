#include "shape/stock.h"

#include "base/parallel.h"
#include "shape/fish.h"
#include "shape/ground_mesh.h"

#define CURRENT_WAVELENGTH 24.0f /* metres between plants that sway in step */

typedef enum {
    SOURCE_SPECIES,
    SOURCE_SHAPE,
    SOURCE_GROUND,
    SOURCE_SPECK
} Source;

/* How to make one model. */
typedef struct {
    Source source;
    int index; /* of the species, shape or chunk */
    int variant;
    vec3s center; /* found while making a chunk */
} Recipe;

typedef struct {
    Stock *stock;
    const Scene *scene;
    const Site *site;
    ARRAY(Recipe) recipes;
} Workshop;

void crowd_close_batch(Crowd *crowd, int model, int first)
{
    if (crowd->instances.count > first) {
        ARRAY_PUSH(&crowd->batches, (Batch){model, first, crowd->instances.count - first});
    }
}

Instance *crowd_add(Crowd *crowd, int model, int count)
{
    int first = crowd->instances.count;
    ARRAY_RESIZE(&crowd->instances, first + count);
    crowd_close_batch(crowd, model, first);
    return &crowd->instances.items[first];
}

void crowd_free(Crowd *crowd)
{
    free(crowd->instances.items);
    free(crowd->batches.items);
    *crowd = (Crowd){0};
}

static Mesh speck_mesh(void)
{
    Sketch sketch = {0};
    Knot center = {vertex_at(v3_all(0.0f)), 0.5f};
    center.vertex.thin = 1.0f;
    sketch_ball(&sketch, center, 4);
    return mesh_bake(&sketch);
}

static Model make_model(const Workshop *workshop, Recipe *recipe)
{
    int index = recipe->index;
    if (recipe->source == SOURCE_SPECIES) {
        const Species *species = &workshop->scene->species.items[index];
        fish_paint_skin(species, &workshop->stock->skins[(size_t)index * SKIN_WIDTH * SKIN_HEIGHT]);
        return (Model){fish_mesh(species), fish_material(species, index + 1), true};
    }
    if (recipe->source == SOURCE_SHAPE) {
        const ShapeKind *kind = catalog_kind(index);
        const Field *field = kind->carve ? &workshop->site->fields[index][recipe->variant] : NULL;
        return (Model){catalog_mesh(index, recipe->variant, field), kind->material, true};
    }
    if (recipe->source == SOURCE_GROUND) {
        return (Model){ground_chunk_mesh(workshop->site, workshop->scene, index, &recipe->center),
                       ground_material(&workshop->scene->terrain), true};
    }
    return (Model){.mesh = speck_mesh()};
}

static void make_models(void *context, int first, int end)
{
    Workshop *workshop = context;
    for (int i = first; i < end; i++) {
        workshop->stock->models.items[i] = make_model(workshop, &workshop->recipes.items[i]);
    }
}

static void list_recipes(Workshop *workshop)
{
    for (int i = 0; i < workshop->scene->species.count; i++) {
        ARRAY_PUSH(&workshop->recipes, (Recipe){.source = SOURCE_SPECIES, .index = i});
    }
    bool listed[SHAPE_COUNT][CATALOG_MOST_VARIANTS] = {{false}};
    for (int i = 0; i < workshop->site->placements.count; i++) {
        const Placement *placement = &workshop->site->placements.items[i];
        if (!listed[placement->shape][placement->variant]) {
            listed[placement->shape][placement->variant] = true;
            ARRAY_PUSH(&workshop->recipes, (Recipe){.source = SOURCE_SHAPE,
                                                    .index = (int)placement->shape,
                                                    .variant = placement->variant});
        }
    }
    for (int i = 0; i < ground_chunk_count(&workshop->site->ground); i++) {
        ARRAY_PUSH(&workshop->recipes, (Recipe){.source = SOURCE_GROUND, .index = i});
    }
    workshop->stock->speck_model = workshop->recipes.count;
    ARRAY_PUSH(&workshop->recipes, (Recipe){.source = SOURCE_SPECK});
}

static Instance placed_instance(const Placement *placement, int model)
{
    Instance instance =
        instance_at(model, placement->center, placement->basis, placement->size, placement->color);
    /* One current: its surge runs along x, and reaches neighbours at nearly the same time. */
    vec3s place = v3_scale(placement->center, 1.0f / CURRENT_WAVELENGTH);
    instance_pose(&instance, 0.08f * sin_turns(7.0f * place.z + 13.0f * place.x) - place.x, 0.0f);
    instance.flags = INSTANCE_ROOTED | (placement->unlit ? INSTANCE_UNLIT : 0);
    return instance;
}

static void add_placements(Crowd *crowd, const Site *site, const Recipe *recipe, int model,
                           bool floating)
{
    int first = crowd->instances.count;
    for (int i = 0; i < site->placements.count; i++) {
        const Placement *placement = &site->placements.items[i];
        if ((int)placement->shape == recipe->index && placement->variant == recipe->variant &&
            placement->floats == floating) {
            ARRAY_PUSH(&crowd->instances, placed_instance(placement, model));
        }
    }
    crowd_close_batch(crowd, model, first);
}

Stock *stock_create(const Scene *scene, const Site *site)
{
    Stock *stock = NEW(Stock, 1);
    Workshop workshop = {.stock = stock, .scene = scene, .site = site};
    list_recipes(&workshop);
    stock->skin_count = scene->species.count;
    stock->skins = NEW(uint32_t, stock->skin_count * SKIN_WIDTH * SKIN_HEIGHT);
    ARRAY_RESIZE(&stock->models, workshop.recipes.count);
    parallel_for(workshop.recipes.count, 1, make_models, &workshop);
    for (int model = 0; model < workshop.recipes.count; model++) {
        const Recipe *recipe = &workshop.recipes.items[model];
        if (recipe->source == SOURCE_SHAPE) {
            add_placements(&stock->rooted, site, recipe, model, false);
            add_placements(&stock->floating, site, recipe, model, true);
        } else if (recipe->source == SOURCE_GROUND) {
            *crowd_add(&stock->rooted, model, 1) =
                instance_at(model, recipe->center, basis_from_angles(0.0f, 0.0f, 0.0f),
                            v3_all(1.0f), color_hex(0xffffff));
        }
    }
    free(workshop.recipes.items);
    return stock;
}

void stock_free(Stock *stock)
{
    if (!stock) {
        return;
    }
    for (int i = 0; i < stock->models.count; i++) {
        mesh_free(&stock->models.items[i].mesh);
    }
    free(stock->models.items);
    free(stock->skins);
    crowd_free(&stock->rooted);
    crowd_free(&stock->floating);
    free(stock);
}
