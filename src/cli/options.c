#include "cli/options.h"

#include "base/words.h"

#include <string.h>

enum {
    LARGEST_SIZE = 16384,
    LONGEST_SECONDS = 7 * 24 * 3600
};

typedef enum {
    OPTION_SWITCH,
    OPTION_TEXT,
    OPTION_TEXTS,
    OPTION_NUMBER,
    OPTION_WHOLE,
    OPTION_CHOICE,
    OPTION_SIZE
} OptionType;

typedef struct {
    const char *name;
    const char *value; /* as the help shows it */
    OptionGroup group;
    OptionType type;
    size_t offset;
    const char *help;
    double low;
    double high;
    const char *const *choices;
} Option;

#define AT(field) offsetof(Options, field)
#define CHOICES(...)                                                                               \
    .choices = (const char *const[])                                                               \
    {                                                                                              \
        __VA_ARGS__, NULL                                                                          \
    }

// clang-format off
static const Option OPTIONS[] = {
    {"-o", "FILE", GROUP_RENDER, OPTION_TEXT, AT(output), .help = "the picture to write: .png or .jpg"},
    {"--time", "S", GROUP_TIME, OPTION_NUMBER, AT(time), "the moment, in seconds (0)",
     .high = LONGEST_SECONDS},
    {"--fullscreen", "", GROUP_PLAY, OPTION_SWITCH, AT(fullscreen), .help = "fill the display"},
    {"--display", "N", GROUP_PLAY, OPTION_WHOLE, AT(display), "which display, from 0", .high = 63},
    {"--seconds", "S", GROUP_SIMULATE, OPTION_NUMBER, AT(seconds), "how long to simulate",
     .high = LONGEST_SECONDS},
    {"--every", "S", GROUP_SIMULATE, OPTION_NUMBER, AT(every),
     "seconds between lines (1); 0 prints each tick", .high = LONGEST_SECONDS},
    {"--agents", "", GROUP_SIMULATE, OPTION_SWITCH, AT(agents), .help = "list every creature"},
    {"--from", "SCENE", GROUP_NEW, OPTION_TEXT, AT(from), .help = "start from a copy of this scene"},
    {"--view", "flat|dome|360", GROUP_VIEW, OPTION_CHOICE, AT(view), "the lens (flat)",
     CHOICES("flat", "dome", "360")},
    {"--size", "N|WxH", GROUP_VIEW, OPTION_SIZE, AT(size),
     .help = "one eye's picture (dome 2048, 360 4096, flat 1920)"},
    {"--fov", "DEG", GROUP_VIEW, OPTION_NUMBER, AT(fov), "flat: the angle across (90)", 1, .high = 179},
    {"--aperture", "DEG", GROUP_VIEW, OPTION_NUMBER, AT(aperture),
     "dome: the angle across the circle (180)", 1, .high = 360},
    {"--tilt", "DEG", GROUP_VIEW, OPTION_NUMBER, AT(tilt),
     "dome: 0 is level, 90 upright (the scene's, or 15)", -90, .high = 180},
    {"--truncate", "top|bottom", GROUP_VIEW, OPTION_CHOICE, AT(truncate),
     "dome: fill the width and cut off this edge", CHOICES("top", "bottom")},
    {"--flip", "x|y|xy", GROUP_VIEW, OPTION_CHOICE, AT(flip), "mirror the picture", CHOICES("x", "y", "xy")},
    {"--stereo", "", GROUP_VIEW, OPTION_SWITCH, AT(stereo), .help = "dome and 360: left eye above right"},
    {"--quality", "low|live|film", GROUP_VIEW, OPTION_CHOICE, AT(quality),
     "film traces every ray (live)", CHOICES("low", "live", "film")},
    {"--samples", "N", GROUP_VIEW, OPTION_WHOLE, AT(samples), "film: rays a pixel (32)", 1,
     .high = FILM_MOST_SAMPLES},
    {"--tracer", "auto|fragment", GROUP_VIEW, OPTION_CHOICE, AT(tracer),
     "fragment does without compute passes (auto)", CHOICES("auto", "fragment")},
    {"--set", "KEY=VALUE", GROUP_SCENE, OPTION_TEXTS, AT(sets),
     .help = "change the scene, as in schools.0.count=500"},
    {"--seed", "N", GROUP_SCENE, OPTION_WHOLE, AT(seed), "use this seed in place of the scene's",
     .high = UINT32_MAX},
    {"--threads", "N", GROUP_SCENE, OPTION_WHOLE, AT(threads), "threads to simulate on (every core)", 1,
     .high = 1024},
};
// clang-format on

