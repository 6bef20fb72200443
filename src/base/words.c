#include "base/words.h"

#include "base/maths.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_COMPARED = 48,
    MOST_LISTED = 24
};

static int folded(char letter)
{
    return letter == ' ' || letter == '_' ? '-' : tolower((unsigned char)letter);
}

bool words_match(const char *a, const char *b)
{
    while (*a && folded(*a) == folded(*b)) {
        a++;
        b++;
    }
    return !*a && !*b;
}

int words_find(const char *word, const char *const *names)
{
    for (int i = 0; names[i]; i++) {
        if (words_match(word, names[i])) {
            return i;
        }
    }
    return -1;
}

/* How many letters must be added, dropped, changed or swapped to turn one word into the other. */
static int edit_distance(const char *a, const char *b)
{
    int rows = mini((int)strlen(a), LONGEST_COMPARED);
    int columns = mini((int)strlen(b), LONGEST_COMPARED);
    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int changed = cost[i - 1][j - 1] + (folded(a[i - 1]) != folded(b[j - 1]));
            cost[i][j] = mini(changed, mini(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = mini(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

static const char *nearest_name(const char *word, const char *const *names)
{
    const char *nearest = NULL;
    int least = 2 + (int)strlen(word) / 4;
    for (int i = 0; names[i]; i++) {
        int distance = edit_distance(word, names[i]);
        if (distance < least) {
            least = distance;
            nearest = names[i];
        }
    }
    return nearest;
}

bool words_suggest(Error *error, const char *word, const char *const *names)
{
    const char *nearest = nearest_name(word, names);
    if (nearest) {
        return error_append(error, "; did you mean \"%s\"?", nearest);
    }
    for (int i = 0; names[i]; i++) {
        if (i == MOST_LISTED) {
            return error_append(error, " and others");
        }
        error_append(error, "%s%s", i == 0 ? "; choose from " : ", ", names[i]);
    }
    return false;
}

bool words_to_number(const char *text, double *number)
{
    char *end = NULL;
    *number = strtod(text, &end);
    bool is_decimal = strspn(text, "0123456789+-.eE") == strlen(text);
    return is_decimal && end != text && !*end && isfinite(*number);
}
