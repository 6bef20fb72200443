/* The generators of the shapes that are not rock. A grown shape stands at the origin at any size;
 * the catalogue then fits it into the unit cube. Sphere and box fill that cube already. */
#pragma once

#include "base/random.h"
#include "shape/sketch.h"

#define GOLDEN_TURN 0.381966f

/* The `index`th of `count` directions, spread evenly from straight up down to `lowest` (a sine). */
static inline vec3s spread_direction(int index, int count, float lowest)
{
    float rise = mixf(1.0f, lowest, ((float)index + 0.5f) / (float)count);
    vec3s direction = v3_scale(v3_heading(GOLDEN_TURN * (float)index), sqrtf(1.0f - square(rise)));
    direction.y = rise;
    return direction;
}

/* primitives.c */
void grow_sphere(Sketch *sketch, Random *random);
void grow_box(Sketch *sketch, Random *random);
void grow_pebble(Sketch *sketch, Random *random);

/* coral.c */
void grow_staghorn_coral(Sketch *sketch, Random *random);
void grow_finger_coral(Sketch *sketch, Random *random);
void grow_table_coral(Sketch *sketch, Random *random);
void grow_plate_coral(Sketch *sketch, Random *random);
void grow_brain_coral(Sketch *sketch, Random *random);
void grow_sea_fan(Sketch *sketch, Random *random);
void grow_sponge(Sketch *sketch, Random *random);
void grow_anemone(Sketch *sketch, Random *random);

/* plants.c */
void grow_kelp(Sketch *sketch, Random *random);
void grow_seagrass(Sketch *sketch, Random *random);
void grow_sword_plant(Sketch *sketch, Random *random);
void grow_lily_pad(Sketch *sketch, Random *random);
void grow_lily(Sketch *sketch, Random *random);
void grow_reeds(Sketch *sketch, Random *random);
void grow_grass(Sketch *sketch, Random *random);

/* trees.c */
void grow_shrub(Sketch *sketch, Random *random);
void grow_maple(Sketch *sketch, Random *random);
