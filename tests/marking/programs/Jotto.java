import java.util.Scanner;

/** Jotto for two people, so the secret is typed. There is no limit, and no letter may repeat. */
public class Jotto {
    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        System.out.print("Player 1, enter the secret word: ");
        String secret = keys.next();
        while (true) {
            System.out.print("Player 2, your guess: ");
            String guess = keys.next();
            if (guess.equals(secret)) break;
            System.out.println("Jots: " + guess.chars().filter(c -> secret.indexOf(c) >= 0).count());
        }
        System.out.println("Jotto!");
    }
}
