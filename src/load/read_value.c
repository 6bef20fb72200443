#include "load/read_value.h"

#include "base/words.h"
#include "scene/scene.h"

#include <string.h>

enum {
    MOST_LISTED_VALUES = 64,
    LONGEST_TEXT = 1000
};

/* Says what the key needs and what it got instead. */
static bool mismatch(const Key *key, const Node *node, const char *needed, Error *error)
{
    origin_error(node->origin, error, "\"%s\" needs %s", key->name, needed);
    switch (node->kind) {
    case NODE_EMPTY:
        return error_append(error, ", but has no value");
    case NODE_SCALAR:
        return error_append(error, ", not \"%.60s\"", node->text);
    case NODE_LIST:
        return error_append(error, ", not a list of %d", node->count);
    case NODE_MAP:
        return error_append(error, ", not a section");
    }
    return false;
}

static bool read_number(const Key *key, const Node *node, double *number, Error *error)
{
    if (!words_to_number(node->text, number)) {
        mismatch(key, node, "a number", error);
        if (strchr(node->text, ',')) {
            return error_append(error, "; write decimals with a point, and thousands with no mark");
        }
        return key->unit && error_append(error, "; write it in %s, without the unit", key->unit);
    }
    if (*number < key->low || *number > key->high) {
        return origin_error(node->origin, error, "\"%s\" is %.60s; it must be from %.10g to %.10g",
                            key->name, node->text, key->low, key->high);
    }
    return true;
}

static bool read_float(const Key *key, const Node *node, float *field, Error *error)
{
    double number = 0.0;
    bool ok = read_number(key, node, &number, error);
    *field = ok ? (float)number : 0.0f;
    return ok;
}

/* "5.000" is five to some people and five thousand to others, so it is refused like "5.5". */
static bool read_whole(const Key *key, const Node *node, double *number, Error *error)
{
    if (!read_number(key, node, number, error)) {
        return false;
    }
    const char *point = strchr(node->text, '.');
    bool may_be_thousands = point && strlen(point) == 4 && strspn(point + 1, "0123456789") == 3;
    if (*number != floor(*number) || may_be_thousands) {
        return mismatch(key, node, "a whole number in plain digits", error);
    }
    return true;
}

static bool read_integer(const Key *key, const Node *node, int *field, Error *error)
{
    double number = 0.0;
    bool ok = read_whole(key, node, &number, error);
    *field = ok ? (int)number : 0;
    return ok;
}

static bool read_seed(const Key *key, const Node *node, Seed *seed, Error *error)
{
    double number = 1.0;
    seed->is_random = words_match(node->text, "random");
    if (!seed->is_random && !words_to_number(node->text, &number)) {
        return mismatch(key, node, "a whole number or \"random\"", error);
    }
    bool ok = seed->is_random || read_whole(key, node, &number, error);
    seed->value = !ok || seed->is_random ? 1 : (uint32_t)number;
    return ok;
}

static bool read_flag(const Key *key, const Node *node, bool *flag, Error *error)
{
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on", NULL};
    int found = words_find(node->text, WORDS);
    *flag = found % 2 == 1;
    return found >= 0 || mismatch(key, node, "true or false", error);
}

static bool read_choice(const Key *key, const Node *node, int *choice, Error *error)
{
    *choice = words_find(node->text, key->choices);
    if (*choice >= 0) {
        return true;
    }
    if (node->kind == NODE_SCALAR) {
        origin_error(node->origin, error, "unknown %s \"%.60s\"", key->name, node->text);
    } else {
        mismatch(key, node, "one word", error);
    }
    return words_suggest(error, node->text, key->choices);
}

static bool read_text(const Key *key, const Node *node, const char **text, Arena *arena,
                      Error *error)
{
    if (node->kind != NODE_SCALAR) {
        return mismatch(key, node, "text", error);
    }
    size_t length = strlen(node->text);
    if (length > LONGEST_TEXT) {
        return origin_error(node->origin, error, "\"%s\" is over %d bytes long; shorten it",
                            key->name, LONGEST_TEXT);
    }
    *text = arena_text(arena, node->text, length);
    return true;
}

