/* The World advances in fixed ticks. */
#pragma once

#define TICKS_PER_SECOND 30
#define TICK_SECONDS (1.0f / TICKS_PER_SECOND)
