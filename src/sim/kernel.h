/* The schooling kernel: one source (kernel_steer.c), built for each instruction set. Each lane of a
 * vector is one fish, which meets its neighbours in the grid's order, so every build gives the same
 * bits. */
#pragma once

#include "sim/school.h"

enum {
    KERNEL_GRAIN = 256 /* fish in one piece of work; a multiple of every build's lanes */
};

typedef struct {
    const School *school;
    const School *schools; /* all of them, sorted, this one included */
    int school_count;
    const Site *site;
    vec3s viewer;
    int64_t tick;
} KernelJob;

typedef struct {
    const char *name;
    void (*steer)(const KernelJob *job, int first, int end);
} Kernel;

/* The builds that this processor can run, slowest first. Returns how many. */
int kernel_list(const Kernel **kernels);

/* The fastest of them. */
const Kernel *kernel_best(void);
