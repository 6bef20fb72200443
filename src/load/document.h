/* YAML text as a tree whose nodes remember where they were written. An alias shares its anchor's
 * node, so the tree is never larger than the text. */
#pragma once

#include "base/memory.h"
#include "scene/origin.h"

enum {
    DOCUMENT_MOST_BYTES = 16 << 20,
    DOCUMENT_DEEPEST = 32,
    DOCUMENT_MOST_ANCHORS = 1000,
};

typedef enum {
    NODE_EMPTY,
    NODE_SCALAR,
    NODE_LIST,
    NODE_MAP
} NodeKind;

typedef struct Node {
    NodeKind kind;
    Origin origin;
    const char *text;      /* of a scalar; "" otherwise */
    struct Node *children; /* a list's items, or a map's keys and values in turn */
    int count;
} Node;

/* Parses one document, which has a zero after it, into `root`. `where` names the text; with a line
 * of 0 (an option's value), nodes get no line either. All memory comes from `arena`. */
bool document_parse(const char *text, size_t size, Origin where, Arena *arena, Node *root,
                    Error *error);

/* Applies `a.b.0.c=value` to the tree, adding the sections and the last item that it lacks. */
bool document_set(Node *root, const char *assignment, Origin where, Arena *arena, Error *error);
