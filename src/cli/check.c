#include "cli/command.h"

static Status check(const Options *options, Error *error)
{
    Show *show = command_show(options->operand, options, 1, error);
    if (!show) {
        return STATUS_FAILED;
    }
    const Scene *scene = &show->scene;
    int fish = 0;
    for (int i = 0; i < scene->schools.count; i++) {
        fish += scene->schools.items[i].count;
    }
    int wanted = 0;
    for (int i = 0; i < scene->scatter.count; i++) {
        wanted += scene->scatter.items[i].count;
    }
    printf("%s is sound\ntitle: %s\nschools: %d\nfish: %d\nprops: %d\nscattered: %d of %d found "
           "room\n",
           options->operand, scene->title, scene->schools.count, fish, scene->props.count,
           show->site->placements.count - scene->props.count, wanted);
    show_free(show);
    return STATUS_DONE;
}

const Command COMMAND_CHECK = {
    .name = "check",
    .usage = "SCENE [options]",
    .summary = "Reads a scene and says what is wrong with it, or what it holds.",
    .example = "snell check reef.yaml",
    .groups = GROUP_SCENE,
    .operand = "a scene",
    .run = check,
};
