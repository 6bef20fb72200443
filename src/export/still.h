/* Writes a picture as an RGB PNG or JPEG, by its name's ending. */
#pragma once

#include "base/error.h"

#include <stdint.h>

/* Four bytes a pixel, the last unused, from the bottom row up: as the renderer reads them. */
typedef struct {
    int width;
    int height;
    const uint8_t *pixels;
} Still;

bool still_knows_format(const char *name);
bool still_write(Still still, const char *name, Error *error);
