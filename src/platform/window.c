#include "platform/platform.h"

#include "base/memory.h"

#include <SDL.h>
#include <dlfcn.h>

#define HURRY 3.0f /* with Shift held */

struct Window {
    SDL_Window *window;
    SDL_GLContext context;
};

/* With no display SDL falls back on drivers that show nothing. */
static bool start_video(Error *error)
{
    const char *driver = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : "dummy";
    if (SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0) {
        return error_set(error,
                         "there is no display to open a window on; `snell render` needs none");
    }
    return true;
}

static bool open_context(Window *window, WindowOptions options, Error *error)
{
    if (options.display >= SDL_GetNumVideoDisplays()) {
        return error_set(error, "there is no display %d; they are numbered 0 to %d",
                         options.display, SDL_GetNumVideoDisplays() - 1);
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    /* A dome's picture must stay up while the operator works on another screen. */
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    int place = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(options.display);
    Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->window =
        SDL_CreateWindow(options.title, place, place, options.width, options.height, flags);
    window->context = window->window ? SDL_GL_CreateContext(window->window) : NULL;
    if (!window->context || !dlopen("libGLESv2.so.2", RTLD_LAZY)) {
        return error_set(error, "cannot open an OpenGL ES 3 window (%s). " PLATFORM_DRIVER_ADVICE,
                         SDL_GetError());
    }
    SDL_GL_SetSwapInterval(1);
    SDL_ShowCursor(!options.fullscreen);
    return true;
}

Window *window_open(WindowOptions options, Error *error)
{
    Window *window = NEW(Window, 1);
    if (!start_video(error) || !open_context(window, options, error)) {
        window_close(window);
        return NULL;
    }
    return window;
}

static void toggle_fullscreen(Window *window)
{
    bool is_full = SDL_GetWindowFlags(window->window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window->window, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_ShowCursor(is_full);
}

/* A key counts if it is down, or went down and up again since the last look. */
static void take_event(Window *window, const SDL_Event *event, Controls *controls, Uint8 *keys)
{
    if (event->type == SDL_QUIT) {
        controls->quits = true;
    } else if (event->type == SDL_MOUSEMOTION && event->motion.state) {
        controls->drag[0] += (float)event->motion.xrel;
        controls->drag[1] -= (float)event->motion.yrel;
    } else if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        keys[event->key.keysym.scancode] = 1;
        controls->quits |= event->key.keysym.sym == SDLK_ESCAPE;
        if (event->key.keysym.sym == SDLK_F11) {
            toggle_fullscreen(window);
        }
    }
}

Controls window_poll(Window *window)
{
    Controls controls = {0};
    Uint8 keys[SDL_NUM_SCANCODES] = {0};
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        take_event(window, &event, &controls, keys);
    }
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    for (int i = 0; i < SDL_NUM_SCANCODES; i++) {
        keys[i] |= held[i];
    }
    float pace = keys[SDL_SCANCODE_LSHIFT] || keys[SDL_SCANCODE_RSHIFT] ? HURRY : 1.0f;
    controls.move[0] = pace * (float)(keys[SDL_SCANCODE_D] - keys[SDL_SCANCODE_A]);
    controls.move[1] = pace * (float)(keys[SDL_SCANCODE_E] - keys[SDL_SCANCODE_Q]);
    controls.move[2] = pace * (float)(keys[SDL_SCANCODE_W] - keys[SDL_SCANCODE_S]);
    controls.turn[0] = (float)(keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]);
    controls.turn[1] = (float)(keys[SDL_SCANCODE_UP] - keys[SDL_SCANCODE_DOWN]);
    SDL_GL_GetDrawableSize(window->window, &controls.width, &controls.height);
    return controls;
}

void window_swap(Window *window)
{
    SDL_GL_SwapWindow(window->window);
}

void window_close(Window *window)
{
    if (!window) {
        return;
    }
    if (window->context) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->window) {
        SDL_DestroyWindow(window->window);
    }
    SDL_Quit();
    free(window);
}
