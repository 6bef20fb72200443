/* A Site is all of a world that never changes: its ground, its waves and where everything stands.
 * It follows from the Scene alone, to the bit, and holds no meshes, so simulating needs none. */
#pragma once

#include "shape/ground.h"
#include "shape/solids.h"
#include "shape/waves.h"

typedef struct {
    Shape shape;
    int variant;
    vec3s center;
    Basis basis;
    vec3s size;
    Color color;
    bool unlit;
    bool floats; /* it rides the waves */
} Placement;

typedef struct {
    Ground ground;
    Waves waves;
    Solids solids;
    ARRAY(Placement) placements;
    Field fields[SHAPE_COUNT][CATALOG_MOST_VARIANTS]; /* those in use */
} Site;

Site *site_create(const Scene *scene);

/* Adds a placement, and returns it as a solid; its form is FORM_SOFT for a plant. */
Solid site_place(Site *site, Placement placement);

void site_free(Site *site);
