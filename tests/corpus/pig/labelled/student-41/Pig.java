import java.util.Random;
import java.util.Scanner;

public class Pig {
    static Scanner keyboard = new Scanner(System.in);
    static Random gen = new Random();

    public static void main(String[] args) {
        int human = 0, cpu = 0;
        System.out.println("Welcome to Pig! First to 100 wins.");
        while (human < 100 && cpu < 100) {
            human += humanTurn();
            if (human < 100) {
                cpu += cpuTurn();
            }
            System.out.println("SCORE -> You: " + human + "  CPU: " + cpu);
        }
        System.out.println(human >= 100 ? "You beat the CPU!" : "The CPU beat you.");
    }

    static int humanTurn() {
        int pot = 0;
        while (true) {
            int d = gen.nextInt(6) + 1;
            System.out.println("You threw a " + d);
            if (d == 1) {
                System.out.println("Pigged out!");
                return 0;
            }
            pot += d;
            System.out.print("Pot is " + pot + ". [R]oll or [H]old? ");
            if (keyboard.next().equalsIgnoreCase("h")) return pot;
        }
    }

    static int cpuTurn() {
        int pot = 0;
        while (pot < 20) {
            int d = gen.nextInt(6) + 1;
            System.out.println("CPU threw a " + d);
            if (d == 1) {
                System.out.println("CPU pigged out!");
                return 0;
            }
            pot += d;
        }
        System.out.println("CPU keeps " + pot);
        return pot;
    }
}
