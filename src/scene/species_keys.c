/* The part of the table of keys that describes a species. */
#include "scene/keys.h"
#include "scene/species.h"

#define SHARE RANGE(0, 1, NULL)
#define LENGTHS(lowest, highest) RANGE(lowest, highest, "lengths")

static const char *const FIN_PLACES[] = {"back", "belly", "sides", "undersides", NULL};
static const char *const MARK_KINDS[] = {"band", "stripe", "spot", "speckles", NULL};

// clang-format off
#define OWNER Body
static const Key BODY_KEYS[] = {
    KEY("top", KEY_NUMBERS, top, "[0.04, 0.09, 0.11, 0.1, 0.06, 0.03]",
        "The back's height above the spine, at even steps from snout to tail.", LENGTHS(0.001, 1)),
    KEY("bottom", KEY_NUMBERS, bottom, "[0.04, 0.09, 0.11, 0.1, 0.06, 0.03]",
        "The belly's depth below it.", LENGTHS(0.001, 1)),
    KEY("width", KEY_NUMBERS, width, "[0.06, 0.11, 0.12, 0.09, 0.05, 0.015]",
        "The body's full width.", LENGTHS(0.001, 1)),
    KEY("snout", KEY_NUMBER, snout, "0.08", "The share of the body over which the snout rounds.",
        RANGE(0.01, 0.5, NULL)),
    KEY("mouth", KEY_NUMBER, mouth, "0.06", "How far back the mouth reaches.", SHARE),
    KEY("scales", KEY_NUMBER, scales, "0.3", "How plainly the scales show.", SHARE),
    KEY("gills", KEY_INTEGER, gills, "1", "1 for a gill cover; more for slits.", RANGE(0, 7, NULL)),
    {0},
};
#undef OWNER

#define OWNER Tail
static const Key TAIL_KEYS[] = {
    KEY("length", KEY_NUMBER, length, "0.18", "How far the tail fin reaches behind the body.",
        LENGTHS(0.02, 0.6)),
    KEY("spread", KEY_PAIR, spread, "30", "Its angles above and below the spine.",
        RANGE(0, 80, "°"), .one_for_all = true),
    KEY("rays", KEY_NUMBERS, rays, "[1, 0.7, 0.45, 0.7, 1]",
        "Its outline: relative lengths from top to bottom.", RANGE(0.05, 2, NULL)),
    KEY("color", KEY_COLOR, color, NULL, "Its colour, in place of `fin_color`.", PLAIN),
    KEY("edge", KEY_COLOR, edge, NULL, "The colour of its rim.", PLAIN),
    {0},
};
#undef OWNER

#define OWNER Fin
static const Key FIN_KEYS[] = {
    KEY("on", KEY_CHOICE, on, "back", "Where it grows; `sides` and `undersides` make a pair.",
        .choices = FIN_PLACES),
    KEY("from", KEY_NUMBER, from, "0.35", "Where along the body its base starts.", SHARE),
    KEY("to", KEY_NUMBER, to, "0.6", "Where its base ends.", SHARE),
    KEY("rays", KEY_NUMBERS, rays, "[0.1, 0.07, 0.03]", "Its outline: lengths from front to back.",
        LENGTHS(0.001, 1.5)),
    KEY("sweep", KEY_NUMBER, sweep, "35", "How far it leans back.", RANGE(-30, 85, "°")),
    KEY("color", KEY_COLOR, color, NULL, "Its colour, in place of `fin_color`.", PLAIN),
    KEY("edge", KEY_COLOR, edge, NULL, "The colour of its rim.", PLAIN),
    {0},
};
#undef OWNER

#define OWNER Eye
static const Key EYE_KEYS[] = {
    KEY("at", KEY_NUMBER, at, "0.1", "Its place along the body.", RANGE(0.02, 1, NULL)),
    KEY("height", KEY_NUMBER, height, "0.3", "From -1 at the belly to 1 at the back.",
        RANGE(-1, 1, NULL)),
    KEY("size", KEY_NUMBER, size, "0.045", "Its diameter.", LENGTHS(0.001, 0.3)),
    KEY("color", KEY_COLOR, color, "\"#d8d2b0\"", "The iris.", PLAIN),
    {0},
};
#undef OWNER

