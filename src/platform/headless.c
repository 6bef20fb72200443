#include "platform/platform.h"

#include "base/memory.h"

#include <dlfcn.h>
#include <epoxy/egl.h>

enum {
    MOST_DEVICES = 32
};

struct Headless {
    EGLDisplay display;
    EGLContext context;
};

/* libepoxy aborts where a library is missing, so they are looked for first. */
static bool has_libraries(void)
{
    return dlopen("libEGL.so.1", RTLD_LAZY) && dlopen("libGLESv2.so.2", RTLD_LAZY) &&
           epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device");
}

static bool is_software(EGLDeviceEXT device)
{
    const char *extensions = eglQueryDeviceStringEXT(device, EGL_EXTENSIONS);
    return epoxy_extension_in_string(extensions, "EGL_MESA_device_software");
}

static bool open_device(Headless *headless, EGLDeviceEXT device)
{
    static const EGLint WANTED[] = {EGL_RENDERABLE_TYPE, EGL_OPENGL_ES3_BIT, EGL_SURFACE_TYPE, 0,
                                    EGL_NONE};
    static const EGLint VERSION[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, NULL);
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL)) {
        return false;
    }
    EGLConfig config = NULL;
    EGLint configs = 0;
    EGLContext context = EGL_NO_CONTEXT;
    if (eglBindAPI(EGL_OPENGL_ES_API) && eglChooseConfig(display, WANTED, &config, 1, &configs) &&
        configs > 0) {
        context = eglCreateContext(display, config, EGL_NO_CONTEXT, VERSION);
    }
    if (context == EGL_NO_CONTEXT ||
        !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        eglTerminate(display);
        return false;
    }
    *headless = (Headless){display, context};
    return true;
}

Headless *headless_open(Error *error)
{
    EGLDeviceEXT devices[MOST_DEVICES];
    EGLint count = 0;
    if (has_libraries()) {
        eglQueryDevicesEXT(MOST_DEVICES, devices, &count);
    }
    Headless *headless = NEW(Headless, 1);
    for (int software = 0; software < 2; software++) {
        for (int i = 0; i < count; i++) {
            if (is_software(devices[i]) == software && open_device(headless, devices[i])) {
                return headless;
            }
        }
    }
    free(headless);
    error_set(error, "no OpenGL ES 3 driver was found. " PLATFORM_DRIVER_ADVICE);
    return NULL;
}

void headless_close(Headless *headless)
{
    if (!headless) {
        return;
    }
    eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    /* The display belongs to the whole process, and stays open with its driver. */
    eglDestroyContext(headless->display, headless->context);
    free(headless);
}
