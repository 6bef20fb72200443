/* A file that appears under its name only when it is whole. Until then it has a hidden name beside
 * it, so a failure leaves what was there before. */
#pragma once

#include "base/error.h"

#include <stdio.h>

typedef struct {
    FILE *file;
    const char *name;
    char *final_path;
    char *partial_path; /* NULL when writing straight into a pipe or device */
} Output;

bool output_open(Output *output, const char *name, Error *error);

/* Gives the file its name. Either this or output_abandon() ends an Output. */
bool output_finish(Output *output, Error *error);

void output_abandon(Output *output);

/* Finds out, before a long job, whether the file could be written. */
bool output_probe(const char *name, Error *error);
