/* Matching the names that users type, and suggesting one when they miss. */
#pragma once

#include "base/error.h"

/* Ignores letter case, and takes a space, a hyphen and an underscore for the same. */
bool words_match(const char *a, const char *b);

/* The index of `word` in the NULL-ended `names`, or -1. */
int words_find(const char *word, const char *const *names);

/* Ends a message with the nearest of the NULL-ended `names` (`; did you mean "reef"?`) or, if none
 * is near, with all of them. Returns false. */
bool words_suggest(Error *error, const char *word, const char *const *names);

/* Reads the whole of `text` as a finite decimal number. */
bool words_to_number(const char *text, double *number);
