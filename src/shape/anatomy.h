/* A fish as a few smooth sheets, each a function from two parameters to a point. The mesh and the
 * skin both sample them, so markings land where they belong. The fish is one unit long, faces -z
 * and has its middle at the origin; only its right side is described. */
#pragma once

#include "scene/keys.h"
#include "scene/species.h"

enum {
    SKIN_WIDTH = 512,
    SKIN_HEIGHT = 256
};

typedef enum {
    PART_BODY,      /* `along` from snout to tail, `across` from back to belly */
    PART_EYE,       /* `along` round the eye, `across` from pupil to rim */
    PART_TAIL,      /* `along` from the top ray to the bottom one, `across` from root to rim */
    PART_FIRST_FIN, /* `along` from the front ray to the last, `across` likewise */
    PART_LIMIT = PART_FIRST_FIN + MOST_FINS
} Part;

/* A part's rectangle of the skin, in texels. */
typedef struct {
    int left;
    int top;
    int width;
    int height;
} SkinTile;

static inline int anatomy_part_count(const Species *species)
{
    return PART_FIRST_FIN + species->fins.count;
}

/* Whether there is one on each side. */
bool anatomy_is_paired(const Species *species, int part);

vec3s anatomy_point(const Species *species, int part, float along, float across);

/* The z of a place along the body, and the y there of a height from -1 (belly) to 1 (back). */
float anatomy_z(const Species *species, float along);
float anatomy_y(const Species *species, float along, float height);

SkinTile anatomy_tile(int part);

/* Parameters run from 0 to 1 inside a tile's margin, and are held there beyond it. */
vec2s anatomy_uv(int part, float along, float across);
vec2s anatomy_parameters(int part, int column, int row);
