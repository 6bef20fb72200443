/* The command line. One table of options drives the parsing and each command's --help. */
#pragma once

#include "base/memory.h"
#include "render/renderer.h"

#include <stdio.h>

/* An option belongs to one group, and a command takes some groups. */
typedef enum {
    GROUP_SCENE = 1 << 0,
    GROUP_VIEW = 1 << 1,
    GROUP_TIME = 1 << 2,
    GROUP_PLAY = 1 << 3,
    GROUP_RENDER = 1 << 4,
    GROUP_SIMULATE = 1 << 5,
    GROUP_NEW = 1 << 6,

} OptionGroup;

typedef struct {
    int width; /* 0 where left out */
    int height;
} Size;

typedef ARRAY(const char *) Texts;

/* A number that was left out is NAN, a choice -1 and a text NULL. */
typedef struct {
    const char *operand;
    bool help;

    Texts sets;
    double seed;
    double threads;

    int view;
    Size size;
    double fov;
    double aperture;
    double tilt;
    int truncate;
    int flip;
    bool stereo;
    int quality;
    double samples;
    int tracer;

    double time;
    const char *output;
    bool fullscreen;
    double display;
    double seconds;
    double every;
    bool agents;
    const char *from;
} Options;

/* `arguments` follow the command's name. Call options_free() whatever the result. */
bool options_parse(Options *options, const char *command, unsigned groups, int count,
                   char **arguments, Error *error);

void options_describe(FILE *file, unsigned groups);
void options_free(Options *options);

static inline double option_or(double value, double fallback)
{
    return isnan(value) ? fallback : value;
}
