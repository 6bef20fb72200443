#include "support.h"

#include "load/scene_file.h"

#include <string.h>

void require(bool ok, const Error *error)
{
    if (!ok) {
        fail_msg("%s", error->text);
        abort();
    }
}

Show *show_from(const char *format, ...)
{
    char text[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    Scene scene;
    Error error;
    SceneText source = {"test.yaml", text, strlen(text)};
    require(strchr(text, ':') ? scene_parse(source, (SceneChanges){0}, &scene, &error)
                              : scene_load(text, (SceneChanges){0}, &scene, &error),
            &error);
    Show *show = show_create(scene, &error);
    require(show, &error);
    show_advance(show, 0.0, &(Input){0});
    return show;
}

void check_between(double value, double low, double high, const char *text, const char *file,
                   int line)
{
    if (!(value >= low && value <= high)) {
        print_error("%s is %.7g, outside %.7g to %.7g\n", text, value, low, high);
        _fail(file, line);
    }
}

vec3s direction_at(double heading, double pitch)
{
    double level = cos(pitch * DEGREES);
    return v3((float)(level * sin(heading * DEGREES)), (float)sin(pitch * DEGREES),
              (float)(-level * cos(heading * DEGREES)));
}
