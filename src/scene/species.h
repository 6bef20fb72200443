/* A species as data. Lengths on the animal are fractions of its whole length, snout to tail tip;
 * places along it are fractions of the body, 0 at the snout and 1 where the tail fin starts. */
#pragma once

#include "scene/values.h"

/* Outlines, each given at evenly spaced places from snout to tail. */
typedef struct {
    Origin origin;
    Numbers top;
    Numbers bottom;
    Numbers width;
    float snout;
    float mouth;
    float scales;
    int gills;
} Body;

typedef struct {
    Origin origin;
    float length;
    vec2s spread; /* degrees above and below the spine */
    Numbers rays; /* relative lengths, from top to bottom */
    Color color;
    Color edge;
} Tail;

typedef enum {
    FIN_BACK,
    FIN_BELLY,
    FIN_SIDES,
    FIN_UNDERSIDES
} FinPlace;

typedef struct {
    Origin origin;
    int on; /* FinPlace */
    float from;
    float to;
    Numbers rays; /* lengths, from front to back */
    float sweep;
    Color color;
    Color edge;
} Fin;

typedef struct {
    Origin origin;
    float at;
    float height;
    float size;
    Color color;
} Eye;

typedef enum {
    MARK_BAND,
    MARK_STRIPE,
    MARK_SPOT,
    MARK_SPECKLES
} MarkKind;

typedef struct {
    Origin origin;
    int kind; /* MarkKind */
    float at;
    float height;
    float width;
    vec2s along;
    vec2s across;
    float slant;
    float curve;
    int count;
    float gap;
    float blur;
    bool on_fins;
    Color color;
    Color edge;
} Mark;

/* Blotches that differ from one animal to the next. */
typedef struct {
    Origin origin;
    Color color;
    float cover;
} Patches;

typedef struct {
    Origin origin;
    Name name;
    const char *latin;
    float length;
    float speed;
    float turn;
    bool predator;
    Color back;
    Color flank;
    Color belly;
    Color fin_color;
    float mirror;
    bool fleshy_fins;
    Body body;
    Tail tail;
    Eye eye;
    LIST(Fin) fins;
    LIST(Mark) marks;
    LIST(Patches) patches;
} Species;
