/* An OpenGL ES 3 context, with a window or without. */
#pragma once

#include "base/error.h"

#define PLATFORM_DRIVER_ADVICE                                                                     \
    "Install one; on Debian or Ubuntu: "                                                           \
    "sudo apt install libegl1 libegl-mesa0 libgles2 libgl1 libgl1-mesa-dri"

/* headless.c: needs no display. Prefers a GPU to a software driver. */
typedef struct Headless Headless;

Headless *headless_open(Error *error);
void headless_close(Headless *headless);

/* window.c */
typedef struct Window Window;

typedef struct {
    const char *title;
    int width;
    int height;
    bool fullscreen;
    int display; /* from 0 */
} WindowOptions;

/* What a person has done since the last look. */
typedef struct {
    bool quits;
    float move[3]; /* right, up and forward, from the keys held */
    float turn[2]; /* right and up, likewise */
    float drag[2]; /* right and up, in pixels */
    int width;     /* of the window's pixels */
    int height;
} Controls;

Window *window_open(WindowOptions options, Error *error);
Controls window_poll(Window *window);
void window_swap(Window *window);
void window_close(Window *window);
