import java.io.File;
import java.util.*;

/** Plays Evil Hangman through a student's HangmanManager(words, length, max). */
public class ManagerDialogue {
    public static void main(String[] arguments) throws Exception {
        List<String> words = new ArrayList<>();
        for (Scanner file = new Scanner(new File("words.txt")); file.hasNext(); ) {
            words.add(file.next());
        }
        Scanner keys = new Scanner(System.in);
        System.out.print("Word length? ");
        int length = keys.nextInt();
        System.out.print("How many wrong guesses? ");
        HangmanManager game = new HangmanManager(words, length, keys.nextInt());
        while (game.guessesLeft() > 0 && game.pattern().contains("-")) {
            System.out.println("guessesLeft() is " + game.guessesLeft());
            System.out.println("pattern() is " + game.pattern());
            System.out.print("Guess a letter: ");
            char letter = keys.next().charAt(0);
            if (!game.guesses().contains(letter)) {
                check(game, letter, game.record(letter));
            }
        }
        System.out.println("pattern() is " + game.pattern());
        System.out.println("The first of words() is " + game.words().iterator().next());
    }

    private static void check(HangmanManager game, char letter, int returned) {
        String pattern = game.pattern().replace(" ", "");
        long shown = pattern.chars().filter(cell -> cell == letter).count();
        if (returned != shown) {
            throw new AssertionError("record returned " + returned + " for " + game.pattern());
        }
        if (!game.guesses().contains(letter)) {
            throw new AssertionError("guesses() lacks " + letter);
        }
        for (String word : game.words()) {
            if (!word.replaceAll("[^" + pattern.replace("-", "") + letter + "]", "-").equals(pattern)) {
                throw new AssertionError("words() has " + word + " for " + game.pattern());
            }
        }
    }
}
