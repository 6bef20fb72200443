/* Linked into the sanitized program. SDL unloads the GL driver as it quits, and the leak checker
 * could then not tell the driver's own memory from ours. */
#include <dlfcn.h>

int dlclose(void *handle)
{
    (void)handle;
    return 0;
}
