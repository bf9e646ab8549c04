import java.io.File;
import java.util.*;

/** Plays Evil Hangman through a student's EvilHangmanGame, which knows nothing of lives. */
public class GameDialogue {
    public static void main(String[] arguments) throws Exception {
        Scanner keys = new Scanner(System.in);
        EvilHangmanGame game = new EvilHangmanGame();
        do {
            System.out.print("Word length? ");
            int length = keys.nextInt();
            System.out.print("How many wrong guesses? ");
            game.startGame(new File("words.txt"), length);
            play(game, keys, "-".repeat(length), keys.nextInt());
            System.out.print("Play again, with the same object? (y/n) ");
        } while (keys.next().equals("y"));
    }

    private static void play(EvilHangmanGame game, Scanner keys, String board, int lives)
            throws Exception {
        String tried = "", word = "";
        while (lives > 0 && board.contains("-")) {
            System.out.print("The words left look like " + board + "\nGuess a letter: ");
            String letter = keys.next();
            Set<String> words;
            try {
                words = game.makeGuess(letter.charAt(0));
            } catch (Exception refusal) {
                if (tried.contains(letter)) continue;
                throw refusal;
            }
            tried += letter.toLowerCase();
            word = words.iterator().next();
            board = word.replaceAll("[^" + tried + "]", "-");
            for (String other : words) {
                if (!other.replaceAll("[^" + tried + "]", "-").equals(board)) {
                    throw new AssertionError("makeGuess returned both " + word + " and " + other);
                }
            }
            if (!board.contains(letter.toLowerCase())) lives--;
        }
        System.out.println("The words left look like " + board + "\nThe first of them is " + word);
    }
}
