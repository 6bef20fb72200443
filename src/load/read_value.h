/* Reads and checks the value of one key that is not a section or a list of sections. */
#pragma once

#include "load/document.h"
#include "scene/keys.h"

/* Writes the value to `field`, whose type the key gives. Texts and lists go to `arena`. */
bool read_value(const Key *key, const Node *node, void *field, Arena *arena, Error *error);
