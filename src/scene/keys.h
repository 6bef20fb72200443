/* The one table of scene keys. Reading, checking, --set and the reference page all follow it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    MOST_FISH = 4000000,
    MOST_SCATTERED = 500000,
    MOST_FINS = 6,
    MOST_PATCHES = 2,
};

typedef enum {
    KEY_NUMBER,  /* float; NAN where it has no default and is left out */
    KEY_INTEGER, /* int */
    KEY_FLAG,    /* bool */
    KEY_CHOICE,  /* int: a place in `choices` */
    KEY_TEXT,    /* const char * */
    KEY_NAME,    /* Name */
    KEY_SEED,    /* Seed */
    KEY_COLOR,   /* Color */
    KEY_COLORS,  /* Colors */
    KEY_NUMBERS, /* Numbers: two or more */
    KEY_PAIR,    /* vec2s */
    KEY_TRIPLE,  /* vec3s */
    KEY_SECTION, /* a struct that starts with an Origin, described by `keys` */
    KEY_LIST,    /* a LIST of at most `high` such structs, each of `item_size` bytes */
} KeyType;

typedef struct Key {
    const char *name; /* NULL ends a table */
    KeyType type;
    size_t offset;
    const char *fallback; /* the default, as it would be written; NULL for none */
    const char *help;
    const char *unit;
    double low;
    double high;
    bool required;
    bool one_for_all; /* a single number may stand for a whole pair or triple */
    const char *const *choices;
    const struct Key *keys;
    size_t item_size;
} Key;

extern const Key SCENE_KEYS[];
extern const Key SPECIES_KEYS[];
extern const char *const SHAPE_NAMES[];

/* A row of a table, for the struct that OWNER names. */
#define KEY(key, kind, field, default_text, help_text, ...)                                        \
    {                                                                                              \
        .name = (key), .type = (kind), .offset = offsetof(OWNER, field),                           \
        .fallback = (default_text), .help = (help_text), __VA_ARGS__                               \
    }
#define RANGE(lowest, highest, unit_text) .low = (lowest), .high = (highest), .unit = (unit_text)
#define ITEMS(type, table, most) .keys = (table), .item_size = sizeof(type), .high = (most)
#define PLAIN .unit = NULL
