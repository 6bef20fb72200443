/* Reads a tree into the structs that a table of keys describes. */
#pragma once

#include "load/document.h"
#include "scene/keys.h"

/* Gives every field of `section` its default, then reads `node` over them. `name` is what messages
 * call the section. Texts and lists go to `arena`. */
bool read_section(const Key *keys, const char *name, const Node *node, void *section, Arena *arena,
                  Error *error);
