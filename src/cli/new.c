#include "cli/command.h"
#include "load/scene_file.h"

#include <errno.h>
#include <string.h>

static bool write_new_file(const char *name, SceneText text, Error *error)
{
    FILE *file = fopen(name, "wbx");
    if (!file && errno == EEXIST) {
        return error_set(error, "%s: it exists already; choose another name", name);
    }
    bool is_whole = file && fwrite(text.text, 1, text.size, file) == text.size;
    is_whole &= file && fclose(file) == 0;
    if (!is_whole) {
        error_set(error, "%s: cannot write it: %s", name, strerror(errno));
    }
    if (!is_whole && file) {
        remove(name);
    }
    return is_whole;
}

static bool find_source(const char *from, Arena *arena, SceneText *text, Error *error)
{
    *text = scene_starter();
    Scene scene;
    if (from && !(scene_text_find(from, arena, text, error) &&
                  scene_parse(*text, (SceneChanges){0}, &scene, error))) {
        return false;
    }
    if (from) {
        scene_free(&scene);
    }
    return true;
}

static Status start_scene(const Options *options, Error *error)
{
    Arena arena = {0};
    SceneText text;
    bool ok = find_source(options->from, &arena, &text, error) &&
              write_new_file(options->operand, text, error);
    arena_free(&arena);
    if (!ok) {
        return STATUS_FAILED;
    }
    fprintf(stderr, "Wrote %s. Play it, and it will reload each time that you save it.\n",
            options->operand);
    return STATUS_DONE;
}

const Command COMMAND_NEW = {
    .name = "new",
    .usage = "FILE [--from SCENE]",
    .summary = "Writes a commented scene to edit. Never overwrites.",
    .example = "snell new reef.yaml --from deep-sea",
    .groups = GROUP_NEW,
    .operand = "a file's name",
    .run = start_scene,
};
