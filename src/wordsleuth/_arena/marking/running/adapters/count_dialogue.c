/* Calls a student's function with each pair of words that is typed. It is C, and C++ too. */
#include <stdio.h>
#define main students_main
#include "{file}"
#undef main

int main(void) {
    char first[64], second[64];
    while (printf("Two words: "), fflush(stdout), scanf("%63s %63s", first, second) == 2) {
#if defined(__cplusplus) && {takes_strings}
        std::string one(first), other(second);
#else
        char *one = first, *other = second;
#endif
        int count = {function}(one, other);
        printf("It returns %d\n", count);
    }
    return 0;
}
