/* Zeroed allocation, growable arrays and arenas. Sizes that users choose are limited before they
 * get here, so running out of memory ends the program with a message. */
#pragma once

#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

void *memory_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));

/* `count` zeroed items, to be given to free(). */
#define NEW(type, count) ((type *)memory_zeroed((size_t)(count), sizeof(type)))

/* A growable array. All zero is empty; free its `items` when done. */
#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *items;                                                                               \
        int count;                                                                                 \
        int capacity;                                                                              \
    }

void *memory_grow(void *items, int *capacity, int needed, size_t size)
    __attribute__((returns_nonnull));

/* Makes room for `needed` items in all. New room is not zeroed. */
#define ARRAY_RESERVE(array, needed)                                                               \
    ((array)->items =                                                                              \
         memory_grow((array)->items, &(array)->capacity, (needed), sizeof *(array)->items))

#define ARRAY_RESIZE(array, size) (ARRAY_RESERVE(array, size), (array)->count = (size))

#define ARRAY_PUSH(array, ...)                                                                     \
    (ARRAY_RESERVE(array, (array)->count + 1), (array)->items[(array)->count++] = (__VA_ARGS__))

/* Allocations that end together. All zero is empty. */
typedef struct {
    struct ArenaBlock *newest;
} Arena;

void *arena_zeroed(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
char *arena_text(Arena *arena, const char *text, size_t length);
void arena_free(Arena *arena);
