/* Parallel loops. Work is cut into the same pieces whatever the number of threads, so a result
 * cannot depend on it. A build without OpenMP runs them in order. */
#pragma once

/* Does items `first` up to, but not including, `end`. */
typedef void ParallelWork(void *context, int first, int end);

/* Calls `work` on pieces of `grain` items that together cover 0 to `count`. */
void parallel_for(int count, int grain, ParallelWork *work, void *context);

void parallel_set_threads(int threads);
int parallel_threads(void);
