/* The compound values that scene keys hold. */
#pragma once

#include "base/color.h"
#include "scene/origin.h"

#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        int count;                                                                                 \
    }

typedef LIST(float) Numbers;
typedef LIST(Color) Colors;

/* A word that must name something elsewhere, so it keeps its place for the message. */
typedef struct {
    Origin origin;
    const char *text;
} Name;

typedef struct {
    Origin origin;
    vec3s center;
    vec3s size;
} Area;

static inline Box area_box(const Area *area)
{
    return box_around(area->center, v3_scale(area->size, 0.5f));
}
