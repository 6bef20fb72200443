/* The benchmarks. Each prints a Markdown table. */
#pragma once

#include "player/show.h"

void bench_schools(void);
void bench_launch(void);
void bench_frames(void);
void bench_rays(void);
void bench_film(void);

/* A built-in world, or a scene's text, with up to one `--set`. It has settled. Exits on failure. */
Show *bench_show(const char *name_or_text, const char *set);

void bench_require(bool ok, const Error *error);

/* Sorts the values. */
double bench_median(double *values, int count);

/* Whether the current GL driver is a software one, on which large pictures would take too long. */
bool bench_is_software(void);
