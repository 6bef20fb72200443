#include "sim/kernel.h"

void kernel_steer_1(const KernelJob *job, int first, int end);
void kernel_steer_4(const KernelJob *job, int first, int end);
void kernel_steer_8(const KernelJob *job, int first, int end);
void kernel_steer_16(const KernelJob *job, int first, int end);

static const Kernel KERNELS[] = {
    {"scalar", kernel_steer_1},
    {"128-bit", kernel_steer_4},
#ifdef __x86_64__
    {"AVX2", kernel_steer_8},
    {"AVX-512", kernel_steer_16},
#endif
};

int kernel_list(const Kernel **kernels)
{
    *kernels = KERNELS;
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2")) {
        return 2;
    }
    if (!__builtin_cpu_supports("avx512f") || !__builtin_cpu_supports("avx512dq")) {
        return 3;
    }
#endif
    return COUNT_OF(KERNELS);
}

const Kernel *kernel_best(void)
{
    const Kernel *kernels = NULL;
    int count = kernel_list(&kernels);
    return &kernels[count - 1];
}
