/* The tracer's table: a hierarchy for each mesh, one over the rooted instances and, built anew for
 * each frame, one over the moving ones. */
#pragma once

#include "render/gpu.h"
#include "shape/hierarchy.h"
#include "shape/stock.h"

typedef struct {
    Texels texels;
    int lasting_count; /* the texels before the moving tree's */
    Table table;
    Hierarchy hierarchy;
    ARRAY(Box) boxes;
} Trees;

/* Builds the lasting trees when first called. With `moving` NULL, rays meet only rooted things. */
void trees_update(Trees *trees, Gpu *gpu, const Stock *stock, const Crowd *moving);

void trees_stop(Trees *trees);
