/* A user's mistake, as one message. A function that can meet one returns false (or NULL) and fills
 * the Error that it was given. A programmer's mistake is an assertion instead. */
#pragma once

#include <stdbool.h>

typedef struct {
    char text[1024];
} Error;

/* Writes the message. Returns false, so that a failing function can end `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Adds to the end of the message. Returns false. */
bool error_append(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
