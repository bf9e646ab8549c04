import java.lang.reflect.*;
import java.util.Scanner;

/** Calls a student's method, static or not, with each pair of words that is typed. */
public class CountDialogue {
    public static void main(String[] arguments) throws Throwable {
        Class<?> owner = Class.forName(arguments[0]);
        Method method = owner.getDeclaredMethod(arguments[1], String.class, String.class);
        method.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        Scanner keys = new Scanner(System.in);
        while (true) {
            System.out.print("Two words: ");
            try {
                System.out.println("It returns " + method.invoke(instance, keys.next(), keys.next()));
            } catch (InvocationTargetException thrown) {
                throw thrown.getCause();
            }
        }
    }
}
