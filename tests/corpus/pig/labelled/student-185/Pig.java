import java.util.Scanner;

public class Pig {
    static int roll(String who) {
        int n = (int) (Math.random() * 6) + 1;
        System.out.println(who + " rolled:");
        System.out.println("+---+");
        System.out.println("| " + n + " |");
        System.out.println("+---+");
        return n;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("  ^..^");
        System.out.println(" ( oo )  PIG DICE");
        int you = 0, cpu = 0;
        while (you < 100 && cpu < 100) {
            int held = 0;
            int n;
            while ((n = roll("You")) != 1) {
                held += n;
                System.out.print("Unbanked: " + held + "   [A] roll again   [S] hold : ");
                if (sc.nextLine().trim().equalsIgnoreCase("s")) {
                    you += held;
                    break;
                }
            }
            if (n == 1) System.out.println("OINK OINK");
            if (you < 100) {
                held = 0;
                while ((n = roll("CPU")) != 1) {
                    held += n;
                    if (held >= 20) {
                        cpu += held;
                        break;
                    }
                }
                System.out.println(n == 1 ? "OINK OINK" : "CPU holds");
            }
            System.out.printf("~~~ YOU %3d ~~~ CPU %3d ~~~%n", you, cpu);
        }
        if (you >= 100) System.out.println("Victory is yours!");
        else System.out.println("CPU takes the win!");
    }
}
