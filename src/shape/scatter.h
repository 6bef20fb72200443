/* Strews a scene's `scatter` over a Site, in clumps, leaving each thing room. */
#pragma once

#include "shape/site.h"

typedef struct {
    Site *site;
    const Scene *scene;
    Solids footings; /* what things can stand on */
    Solids taken;    /* the room that each thing claims */
} Scattering;

/* Makes a placed thing known to the fish and to what is scattered after it. */
void scatter_register(Scattering *scattering, Shape shape, Solid solid);

/* Places the scene's `index`th scatter. */
void scatter_strew(Scattering *scattering, int index);

/* The box that the feet stand in. */
Box scatter_box(const Scatter *scatter, const Ground *ground);
