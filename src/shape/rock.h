/* Rocks, towers and arches: lumps joined, cut into facets, ledged by strata and weathered. */
#pragma once

#include "base/random.h"
#include "shape/field.h"

Field rock_boulder(Random *random);
Field rock_tower(Random *random);
Field rock_arch(Random *random);

/* The painted surface of any of them. */
void rock_sketch(const Field *field, Sketch *sketch, Random *random);
