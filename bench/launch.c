/* From starting `snell render` to its picture being on disk, with the driver's shader cache off and
 * then on. */
#include "bench.h"

#include "base/clock.h"

#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum {
    LAUNCHES = 3
};

static double time_launch(const char *world, const char *picture)
{
    const char *arguments[] = {SNELL_PROGRAM, "render", world, "--view", "dome",
                               "--size",      "1024",   "-o",  picture,  NULL};
    double times[LAUNCHES];
    for (int i = 0; i < LAUNCHES; i++) {
        double start = clock_seconds();
        pid_t child = 0;
        int status = 1;
        if (posix_spawn(&child, SNELL_PROGRAM, NULL, NULL, (char *const *)arguments, environ) ==
            0) {
            waitpid(child, &status, 0);
        }
        bench_require(status == 0, &(Error){"snell render failed"});
        times[i] = clock_seconds() - start;
    }
    return bench_median(times, LAUNCHES);
}

static void use_shader_cache(bool is_used)
{
    setenv("MESA_SHADER_CACHE_DISABLE", is_used ? "false" : "true", 1);
    setenv("__GL_SHADER_DISK_CACHE", is_used ? "1" : "0", 1);
}

void bench_launch(void)
{
    char folder[] = "/tmp/snell-bench-XXXXXX";
    bench_require(mkdtemp(folder), &(Error){"cannot make a temporary folder"});
    char picture[64];
    snprintf(picture, sizeof picture, "%s/first.png", folder);
    puts("\n| launch to a 1024² dome | cold | warm | placing and settling | models "
         "|\n|---|--:|--:|--:|--:|");
    const char *worlds[] = {"deep-sea", "fish-tank", "koi-pond"};
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        use_shader_cache(false);
        double cold = time_launch(worlds[i], picture);
        use_shader_cache(true);
        double warm = time_launch(worlds[i], picture);
        double start = clock_seconds();
        Show *show = bench_show(worlds[i], NULL);
        double settled = clock_seconds();
        show_stock(show);
        printf("| %s | %.2f s | %.2f s | %.2f s | %.2f s |\n", worlds[i], cold, warm,
               settled - start, clock_seconds() - settled);
        show_free(show);
    }
    unlink(picture);
    rmdir(folder);
}
