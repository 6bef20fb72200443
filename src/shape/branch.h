/* Branching growth, for corals and trees. */
#pragma once

#include "base/random.h"
#include "shape/sketch.h"

typedef struct {
    vec3s start;
    vec3s direction;
    float length;
    float radius;
} Shoot;

typedef struct {
    int generations;
    int children;
    float shorten;    /* a child's length as a share of its parent's */
    float taper;      /* a shoot's radius at its end, likewise */
    float spread;     /* how far a child leaves its parent's direction, as a tangent */
    float first_fork; /* children start between here and the end of their parent */
    float rise;       /* the pull upward */
    float wander;
    int sides;
    Vertex base; /* how it looks at the root */
    Vertex tip;
    /* Called, if set, at the end of each shoot of the last two generations. */
    void (*crown)(Sketch *sketch, vec3s end, vec3s direction, Random *random);
} Habit;

void branch_grow(Sketch *sketch, const Habit *habit, Shoot trunk, Random *random);
