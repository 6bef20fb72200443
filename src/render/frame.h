/* What to draw at one moment, beyond the Stock's rooted things. A picture depends on nothing else
 * that changes. */
#pragma once

#include "shape/stock.h"

typedef struct {
    double seconds;
    vec3s eye;
    Basis head;
    Crowd moving;
} Frame;
