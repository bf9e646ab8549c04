import java.util.*;

/** Only the class of an Evil Hangman: the course supplies the dialogue. */
public class HangmanManager {
    private Set<String> words = new TreeSet<>();
    private final Set<Character> guesses = new TreeSet<>();
    private int left;

    public HangmanManager(Collection<String> dictionary, int length, int max) {
        for (String word : dictionary) if (word.length() == length) words.add(word);
        left = max;
    }

    public Set<String> words() { return words; }
    public int guessesLeft() { return left; }
    public Set<Character> guesses() { return guesses; }
    public String pattern() { return pattern(words.iterator().next()); }

    private String pattern(String word) {
        StringJoiner cells = new StringJoiner(" ");
        for (char c : word.toCharArray()) cells.add(guesses.contains(c) ? "" + c : "-");
        return cells.toString();
    }

    public int record(char guess) {
        guesses.add(guess);
        Map<String, Set<String>> families = new TreeMap<>();
        for (String word : words) families.computeIfAbsent(pattern(word), k -> new TreeSet<>()).add(word);
        words = Collections.max(families.values(), Comparator.comparing(Set::size));
        int found = (int) pattern().chars().filter(c -> c == guess).count();
        if (found == 0) left--;
        return found;
    }
}
