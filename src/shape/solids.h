/* The things that fish and the viewer go round, in a grid of columns for quick search. */
#pragma once

#include "shape/catalog.h"

typedef struct {
    Form form;
    vec3s center;
    Basis basis;
    vec3s size;
    const Field *field; /* for FORM_FIELD */
    Box bounds;         /* solids_add() fills it */
} Solid;

typedef struct {
    int solid;
    int next; /* in the same column; 0 ends the list */
} SolidLink;

typedef struct {
    ARRAY(Solid) all;
    ARRAY(SolidLink) links;
    Box region; /* what lies beyond it shares the outermost columns */
    int across; /* columns along each side of it */
    Box bounds; /* of all the solids */
    int *heads; /* by column: its first link */
    float *tops;
} Solids;

typedef struct {
    float distance; /* negative inside */
    vec3s normal;   /* out of the solid */
} Nearest;

/* `usual_reach` is that of most searches. */
Solids solids_create(Box region, float usual_reach);
void solids_add(Solids *solids, Solid solid);

/* The nearest surface within `reach`; if there is none, its distance is `reach`. */
Nearest solids_nearest(const Solids *solids, vec3s point, float reach);

void solids_free(Solids *solids);