#define OWNER Mark
static const Key MARK_KEYS[] = {
    KEY("kind", KEY_CHOICE, kind, "band", "A band goes round the body, and a stripe along it.",
        .choices = MARK_KINDS),
    KEY("color", KEY_COLOR, color, "\"#101014\"", "Its colour.", PLAIN),
    KEY("edge", KEY_COLOR, edge, NULL, "The colour of a thin outline.", PLAIN),
    KEY("at", KEY_NUMBER, at, "0.5", "A band's or spot's place along the body; past 1 is the tail.",
        RANGE(-1, 3, NULL)),
    KEY("height", KEY_NUMBER, height, "0", "A stripe's or spot's: -1 at the belly, 1 at the back.",
        RANGE(-9, 9, NULL)),
    KEY("width", KEY_NUMBER, width, "0.05", "Its thickness or diameter.", LENGTHS(0.001, 2)),
    KEY("along", KEY_PAIR, along, "[-1, 3]", "It tapers away outside these places.",
        RANGE(-1, 3, NULL)),
    KEY("across", KEY_PAIR, across, "[-9, 9]", "It tapers away outside these heights.",
        RANGE(-9, 9, NULL)),
    KEY("slant", KEY_NUMBER, slant, "0", "How far it leans, as a slope.", RANGE(-5, 5, NULL)),
    KEY("curve", KEY_NUMBER, curve, "0", "How much it bows.", RANGE(-20, 20, NULL)),
    KEY("count", KEY_INTEGER, count, "1", "How many, toward the tail or the belly.",
        RANGE(1, 100, NULL)),
    KEY("gap", KEY_NUMBER, gap, "0.1", "The distance from one to the next.", LENGTHS(0.002, 1)),
    KEY("blur", KEY_NUMBER, blur, "0.003", "The softness of its edge.", LENGTHS(0.001, 1)),
    KEY("on_fins", KEY_FLAG, on_fins, "false", "It carries on over the unpaired fins.", PLAIN),
    {0},
};
#undef OWNER

#define OWNER Patches
static const Key PATCH_KEYS[] = {
    KEY("color", KEY_COLOR, color, "\"#e03a12\"", "Their colour.", PLAIN),
    KEY("cover", KEY_NUMBER, cover, "0.5", "About how much of the back they cover.", SHARE),
    {0},
};
#undef OWNER

#define OWNER Species
const Key SPECIES_KEYS[] = {
    KEY("name", KEY_NAME, name, NULL, "What schools call it.", .required = true),
    KEY("latin", KEY_TEXT, latin, "\"\"", "Its scientific name.", PLAIN),
    KEY("length", KEY_NUMBER, length, "0.2", "Snout to tail tip.", RANGE(0.005, 40, "m")),
    KEY("speed", KEY_NUMBER, speed, "2", "Its cruising speed.", RANGE(0.05, 10, "lengths/s")),
    KEY("turn", KEY_NUMBER, turn, "180", "Its fastest turn.", RANGE(5, 720, "°/s")),
    KEY("predator", KEY_FLAG, predator, "false", "Fish under half its length flee from it.", PLAIN),
    KEY("back", KEY_COLOR, back, "\"#2c4a5e\"", "The colour of its back.", PLAIN),
    KEY("flank", KEY_COLOR, flank, "\"#a9bcc4\"", "The colour of its sides.", PLAIN),
    KEY("belly", KEY_COLOR, belly, "\"#eef0ec\"", "The colour of its belly.", PLAIN),
    KEY("fin_color", KEY_COLOR, fin_color, "\"#8a9aa0\"", "The colour of its fins.", PLAIN),
    KEY("mirror", KEY_NUMBER, mirror, "0.1", "How silvery its flanks are.", SHARE),
    KEY("fleshy_fins", KEY_FLAG, fleshy_fins, "false", "Fins without rays, like a shark's.", PLAIN),
    KEY("body", KEY_SECTION, body, NULL, "Its outline.", .keys = BODY_KEYS),
    KEY("tail", KEY_SECTION, tail, NULL, "Its tail fin.", .keys = TAIL_KEYS),
    KEY("eye", KEY_SECTION, eye, NULL, "Its eyes.", .keys = EYE_KEYS),
    KEY("fins", KEY_LIST, fins, NULL, "Its other fins.", ITEMS(Fin, FIN_KEYS, MOST_FINS)),
    KEY("marks", KEY_LIST, marks, NULL, "Its markings, painted in order.",
        ITEMS(Mark, MARK_KEYS, 32)),
    KEY("patches", KEY_LIST, patches, NULL, "Blotches that differ from one animal to the next.",
        ITEMS(Patches, PATCH_KEYS, MOST_PATCHES)),
    {0},
};
#undef OWNER
// clang-format on
