/* The scene reference, written from the table of keys. docs/scene-reference.md is its output. */
#include "cli/command.h"
#include "scene/keys.h"

static void print_value_form(const Key *key)
{
    static const char *const FORMS[] = {
        [KEY_NUMBER] = "number",
        [KEY_INTEGER] = "whole number",
        [KEY_FLAG] = "true or false",
        [KEY_CHOICE] = "",
        [KEY_TEXT] = "text",
        [KEY_NAME] = "name",
        [KEY_SEED] = "`random` or whole number",
        [KEY_COLOR] = "colour",
        [KEY_COLORS] = "colours",
        [KEY_NUMBERS] = "numbers",
        [KEY_PAIR] = "two numbers",
        [KEY_TRIPLE] = "three numbers",
        [KEY_SECTION] = "section",
        [KEY_LIST] = "list",
    };
    printf("%s%s", FORMS[key->type], key->one_for_all ? " or one" : "");
    for (int i = 0; key->choices && key->choices[i]; i++) {
        printf("%s`%s`", i ? ", " : "", key->choices[i]);
    }
    if (key->type == KEY_LIST) {
        printf(" of up to %g", key->high);
    } else if (key->low < key->high) {
        printf(", %.10g to %.10g%s%s", key->low, key->high, key->unit ? " " : "",
               key->unit ? key->unit : "");
    }
}

static void print_table(const Key *keys, const char *path)
{
    printf("\n## %s\n\n| key | value | default | meaning |\n|---|---|---|---|\n",
           *path ? path : "Top level");
    for (const Key *key = keys; key->name; key++) {
        printf("| `%s` | ", key->name);
        print_value_form(key);
        if (key->fallback) {
            printf(" | `%s` | %s |\n", key->fallback, key->help);
        } else {
            printf(" | %s | %s |\n", key->required ? "required" : "", key->help);
        }
    }
    for (const Key *key = keys; key->name; key++) {
        if (key->keys) {
            char inner[128];
            snprintf(inner, sizeof inner, "%s%s%s%s", path, *path ? "." : "", key->name,
                     key->type == KEY_LIST ? ".N" : "");
            print_table(key->keys, inner);
        }
    }
}

static Status print_keys(const Options *options, Error *error)
{
    (void)options;
    (void)error;
    puts("# Scene reference\n\n"
         "`snell keys` prints this page. A heading is a key's path as `--set` takes it, where N "
         "counts\n"
         "a list's items from 0. Colours are sRGB, in quotes: `\"#ff8800\"`.");
    print_table(SCENE_KEYS, "");
    return STATUS_DONE;
}

const Command COMMAND_KEYS = {
    .name = "keys",
    .usage = "",
    .summary = "Lists every key that a scene can have.",
    .example = "snell keys | less",
    .run = print_keys,
};
