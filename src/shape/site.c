#include "shape/site.h"

#include "shape/scatter.h"

#define REACH_IN_LENGTHS 5.0f /* about how far round itself a fish minds solids */

Solid site_place(Site *site, Placement placement)
{
    const ShapeKind *kind = catalog_kind(placement.shape);
    ARRAY_PUSH(&site->placements, placement);
    Solid solid = {.form = kind->form,
                   .center = placement.center,
                   .basis = placement.basis,
                   .size = placement.size};
    if (kind->form == FORM_FIELD) {
        Field *field = &site->fields[placement.shape][placement.variant];
        if (!field->samples) {
            *field = catalog_field(placement.shape, placement.variant);
        }
        solid.field = field;
        return solid;
    }
    solid.size = v3_mul(placement.size, kind->proportions);
    solid.center = v3_step(solid.center, solid.basis.up, (solid.size.y - placement.size.y) / 2.0f);
    return solid;
}

static Placement prop_placement(const Site *site, const Prop *prop, int index)
{
    const ShapeKind *kind = catalog_kind(prop->shape);
    Placement placement = {
        .shape = prop->shape,
        .variant = index % kind->variants,
        .center = prop->position,
        .basis = basis_from_angles(prop->rotation.x, prop->rotation.y, prop->rotation.z),
        .size = prop->size,
        .color = color_or(prop->color, color_hex(kind->color)),
        .unlit = prop->unlit,
    };
    if (prop->grounded) {
        float floor = ground_height(&site->ground, prop->position.x, prop->position.z);
        placement.center.y += isfinite(floor) ? floor : 0.0f;
        placement.center =
            v3_step(placement.center, placement.basis.up, (0.5f - kind->sink) * prop->size.y);
    }
    return placement;
}

/* Where things stand thickest, which the grid of solids should cover. */
static Box busy_region(const Scene *scene, const Ground *ground)
{
    Box region = ground->bounds;
    for (int i = 0; i < scene->schools.count; i++) {
        region = box_union(region, area_box(&scene->schools.items[i].area));
    }
    for (int i = 0; i < scene->scatter.count; i++) {
        region = box_union(region, scatter_box(&scene->scatter.items[i], ground));
    }
    return region;
}

/* 0 with none. */
static float shortest_fish(const Scene *scene)
{
    float shortest = 0.0f;
    for (int i = 0; i < scene->species.count; i++) {
        float length = scene->species.items[i].length;
        shortest = i == 0 ? length : minf(shortest, length);
    }
    return shortest;
}

Site *site_create(const Scene *scene)
{
    Site *site = NEW(Site, 1);
    site->ground = ground_create(scene);
    site->waves = waves_create(scene);
    Box region = busy_region(scene, &site->ground);
    site->solids = solids_create(region, shortest_fish(scene) * REACH_IN_LENGTHS);
    Scattering scattering = {site, scene, solids_create(region, 0.0f), solids_create(region, 0.0f)};
    for (int i = 0; i < scene->props.count; i++) {
        const Prop *prop = &scene->props.items[i];
        Solid solid = site_place(site, prop_placement(site, prop, i));
        if (prop->solid) {
            scatter_register(&scattering, prop->shape, solid);
        }
    }
    for (int i = 0; i < scene->scatter.count; i++) {
        scatter_strew(&scattering, i);
    }
    solids_free(&scattering.footings);
    solids_free(&scattering.taken);
    return site;
}

void site_free(Site *site)
{
    if (!site) {
        return;
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        for (int variant = 0; variant < CATALOG_MOST_VARIANTS; variant++) {
            field_free(&site->fields[shape][variant]);
        }
    }
    ground_free(&site->ground);
    waves_free(&site->waves);
    solids_free(&site->solids);
    free(site->placements.items);
    free(site);
}
