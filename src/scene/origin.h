/* Where in a user's file something was written, for messages. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *source; /* a file's name or a --set option; NULL for what was left out */
    int line;           /* from 1; 0 in an option */
    int column;
} Origin;

static inline bool origin_given(Origin origin)
{
    return origin.source;
}

/* Writes `reef.yaml:12:14: message`. Returns false. */
bool origin_error(Origin origin, Error *error, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