static bool read_number(const Option *option, const char *text, double *number, Error *error)
{
    bool is_whole = option->type == OPTION_WHOLE;
    if (!words_to_number(text, number) || *number < option->low || *number > option->high ||
        (is_whole && *number != floor(*number))) {
        return error_set(error, "%s needs a %snumber from %.10g to %.10g, not \"%s\"", option->name,
                         is_whole ? "whole " : "", option->low, option->high, text);
    }
    return true;
}

static bool read_size(const char *text, Size *size, Error *error)
{
    char *end = NULL;
    long width = strtol(text, &end, 10);
    bool has_height = *end == 'x' || *end == 'X';
    long height = has_height ? strtol(end + 1, &end, 10) : 1;
    if (*end || width < 1 || height < 1 || width > LARGEST_SIZE || height > LARGEST_SIZE) {
        return error_set(error, "--size needs a width or WxH, each from 1 to %d, not \"%s\"",
                         LARGEST_SIZE, text);
    }
    *size = (Size){(int)width, has_height ? (int)height : 0};
    return true;
}

static bool read_option(const Option *option, const char *text, void *field, Error *error)
{
    switch (option->type) {
    case OPTION_SWITCH:
        *(bool *)field = true;
        return !text || error_set(error, "%s takes no value", option->name);
    case OPTION_TEXT:
        *(const char **)field = text;
        return true;
    case OPTION_TEXTS:
        ARRAY_PUSH((Texts *)field, text);
        return true;
    case OPTION_NUMBER:
    case OPTION_WHOLE:
        return read_number(option, text, field, error);
    case OPTION_SIZE:
        return read_size(text, field, error);
    case OPTION_CHOICE:
        break;
    }
    *(int *)field = words_find(text, option->choices);
    if (*(int *)field < 0) {
        error_set(error, "unknown %s \"%s\"", option->name, text);
        return words_suggest(error, text, option->choices);
    }
    return true;
}

static const Option *find_option(const char *command, unsigned groups, const char *argument,
                                 Error *error)
{
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(argument, "="), argument);
    const char *names[COUNT_OF(OPTIONS) + 1] = {0};
    for (int i = 0, listed = 0; i < COUNT_OF(OPTIONS); i++) {
        if (OPTIONS[i].group & groups) {
            if (strcmp(OPTIONS[i].name, name) == 0) {
                return &OPTIONS[i];
            }
            names[listed++] = OPTIONS[i].name;
        }
    }
    error_set(error, "%s has no option %s", command, name);
    words_suggest(error, name, names);
    return NULL;
}

static void clear_options(Options *options)
{
    *options = (Options){0};
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        void *field = (char *)options + OPTIONS[i].offset;
        if (OPTIONS[i].type == OPTION_NUMBER || OPTIONS[i].type == OPTION_WHOLE) {
            *(double *)field = NAN;
        } else if (OPTIONS[i].type == OPTION_CHOICE) {
            *(int *)field = -1;
        }
    }
}

/* A value follows its option, as the next argument or after `=`. Returns how many arguments were
 * used, or 0. */
static int take_option(Options *options, const Option *option, int left, char **arguments,
                       Error *error)
{
    const char *equals = strchr(arguments[0], '=');
    const char *text = equals ? equals + 1 : NULL;
    bool takes_next = !text && option->type != OPTION_SWITCH;
    if (takes_next && left < 2) {
        return error_set(error, "%s needs a value: %s %s", option->name, option->name,
                         option->value);
    }
    void *field = (char *)options + option->offset;
    return read_option(option, takes_next ? arguments[1] : text, field, error) ? 1 + takes_next : 0;
}

bool options_parse(Options *options, const char *command, unsigned groups, int count,
                   char **arguments, Error *error)
{
    clear_options(options);
    for (int i = 0, used = 1; i < count; i += used) {
        const char *argument = arguments[i];
        used = 1;
        if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
            options->help = true;
        } else if (argument[0] == '-') {
            const Option *option = find_option(command, groups, argument, error);
            used = option ? take_option(options, option, count - i, &arguments[i], error) : 0;
        } else if (options->operand) {
            used = error_set(
                error, "%s was given both \"%s\" and \"%s\"; put a name with spaces in quotes",
                command, options->operand, argument);
        } else {
            options->operand = argument;
        }
        if (used == 0) {
            return false;
        }
    }
    return true;
}

void options_describe(FILE *file, unsigned groups)
{
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        const Option *option = &OPTIONS[i];
        if (option->group & groups) {
            fprintf(file, "  %s %-*s %s\n", option->name, 24 - (int)strlen(option->name),
                    option->value, option->help);
        }
    }
}

void options_free(Options *options)
{
    free((void *)options->sets.items);
    *options = (Options){0};
}
