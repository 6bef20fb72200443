#include "base/memory.h"

#include <stdio.h>
#include <string.h>

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    max_align_t data[];
} ArenaBlock;

static void *checked(void *memory)
{
    if (!memory) {
        fputs("snell: out of memory; try a smaller --size or fewer things in the scene\n", stderr);
        _Exit(1);
    }
    return memory;
}

void *memory_zeroed(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *memory_grow(void *items, int *capacity, int needed, size_t size)
{
    if (items && needed <= *capacity) {
        return items;
    }
    *capacity = needed + needed / 2 + 8;
    return checked(realloc(items, (size_t)*capacity * size));
}

void *arena_zeroed(Arena *arena, size_t count, size_t size)
{
    ArenaBlock *block = memory_zeroed(1, sizeof(ArenaBlock) + count * size);
    block->older = arena->newest;
    arena->newest = block;
    return block->data;
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    return memcpy(arena_zeroed(arena, length + 1, 1), text, length);
}

void arena_free(Arena *arena)
{
    while (arena->newest) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
