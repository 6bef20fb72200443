#include "scene/scene.h"

#include "base/words.h"
#include "scene/keys.h"

/* Gentle seas and ponds alike have waves about this many times as long as they are high. */
#define WAVELENGTH_PER_HEIGHT 22.0f
#define STEEPEST_WAVES 8.0f
#define SHORTEST_WAVELENGTH 0.1f

Box scene_water_box(const Scene *scene)
{
    const Water *water = &scene->water;
    if (!origin_given(water->origin)) {
        return box_empty();
    }
    Box box = box_everything();
    if (origin_given(water->area.origin)) {
        box = area_box(&water->area);
    }
    box.high.y = water->level;
    return box;
}

Box scene_school_box(const Scene *scene, const SchoolPlan *plan)
{
    Box area = area_box(&plan->area);
    if (!origin_given(scene->water.origin)) {
        return area;
    }
    Box water = scene_water_box(scene);
    water.high.y -= scene->water.waves / 2.0f;
    return box_intersection(area, water);
}

static bool resolve_water(Water *water, Error *error)
{
    bool is_tank = origin_given(water->area.origin);
    Box tank = area_box(&water->area);
    if (isnan(water->level)) {
        water->level = is_tank ? tank.high.y : 0.0f;
    }
    if (is_tank && water->level <= tank.low.y) {
        return origin_error(water->origin, error,
                            "\"level\" is %g, below the water's area, which starts at y = %g; "
                            "raise it, or leave it out to fill the area",
                            water->level, tank.low.y);
    }
    if (is_tank) {
        water->level = minf(water->level, tank.high.y);
    }
    if (isnan(water->waves)) {
        float width = minf(water->area.size.x, water->area.size.z);
        float open_water = water->type == WATER_POND ? 0.02f : 0.2f;
        water->waves = is_tank ? minf(width / 100.0f, open_water) : open_water;
    }
    if (isnan(water->wavelength)) {
        water->wavelength = maxf(water->waves * WAVELENGTH_PER_HEIGHT, SHORTEST_WAVELENGTH);
    }
    if (water->wavelength < water->waves * STEEPEST_WAVES) {
        return origin_error(water->origin, error,
                            "waves %g m high would break; make \"wavelength\" at least %g",
                            water->waves, water->waves * STEEPEST_WAVES);
    }
    return true;
}

static const Species *find_species(const Species *list, int count, const char *name)
{
    for (int i = 0; i < count; i++) {
        if (words_match(list[i].name.text, name)) {
            return &list[i];
        }
    }
    return NULL;
}

static bool unknown_species(const Scene *scene, const Scene *table, Name name, Error *error)
{
    int own = scene->species.count;
    const char **names = NEW(const char *, own + table->species.count + 1);
    for (int i = 0; i < own + table->species.count; i++) {
        names[i] = (i < own ? scene->species.items[i] : table->species.items[i - own]).name.text;
    }
    origin_error(name.origin, error, "unknown species \"%s\"", name.text);
    words_suggest(error, name.text, names);
    free((void *)names);
    return false;
}

static bool check_own_species(const Scene *scene, Error *error)
{
    for (int i = 0; i < scene->species.count; i++) {
        const Species *species = &scene->species.items[i];
        if (find_species(scene->species.items, i, species->name.text)) {
            return origin_error(species->name.origin, error,
                                "species \"%s\" is defined twice; rename or remove one",
                                species->name.text);
        }
        for (int j = 0; j < species->fins.count; j++) {
            const Fin *fin = &species->fins.items[j];
            if (fin->to <= fin->from) {
                return origin_error(fin->origin, error,
                                    "a fin's \"to\" must be above its \"from\"");
            }
        }
    }
    return true;
}

/* Leaves in the scene just the species that its schools use. */
static bool resolve_species(Scene *scene, const Scene *table, Error *error)
{
    Species *used = arena_zeroed(&scene->arena, (size_t)scene->schools.count, sizeof(Species));
    int count = 0;
    for (int i = 0; i < scene->schools.count; i++) {
        SchoolPlan *plan = &scene->schools.items[i];
        const char *name = plan->species_name.text;
        const Species *species = find_species(scene->species.items, scene->species.count, name);
        if (!species) {
            species = find_species(table->species.items, table->species.count, name);
        }
        if (!species) {
            return unknown_species(scene, table, plan->species_name, error);
        }
        const Species *earlier = find_species(used, count, name);
        plan->species = earlier ? (int)(earlier - used) : count++;
        used[plan->species] = *species;
    }
    scene->species.items = used;
    scene->species.count = count;
    return true;
}

static bool check_schools(const Scene *scene, Error *error)
{
    int total = 0;
    for (int i = 0; i < scene->schools.count; i++) {
        const SchoolPlan *plan = &scene->schools.items[i];
        total += plan->count;
        if (total > MOST_FISH) {
            return origin_error(plan->origin, error,
                                "the schools hold over %d fish in all; lower \"count\"", MOST_FISH);
        }
        if (plan->count > 0 && box_is_empty(scene_school_box(scene, plan))) {
            return origin_error(plan->origin, error,
                                "this school's \"area\" is out of the water, whose surface is at "
                                "y = %g; move its center into the water",
                                scene->water.level);
        }
    }
    return true;
}

static bool check_scatter(const Scene *scene, Error *error)
{
    int total = 0;
    for (int i = 0; i < scene->scatter.count; i++) {
        const Scatter *scatter = &scene->scatter.items[i];
        total += scatter->count;
        if (total > MOST_SCATTERED) {
            return origin_error(scatter->origin, error,
                                "over %d things are scattered in all; lower \"count\"",
                                MOST_SCATTERED);
        }
        if (scatter->size.x > scatter->size.y) {
            return origin_error(scatter->origin, error,
                                "\"size\" is [smallest, largest]; write [%g, %g]", scatter->size.y,
                                scatter->size.x);
        }
    }
    return true;
}

bool scene_resolve(Scene *scene, const Scene *table, Error *error)
{
    return resolve_water(&scene->water, error) && check_own_species(scene, error) &&
           resolve_species(scene, table, error) && check_schools(scene, error) &&
           check_scatter(scene, error);
}

void scene_free(Scene *scene)
{
    arena_free(&scene->arena);
    *scene = (Scene){0};
}
