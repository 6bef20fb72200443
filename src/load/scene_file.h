/* Finds a scene, built in or on disk, and reads it into a checked Scene. */
#pragma once

#include "scene/scene.h"

typedef struct {
    const char *name; /* for messages */
    const char *text;
    size_t size;
} SceneText;

/* Changes to a scene from the command line. */
typedef struct {
    const char *const *sets; /* each KEY=VALUE */
    int set_count;
} SceneChanges;

/* A built-in world's name wins over a file's; `./name` reaches the file. */
bool scene_text_find(const char *name, Arena *arena, SceneText *found, Error *error);

/* On failure there is nothing to free. */
bool scene_parse(SceneText text, SceneChanges changes, Scene *scene, Error *error);
bool scene_load(const char *name, SceneChanges changes, Scene *scene, Error *error);

/* A scene that holds every built-in species and nothing else. Its memory comes from `arena`. */
Scene scene_species_table(Arena *arena);

/* The commented scene that `snell new` starts from. */
SceneText scene_starter(void);

/* The built-in worlds' names, ended by NULL. */
const char *const *scene_built_in_names(Arena *arena);
