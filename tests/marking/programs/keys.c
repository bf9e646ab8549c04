/* Hangman with its words in the source, and one key for a guess. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

const char *animals[] = {"otter", "rabbit", "parrot", "giraffe", "baboon", "kitten"};

int main(void) {
    struct termios modes;
    tcgetattr(0, &modes);
    modes.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &modes);
    srand(getpid());
    const char *secret = animals[rand() % 6];
    char board[20] = "", used[256] = "";
    memset(board, '*', strlen(secret));
    int lives = 5;
    while (lives > 0 && strcmp(board, secret)) {
        printf("%s (%d to spare) Letter? ", board, lives);
        fflush(stdout);
        int key = getchar();
        if (key == EOF) return 1;
        printf("%c\n", key);
        if (used[key]++) continue;
        for (int i = 0; secret[i]; i++)
            if (secret[i] == key) { board[i] = key; }
        if (!strchr(secret, key)) lives--;
    }
    printf(lives ? "%s it is.\n" : "Too bad: %s.\n", secret);
    return lives == 0;
}
