#include "base/parallel.h"

#include "base/maths.h"

#ifdef _OPENMP
#include <omp.h>
#endif

void parallel_for(int count, int grain, ParallelWork *work, void *context)
{
    int pieces = (count + grain - 1) / grain;
#ifdef _OPENMP
#pragma omp parallel for schedule(dynamic) if (pieces > 1)
#endif
    for (int piece = 0; piece < pieces; piece++) {
        work(context, piece * grain, mini(count, (piece + 1) * grain));
    }
}

void parallel_set_threads(int threads)
{
#ifdef _OPENMP
    omp_set_num_threads(threads);
#else
    (void)threads;
#endif
}

int parallel_threads(void)
{
#ifdef _OPENMP
    return omp_get_max_threads();
#else
    return 1;
#endif
}
