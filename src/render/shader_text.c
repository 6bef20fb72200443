#include "render/shader_text.h"

#include "base/embedded.h"
#include "base/memory.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

extern const EmbeddedFile EMBEDDED_SHADERS[];

static const char *const FEATURE_NAMES[FEATURE_COUNT] = {
    "WATER",      "WAVES",  "HAZE",       "TANK",      "DAYLIGHT",   "PATCHES",
    "SKINS",      "GRAINS", "DEPTH_ONLY", "FACES",     "TRACES",     "FILM",
    "SOFT_LIGHT", "WORDS",  "COMPUTE",    "FOUR_RAYS", "DEEP_STACK",
};

static void write_file(FILE *out, const char *name, uint64_t *included)
{
    const EmbeddedFile *file = embedded_find(EMBEDDED_SHADERS, name);
    assert(file && file - EMBEDDED_SHADERS < 64);
    int number = (int)(file - EMBEDDED_SHADERS);
    if (*included >> number & 1) {
        return;
    }
    *included |= (uint64_t)1 << number;
    fprintf(out, "#line 1 %d\n", number);
    int line_number = 1;
    for (const char *line = file->text; *line; line_number++) {
        size_t length = strcspn(line, "\n");
        char other[64];
        if (sscanf(line, "#include \"%63[^\"]", other) == 1) {
            write_file(out, other, included);
            fprintf(out, "#line %d %d\n", line_number + 1, number);
        } else {
            fprintf(out, "%.*s\n", (int)length, line);
        }
        line += length + (line[length] == '\n');
    }
}

char *shader_text(const char *name, Stage stage, uint32_t features)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    assert(out);
    fprintf(out, "#version %d es\n", stage == STAGE_COMPUTE ? 310 : 300);
    fputs(stage == STAGE_VERTEX ? "#define VERTEX\n" : "", out);
    for (int i = 0; i < FEATURE_COUNT; i++) {
        fprintf(out, "#define %s %u\n", FEATURE_NAMES[i], features >> i & 1);
    }
    uint64_t included = 0;
    write_file(out, name, &included);
    fclose(out);
    /* GLSL ES allows only ASCII, even in comments, and some drivers hold to that. */
    for (size_t i = 0; i < size; i++) {
        text[i] = (char)((unsigned char)text[i] < 128 ? text[i] : ' ');
    }
    return text;
}

const char *shader_file_name(int number)
{
    return EMBEDDED_SHADERS[number].name;
}
