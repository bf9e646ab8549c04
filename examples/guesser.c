/* A guesser for Hangman, Jotto and Wordle, for words of the letters a to z. To score it:
 *
 *     cc -O2 -o guesser guesser.c
 *     wordsleuth arena wordle --bot ./guesser
 *
 * It goes for the first word that fits every clue so far. Can you choose better?
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_WORDS 200000
#define SIZE 65 /* the longest word, and the '\0' after it */

static char candidates[MOST_WORDS][SIZE];
static int count;
static char game[SIZE];
static char tried[SIZE]; /* Hangman: the letters guessed so far */

static void load(const char *path) {
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        perror(path);
        exit(1);
    }
    count = 0;
    while (count < MOST_WORDS && fscanf(file, "%64s", candidates[count]) == 1)
        count++;
    fclose(file);
}

/* Write into `clue` what `guess` earns if the word is `secret`. */
static void score(const char *guess, const char *secret, char *clue) {
    int length = (int)strlen(secret), common = 0;
    char spare[SIZE]; /* the secret's letters; each is crossed out once it is matched */
    strcpy(spare, secret);
    clue[length] = '\0';

    if (strcmp(game, "hangman") == 0) {
        for (int i = 0; i < length; i++)
            clue[i] = strchr(tried, secret[i]) ? secret[i] : '_';
        return;
    }
    for (int i = 0; i < length; i++) { /* greens first */
        clue[i] = guess[i] == secret[i] ? 'G' : '-';
        if (clue[i] == 'G')
            spare[i] = '*';
    }
    for (int i = 0; i < length; i++) { /* then yellows, from the letters that are left */
        char *match = strchr(spare, guess[i]);
        if (clue[i] != 'G' && match != NULL) {
            clue[i] = 'Y';
            *match = '*';
        }
        if (clue[i] != '-')
            common++;
    }
    if (strcmp(game, "jotto") == 0) { /* Jotto only counts the greens and yellows */
        if (strcmp(guess, secret) == 0)
            strcpy(clue, "correct");
        else
            sprintf(clue, "%d", common);
    }
}

/* Keep the candidates that would have given this clue. */
static void narrow(const char *guess, const char *clue) {
    char theirs[SIZE];
    int kept = 0;
    if (strcmp(game, "hangman") == 0)
        strcat(tried, guess);
    for (int i = 0; i < count; i++) {
        score(guess, candidates[i], theirs);
        if (strcmp(theirs, clue) == 0)
            memmove(candidates[kept++], candidates[i], SIZE);
    }
    count = kept;
}

static void choose(void) {
    const char *word = count > 0 ? candidates[0] : "";
    if (strcmp(game, "hangman") == 0)
        printf("%.1s\n", word + strspn(word, tried)); /* its first untried letter */
    else
        printf("%s\n", word);
    fflush(stdout); /* or the guess would wait in a buffer, and never arrive */
}

int main(void) {
    char line[4096], path[4096], guess[SIZE], clue[SIZE];
    while (fgets(line, sizeof line, stdin) != NULL && strcmp(line, "quit\n") != 0) {
        /* %*d skips a number; %[^\n] takes the rest of the line, which may hold spaces. */
        if (sscanf(line, "new %64s %*d %*d %4095[^\n]", game, path) == 2) {
            load(path);
            tried[0] = '\0';
        } else if (sscanf(line, "clue %64s %64s", guess, clue) == 2) {
            narrow(guess, clue);
        } else if (strcmp(line, "go\n") == 0) {
            choose();
        }
    }
    return 0;
}
