/* Writes every program's stages, for each kind of scene, into the current folder. */
#include "base/memory.h"
#include "render/shader_text.h"

#include <stdio.h>

enum {
    MATERIALS = FEATURE_SKINS | FEATURE_GRAINS,
    TRACING = FEATURE_TRACES | MATERIALS,
    SEA = FEATURE_WATER | FEATURE_WAVES | FEATURE_HAZE | FEATURE_DAYLIGHT | FEATURE_PATCHES
};

static const uint32_t SCENES[] = {
    0, FEATURE_DAYLIGHT, FEATURE_WATER, FEATURE_WATER | FEATURE_TANK, SEA, SEA | FEATURE_TANK};

static const struct {
    const char *name;
    uint32_t features;
    bool is_pass;
} PROGRAMS[] = {
    {"raster.glsl", FEATURE_SKINS},
    {"raster.glsl", FEATURE_GRAINS},
    {"raster.glsl", FEATURE_DEPTH_ONLY},
    {"caustics.glsl", 0},
    {"shaft_map.glsl", 0, true},
    {"smooth.glsl", 0, true},
    {"develop.glsl", 0, true},
    {"cast.glsl", FEATURE_WORDS, true},
    {"picture.glsl", FEATURE_FACES, true},
    {"picture.glsl", FEATURE_FACES | TRACING, true},
    {"picture.glsl", TRACING | FEATURE_FOUR_RAYS, true},
    {"picture.glsl", TRACING | FEATURE_FILM | FEATURE_DEEP_STACK, true},
    {"picture.glsl", TRACING | FEATURE_FILM | FEATURE_SOFT_LIGHT | FEATURE_WORDS, true},
};

static bool write_stage(int program, uint32_t features, Stage stage)
{
    static const char *const ENDINGS[] = {"vert", "frag", "comp"};
    char name[128];
    snprintf(name, sizeof name, "%s-%x.%s", PROGRAMS[program].name, features, ENDINGS[stage]);
    FILE *file = fopen(name, "w");
    if (!file) {
        return false;
    }
    char *text = shader_text(PROGRAMS[program].name, stage, features);
    fputs(text, file);
    free(text);
    return fclose(file) == 0;
}

int main(void)
{
    bool ok = true;
    for (int scene = 0; scene < COUNT_OF(SCENES); scene++) {
        for (int i = 0; i < COUNT_OF(PROGRAMS); i++) {
            uint32_t features = SCENES[scene] | PROGRAMS[i].features;
            ok &=
                write_stage(i, features, STAGE_VERTEX) && write_stage(i, features, STAGE_FRAGMENT);
            ok &= !PROGRAMS[i].is_pass || write_stage(i, features | FEATURE_COMPUTE, STAGE_COMPUTE);
        }
    }
    return ok ? 0 : 1;
}
