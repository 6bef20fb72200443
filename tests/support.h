/* What all tests share. */
#pragma once

#include "player/show.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

#include <cmocka.h>

/* A show at time 0, from a scene's text or a built-in world's name. Fails the test if it is bad. */
Show *show_from(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));

#define assert_near(value, expected, tolerance)                                                    \
    check_between(value, (expected) - (tolerance), (expected) + (tolerance), #value, __FILE__,     \
                  __LINE__)
#define assert_below(value, limit)                                                                 \
    check_between(value, -INFINITY, limit, #value, __FILE__, __LINE__)
#define assert_above(value, limit) check_between(value, limit, INFINITY, #value, __FILE__, __LINE__)

void check_between(double value, double low, double high, const char *text, const char *file,
                   int line);

/* Fails the test with the error's text. */
void require(bool ok, const Error *error);

#define DEGREES (M_PI / 180.0)

/* The unit vector at a heading and pitch in degrees, by libm rather than by the product. */
vec3s direction_at(double heading, double pitch);
