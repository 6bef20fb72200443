/* How a mesh's surface takes light, beyond its vertices' paint. Grain is noise in space. Bands are
 * sin(axis · place + warp × grain): sand ripples, rock strata or, with no axis, a coral's maze. */
#pragma once

#include "base/color.h"

typedef struct {
    vec3s band_axis; /* radians a metre */
    float band_warp; /* radians */
    float band_shade;
    float band_bump;
    float grain_size; /* metres; 0 for none */
    float grain_shade;
    float grain_bump;
    float gloss;
    float mirror; /* times the skin's alpha */
    int skin;     /* a layer of the skins, from 1; 0 for none */
    Color patch_colors[2];
    float patch_covers[2];
    bool two_sided;
} Material;
