/* Adds the things that move to a Frame, whose time and eye are already set. */
#pragma once

#include "render/frame.h"
#include "sim/school.h"

/* `blend` runs from a tick ago (0) to now (1). */
void crowds_add_school(Frame *frame, const School *school, float blend);

void crowds_add_floating(Frame *frame, const Crowd *floating, const Waves *waves);

/* Specks drift in a cube that repeats through the water; those near the eye are drawn. */
void crowds_add_specks(Frame *frame, const Scene *scene, int model);
