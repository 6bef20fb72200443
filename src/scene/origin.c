#include "scene/origin.h"

#include <stdarg.h>
#include <stdio.h>

bool origin_error(Origin origin, Error *error, const char *format, ...)
{
    char message[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (origin.line == 0) {
        return error_set(error, "%s: %s", origin.source ? origin.source : "scene", message);
    }
    return error_set(error, "%s:%d:%d: %s", origin.source, origin.line, origin.column, message);
}
