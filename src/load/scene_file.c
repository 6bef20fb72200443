#include "load/scene_file.h"

#include "base/embedded.h"
#include "base/words.h"
#include "load/read_section.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

extern const EmbeddedFile EMBEDDED_WORLDS[];
extern const EmbeddedFile EMBEDDED_TABLES[];

static SceneText embedded_text(const EmbeddedFile *file)
{
    return (SceneText){file->name, file->text, file->size};
}

const char *const *scene_built_in_names(Arena *arena)
{
    size_t count = 0;
    while (EMBEDDED_WORLDS[count].name) {
        count++;
    }
    const char **names = arena_zeroed(arena, count + 1, sizeof(const char *));
    for (size_t i = 0; i < count; i++) {
        const char *file = EMBEDDED_WORLDS[i].name;
        names[i] = arena_text(arena, file, strcspn(file, "."));
    }
    return names;
}

SceneText scene_starter(void)
{
    return embedded_text(embedded_find(EMBEDDED_TABLES, "starter.yaml"));
}

static bool read_open_file(FILE *file, const char *name, Arena *arena, SceneText *found,
                           Error *error)
{
    char *text = arena_zeroed(arena, DOCUMENT_MOST_BYTES + 1, 1);
    size_t size = fread(text, 1, DOCUMENT_MOST_BYTES + 1, file);
    if (ferror(file)) {
        return error_set(error, "%s: cannot read it: %s", name, strerror(errno));
    }
    if (size > DOCUMENT_MOST_BYTES) {
        return error_set(error, "%s: a scene may be at most %d MB", name,
                         DOCUMENT_MOST_BYTES >> 20);
    }
    *found = (SceneText){name, text, size};
    return true;
}

bool scene_text_find(const char *name, Arena *arena, SceneText *found, Error *error)
{
    const char *const *worlds = scene_built_in_names(arena);
    int world = words_find(name, worlds);
    if (world >= 0) {
        *found = embedded_text(&EMBEDDED_WORLDS[world]);
        return true;
    }
    FILE *file = fopen(name, "rb");
    if (!file && errno == ENOENT && !strpbrk(name, "./")) {
        error_set(error, "%s: no such file or built-in world", name);
        return words_suggest(error, name, worlds);
    }
    if (!file) {
        return error_set(error, "%s: cannot open it: %s", name, strerror(errno));
    }
    bool ok = read_open_file(file, name, arena, found, error);
    fclose(file);
    return ok;
}

static bool apply_changes(Node *root, SceneChanges changes, Arena *tree, Arena *kept, Error *error)
{
    for (int i = 0; i < changes.set_count; i++) {
        char label[128];
        snprintf(label, sizeof label, "--set %s", changes.sets[i]);
        Origin where = {.source = arena_text(kept, label, strlen(label))};
        if (!document_set(root, changes.sets[i], where, tree, error)) {
            return false;
        }
    }
    return true;
}

static bool read_text(SceneText text, SceneChanges changes, Scene *scene, Arena *arena,
                      Error *error)
{
    Arena tree = {0};
    Node root;
    Origin where = {arena_text(arena, text.name, strlen(text.name)), 1, 1};
    bool ok = document_parse(text.text, text.size, where, &tree, &root, error) &&
              apply_changes(&root, changes, &tree, arena, error);
    if (ok && root.kind == NODE_EMPTY) {
        ok = origin_error(where, error, "the scene is empty; `snell new` writes one to start from");
    }
    ok = ok && read_section(SCENE_KEYS, "the scene", &root, scene, arena, error);
    arena_free(&tree);
    return ok;
}

Scene scene_species_table(Arena *arena)
{
    Scene table = {0};
    Error error;
    SceneText text = embedded_text(embedded_find(EMBEDDED_TABLES, "species.yaml"));
    if (!read_text(text, (SceneChanges){0}, &table, arena, &error)) {
        fprintf(stderr, "%s\n", error.text);
        assert(!"the built-in species table is sound");
    }
    return table;
}

bool scene_parse(SceneText text, SceneChanges changes, Scene *scene, Error *error)
{
    *scene = (Scene){0};
    Scene table = scene_species_table(&scene->arena);
    if (read_text(text, changes, scene, &scene->arena, error) &&
        scene_resolve(scene, &table, error)) {
        return true;
    }
    scene_free(scene);
    return false;
}

bool scene_load(const char *name, SceneChanges changes, Scene *scene, Error *error)
{
    Arena arena = {0};
    SceneText text = {.name = name};
    bool ok =
        scene_text_find(name, &arena, &text, error) && scene_parse(text, changes, scene, error);
    arena_free(&arena);
    return ok;
}
