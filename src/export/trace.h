/* The World as one line of JSON. Numbers carry all their digits. */
#pragma once

#include "sim/world.h"

#include <stdio.h>

void trace_write(FILE *file, const World *world, bool with_agents);
