/* --set KEY=VALUE, as an edit to the tree, so that the value is then checked like any other. */
#include "load/document.h"

#include "base/words.h"

#include <string.h>

/* Gives the node children of its own, since an alias may share them, with room for two more. */
static void unshare_children(Node *node, Arena *arena)
{
    Node *copies = arena_zeroed(arena, (size_t)node->count + 2, sizeof(Node));
    for (int i = 0; i < node->count; i++) {
        copies[i] = node->children[i];
    }
    node->children = copies;
}

static Node *append_child(Node *node, NodeKind kind, const char *text, Origin where)
{
    node->children[node->count] = (Node){.kind = kind, .origin = where, .text = text};
    return &node->children[node->count++];
}

static Node *map_value(Node *map, const char *key, Origin where)
{
    for (int i = 0; i < map->count; i += 2) {
        if (words_match(map->children[i].text, key)) {
            return &map->children[i + 1];
        }
    }
    append_child(map, NODE_SCALAR, key, where);
    return append_child(map, NODE_EMPTY, "", where);
}

/* The child that one step of the path names, added if need be. */
static Node *descend(Node *node, const char *step, Origin where, Arena *arena, Error *error)
{
    bool is_index = *step && strspn(step, "0123456789") == strlen(step);
    if (node->kind == NODE_EMPTY) {
        node->kind = is_index ? NODE_LIST : NODE_MAP;
    }
    if (node->kind == NODE_SCALAR) {
        origin_error(where, error, "\"%s\" is asked of a single value; set that whole", step);
        return NULL;
    }
    unshare_children(node, arena);
    if (node->kind == NODE_MAP) {
        return map_value(node, step, where);
    }
    long index = is_index ? strtol(step, NULL, 10) : -1;
    if (index < 0 || index > node->count) {
        origin_error(where, error,
                     "there is no item \"%s\" in a list of %d; items count from 0, and %d adds one",
                     step, node->count, node->count);
        return NULL;
    }
    return index == node->count ? append_child(node, NODE_EMPTY, "", where)
                                : &node->children[index];
}

bool document_set(Node *root, const char *assignment, Origin where, Arena *arena, Error *error)
{
    const char *value = strchr(assignment, '=');
    if (!value || value == assignment) {
        return origin_error(where, error, "write KEY=VALUE, as in schools.0.count=500");
    }
    Node *node = root;
    for (const char *step = assignment; step <= value;) {
        size_t length = strcspn(step, ".=");
        node = descend(node, arena_text(arena, step, length), where, arena, error);
        if (!node) {
            return false;
        }
        step += length + 1;
    }
    value++;
    /* On a command line # starts no comment and a colon no map: only brackets and quotes are YAML.
     */
    if (*value && !strchr("[{\"'", *value)) {
        *node = (Node){.kind = NODE_SCALAR, .origin = where, .text = value};
        return true;
    }
    return document_parse(value, strlen(value), where, arena, node, error);
}
