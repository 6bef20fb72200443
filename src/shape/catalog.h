/* What each Shape is. All fit the unit cube round the origin and stand on its floor. */
#pragma once

#include "base/random.h"
#include "scene/scene.h"
#include "shape/field.h"
#include "shape/material.h"
#include "shape/mesh.h"

enum {
    CATALOG_MOST_VARIANTS = 4
};

typedef enum {
    FORM_SOFT, /* fish swim through it */
    FORM_ELLIPSOID,
    FORM_BOX,
    FORM_FIELD
} Form;

typedef struct {
    void (*grow)(Sketch *sketch, Random *random);
    Field (*carve)(Random *random); /* in place of `grow`, for rock */
    int variants;
    vec3s proportions; /* its extent within the cube */
    Form form;
    bool is_exact;   /* it fills the cube as generated, and has no crevices */
    bool is_footing; /* other things can stand on it */
    float sink;      /* how much of the cube's height goes into the ground */
    float lean;      /* 0 grows straight up and 1 square to the ground */
    float room;      /* the share of its width that no other scattered thing may enter */
    float sway;      /* how far the current moves its top */
    float sway_lag;
    uint32_t color;
    Material material;
} ShapeKind;

const ShapeKind *catalog_kind(Shape shape);

/* Only for shapes that have `carve`. A variant is the same in every world. */
Field catalog_field(Shape shape, int variant);

/* `field` is that variant's, or NULL if it has none. */
Mesh catalog_mesh(Shape shape, int variant, const Field *field);
