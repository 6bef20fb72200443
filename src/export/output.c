#include "export/output.h"

#include "base/memory.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_write(const char *name, Error *error)
{
    const char *why = errno == ENOENT ? "its folder does not exist" : strerror(errno);
    return error_set(error, "%s: cannot write it: %s", name, why);
}

static FILE *open_partial(Output *output, mode_t mode)
{
    const char *path = output->final_path;
    const char *slash = strrchr(path, '/');
    size_t size = strlen(path) + sizeof ".snell-XXXXXX";
    output->partial_path = NEW(char, size);
    snprintf(output->partial_path, size, "%.*s.snell-XXXXXX", slash ? (int)(slash - path) + 1 : 0,
             path);
    int descriptor = mkstemp(output->partial_path);
    if (descriptor < 0) {
        return NULL;
    }
    fchmod(descriptor, mode);
    return fdopen(descriptor, "wb");
}

bool output_open(Output *output, const char *name, Error *error)
{
    *output = (Output){.name = name};
    struct stat status;
    bool exists = stat(name, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        output->file = fopen(name, "wb");
    } else if (!exists || access(name, W_OK) == 0) {
        /* A link keeps pointing where it did, and a file that is replaced keeps its permissions. */
        mode_t mask = umask(0);
        umask(mask);
        output->final_path = exists ? realpath(name, NULL) : strdup(name);
        output->file = output->final_path
                           ? open_partial(output, exists ? status.st_mode & 0777 : 0666 & ~mask)
                           : NULL;
    }
    if (!output->file) {
        cannot_write(name, error);
        free(output->final_path);
        free(output->partial_path);
        return false;
    }
    return true;
}

bool output_finish(Output *output, Error *error)
{
    bool is_whole = !ferror(output->file);
    is_whole &= fclose(output->file) == 0;
    output->file = NULL;
    is_whole = is_whole &&
               (!output->partial_path || rename(output->partial_path, output->final_path) == 0);
    if (is_whole) {
        free(output->partial_path);
        output->partial_path = NULL;
    } else {
        cannot_write(output->name, error);
    }
    output_abandon(output);
    return is_whole;
}

void output_abandon(Output *output)
{
    if (output->file) {
        fclose(output->file);
    }
    if (output->partial_path) {
        unlink(output->partial_path);
    }
    free(output->final_path);
    free(output->partial_path);
    *output = (Output){0};
}

bool output_probe(const char *name, Error *error)
{
    struct stat status;
    if (stat(name, &status) == 0 && S_ISFIFO(status.st_mode)) {
        return true;
    }
    Output output;
    if (!output_open(&output, name, error)) {
        return false;
    }
    output_abandon(&output);
    return true;
}
