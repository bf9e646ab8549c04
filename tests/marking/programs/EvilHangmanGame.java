package hangman;

import java.io.*;
import java.nio.file.Files;
import java.util.*;

/** An Evil Hangman to another course's interface, with a main that takes arguments. */
public class EvilHangmanGame {
    private Set<String> words = new TreeSet<>();
    private String used = "";

    public void startGame(File dictionary, int length) throws IOException {
        words.clear();
        used = "";
        for (String word : Files.readAllLines(dictionary.toPath())) if (word.length() == length) words.add(word);
    }

    public Set<String> makeGuess(char guess) {
        if (used.indexOf(guess) >= 0) throw new IllegalArgumentException();
        used += guess;
        Map<String, Set<String>> families = new HashMap<>();
        for (String word : words) families.computeIfAbsent(board(word), k -> new TreeSet<>()).add(word);
        return words = Collections.max(families.values(), Comparator.comparing(Set::size));
    }

    private String board(String word) { return word.replaceAll("[^#" + used + "]", "-"); }

    public static void main(String[] args) throws IOException {
        EvilHangmanGame game = new EvilHangmanGame();
        game.startGame(new File(args[0]), Integer.parseInt(args[1]));
        Scanner keys = new Scanner(System.in);
        for (int left = Integer.parseInt(args[2]); ; ) {
            String word = game.words.iterator().next();
            if (left == 0 || game.board(word).equals(word)) {
                System.out.println((left == 0 ? "You lose!" : "You win!") + " The word was: " + word);
                return;
            }
            System.out.print("You have " + left + " guesses left\nWord: " + game.board(word) + "\nEnter guess: ");
            String guess = keys.next();
            if (!game.used.contains(guess) && !game.makeGuess(guess.charAt(0)).iterator().next().contains(guess)) left--;
        }
    }
}
