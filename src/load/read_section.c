#include "load/read_section.h"

#include "base/words.h"
#include "load/read_value.h"
#include "scene/values.h"

#include <assert.h>
#include <string.h>

enum {
    MOST_KEYS_IN_SECTION = 32
};

typedef LIST(char) AnyList;

static void fill_defaults(const Key *keys, char *section, Arena *arena)
{
    for (const Key *key = keys; key->name; key++) {
        void *field = section + key->offset;
        if (key->type == KEY_SECTION) {
            fill_defaults(key->keys, field, arena);
        } else if (key->fallback) {
            Node node;
            Error error;
            size_t size = strlen(key->fallback);
            bool ok = document_parse(key->fallback, size, (Origin){0}, arena, &node, &error) &&
                      read_value(key, &node, field, arena, &error);
            assert(ok);
            (void)ok;
        } else if (key->type == KEY_NUMBER) {
            *(float *)field = NAN;
        }
    }
}

static const Key *find_key(const Key *keys, const char *name)
{
    for (const Key *key = keys; key->name; key++) {
        if (words_match(key->name, name)) {
            return key;
        }
    }
    return NULL;
}

/* The first section directly under `keys` that has a key of this name. */
static const Key *find_owner(const Key *keys, const char *name)
{
    for (const Key *key = keys; key->name; key++) {
        if (key->keys && find_key(key->keys, name)) {
            return key;
        }
    }
    return NULL;
}

/* A key in the wrong section is most often a wrong indent, and a number a decimal comma. */
static bool unknown_key(const Key *keys, const char *section, const Node *word, Error *error)
{
    origin_error(word->origin, error, "unknown key \"%.60s\" in %s", word->text, section);
    double number = 0.0;
    if (words_to_number(word->text, &number)) {
        return error_append(error, "; write decimals with a point, and lists in [brackets]");
    }
    if (strchr(word->text, ':')) {
        return error_append(error, "; put a space after the colon");
    }
    if (find_owner(keys, word->text)) {
        return error_append(error, "; indent it under the section that it belongs to, such as %s",
                            find_owner(keys, word->text)->name);
    }
    if (find_key(SCENE_KEYS, word->text)) {
        return error_append(error, "; it belongs at the top level, with no indent");
    }
    const char *names[MOST_KEYS_IN_SECTION + 1] = {0};
    for (int i = 0; keys[i].name; i++) {
        names[i] = keys[i].name;
    }
    return words_suggest(error, word->text, names);
}

static bool read_keys(const Key *keys, const char *name, const Node *node, char *section,
                      Arena *arena, Error *error);

static bool read_list(const Key *key, const Node *node, AnyList *list, Arena *arena, Error *error)
{
    if (node->kind != NODE_LIST && node->kind != NODE_EMPTY) {
        return origin_error(node->origin, error, "\"%s\" is a list; start each item with \"- \"",
                            key->name);
    }
    if (node->count > key->high) {
        return origin_error(node->origin, error, "\"%s\" has %d items; the most is %g", key->name,
                            node->count, key->high);
    }
    char *items = arena_zeroed(arena, (size_t)node->count, key->item_size);
    memcpy(list, &(AnyList){items, node->count}, sizeof *list);
    if (node->count > 0) {
        fill_defaults(key->keys, items, arena);
    }
    for (int i = 1; i < node->count; i++) {
        memcpy(items + (size_t)i * key->item_size, items, key->item_size);
    }
    for (int i = 0; i < node->count; i++) {
        const Node *child = &node->children[i];
        if (child->kind == NODE_EMPTY) {
            return origin_error(child->origin, error,
                                "an item of \"%s\" is empty; fill it in or remove its \"-\"",
                                key->name);
        }
        char *item = items + (size_t)i * key->item_size;
        if (!read_keys(key->keys, key->name, child, item, arena, error)) {
            return false;
        }
    }
    return true;
}

static bool read_field(const Key *key, const Node *node, void *field, Arena *arena, Error *error)
{
    if (key->type == KEY_SECTION) {
        return read_keys(key->keys, key->name, node, field, arena, error);
    }
    if (key->type == KEY_LIST) {
        return read_list(key, node, field, arena, error);
    }
    return read_value(key, node, field, arena, error);
}

static bool read_keys(const Key *keys, const char *name, const Node *node, char *section,
                      Arena *arena, Error *error)
{
    if (node->kind != NODE_MAP && node->kind != NODE_EMPTY) {
        return origin_error(node->origin, error, "%s needs keys and values, as in \"%s: ...\"",
                            name, keys[0].name);
    }
    memcpy(section, &node->origin, sizeof(Origin));
    const Node *seen[MOST_KEYS_IN_SECTION] = {0};
    for (int i = 0; i < node->count; i += 2) {
        const Node *word = &node->children[i];
        const Key *key = find_key(keys, word->text);
        if (!key) {
            return unknown_key(keys, name, word, error);
        }
        if (seen[key - keys]) {
            return origin_error(word->origin, error,
                                "\"%s\" is given twice (first on line %d); keep one", key->name,
                                seen[key - keys]->origin.line);
        }
        seen[key - keys] = word;
        if (!read_field(key, &node->children[i + 1], section + key->offset, arena, error)) {
            return false;
        }
    }
    for (const Key *key = keys; key->name; key++) {
        if (key->required && !seen[key - keys]) {
            return origin_error(node->origin, error, "this item of %s needs a \"%s\"", name,
                                key->name);
        }
    }
    return true;
}

bool read_section(const Key *keys, const char *name, const Node *node, void *section, Arena *arena,
                  Error *error)
{
    fill_defaults(keys, section, arena);
    return read_keys(keys, name, node, section, arena, error);
}
