/* Files built into the program. cmake/Embed.cmake writes each table. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name; /* without its folder; NULL ends a table */
    const char *text; /* with a zero after it */
    size_t size;
} EmbeddedFile;

/* The file of that name, or NULL. */
const EmbeddedFile *embedded_find(const EmbeddedFile *table, const char *name);