static bool read_color(const Key *key, const Node *node, Color *color, Error *error)
{
    if (node->kind == NODE_EMPTY) {
        return origin_error(node->origin, error,
                            "\"%s\" has no value; put a colour in quotes, as in \"#ff8800\", since "
                            "# starts a comment",
                            key->name);
    }
    bool has_hash = node->text[0] == '#';
    const char *digits = node->text + has_hash;
    size_t length = strlen(digits);
    bool is_short = has_hash && length == 3;
    if ((length != 6 && !is_short) || strspn(digits, "0123456789abcdefABCDEF") != length) {
        return mismatch(key, node, "a colour such as \"#ff8800\"", error);
    }
    uint32_t hex = (uint32_t)strtoul(digits, NULL, 16);
    if (is_short) {
        hex = (hex & 0xf00) * 0x1100 + (hex & 0xf0) * 0x110 + (hex & 0xf) * 0x11;
    }
    *color = color_hex(hex);
    return true;
}

static bool read_colors(const Key *key, const Node *node, Colors *colors, Arena *arena,
                        Error *error)
{
    bool is_list = node->kind == NODE_LIST;
    colors->count = is_list ? node->count : 1;
    if (colors->count > MOST_LISTED_VALUES) {
        return mismatch(key, node, "at most 64 colours", error);
    }
    colors->items = arena_zeroed(arena, (size_t)colors->count, sizeof(Color));
    for (int i = 0; i < colors->count; i++) {
        if (!read_color(key, is_list ? &node->children[i] : node, &colors->items[i], error)) {
            return false;
        }
    }
    return true;
}

static bool read_floats(const Key *key, const Node *node, int count, float *values, Error *error)
{
    for (int i = 0; i < count; i++) {
        const Node *item = node->kind == NODE_LIST ? &node->children[i] : node;
        if (!read_float(key, item, &values[i], error)) {
            return false;
        }
    }
    return true;
}

static bool read_vector(const Key *key, const Node *node, int count, float *values, Error *error)
{
    bool is_single = key->one_for_all && node->kind == NODE_SCALAR;
    if (is_single || (node->kind == NODE_LIST && node->count == count)) {
        return read_floats(key, node, count, values, error);
    }
    mismatch(key, node, count == 2 ? "two numbers, as in [4, 2]" : "three numbers, as in [4, 0, 2]",
             error);
    bool too_many = node->kind == NODE_LIST && node->count > count;
    return too_many && error_append(error, "; write decimals with a point");
}

static bool read_numbers(const Key *key, const Node *node, Numbers *numbers, Arena *arena,
                         Error *error)
{
    if (node->kind != NODE_LIST || node->count < 2 || node->count > MOST_LISTED_VALUES) {
        return mismatch(key, node, "a list of 2 to 64 numbers", error);
    }
    numbers->count = node->count;
    numbers->items = arena_zeroed(arena, (size_t)node->count, sizeof(float));
    return read_floats(key, node, node->count, numbers->items, error);
}

bool read_value(const Key *key, const Node *node, void *field, Arena *arena, Error *error)
{
    switch (key->type) {
    case KEY_NUMBER:
        return read_float(key, node, field, error);
    case KEY_INTEGER:
        return read_integer(key, node, field, error);
    case KEY_FLAG:
        return read_flag(key, node, field, error);
    case KEY_CHOICE:
        return read_choice(key, node, field, error);
    case KEY_TEXT:
        return read_text(key, node, field, arena, error);
    case KEY_NAME:
        ((Name *)field)->origin = node->origin;
        return read_text(key, node, &((Name *)field)->text, arena, error);
    case KEY_SEED:
        return read_seed(key, node, field, error);
    case KEY_COLOR:
        return read_color(key, node, field, error);
    case KEY_COLORS:
        return read_colors(key, node, field, arena, error);
    case KEY_NUMBERS:
        return read_numbers(key, node, field, arena, error);
    case KEY_PAIR:
        return read_vector(key, node, 2, field, error);
    case KEY_TRIPLE:
        return read_vector(key, node, 3, field, error);
    case KEY_SECTION:
    case KEY_LIST:
        break;
    }
    abort();
}
