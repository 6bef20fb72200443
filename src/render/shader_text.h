/* Joins a shader's text from the embedded .glsl files. No GL. */
#pragma once

#include "base/error.h"

#include <stdint.h>

/* Each is a macro in every shader, 0 or 1, named without its prefix. */
typedef enum {
    /* What the scene has. */
    FEATURE_WATER = 1 << 0,
    FEATURE_WAVES = 1 << 1,
    FEATURE_HAZE = 1 << 2,
    FEATURE_TANK = 1 << 3,
    FEATURE_DAYLIGHT = 1 << 4,
    FEATURE_PATCHES = 1 << 5,
    /* Which materials the program meets. */
    FEATURE_SKINS = 1 << 6,
    FEATURE_GRAINS = 1 << 7,
    /* What it does. */
    FEATURE_DEPTH_ONLY = 1 << 8,
    FEATURE_FACES = 1 << 9,       /* reads what the rasteriser drew */
    FEATURE_TRACES = 1 << 10,     /* else rays meet only water and sky */
    FEATURE_FILM = 1 << 11,       /* shadows are traced */
    FEATURE_SOFT_LIGHT = 1 << 12, /* by chance, over many samples */
    FEATURE_WORDS = 1 << 13,      /* it writes 32-bit words, not colours */
    FEATURE_COMPUTE = 1 << 14,
    FEATURE_FOUR_RAYS = 1 << 15, /* for each pixel, in one pass */
    FEATURE_DEEP_STACK = 1 << 16,
    FEATURE_COUNT = 17
} Feature;

typedef enum {
    STAGE_VERTEX,
    STAGE_FRAGMENT,
    STAGE_COMPUTE
} Stage;

/* `#include "name"` brings in a file once. A driver's message calls each file by its number in
 * shader_file_name(). The caller frees the text. */
char *shader_text(const char *name, Stage stage, uint32_t features);

/* NULL past the last. */
const char *shader_file_name(int number);
