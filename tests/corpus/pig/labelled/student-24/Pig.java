import java.util.Scanner;

public class Pig {
    static int roll() {
        int n = (int) (6 * Math.random()) + 1;
        System.out.println("+---+");
        System.out.println("| " + n + " |");
        System.out.println("+---+");
        return n;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int you = 0, robot = 0;
        while (true) {
            System.out.println("It's your go. Hit Enter to throw the die.");
            sc.nextLine();
            int bag = 0;
            for (int n = roll(); n != 1; n = roll()) {
                bag += n;
                System.out.print("In the bag: " + bag + ". Risk it? y = roll, n = hold ");
                if (sc.nextLine().toLowerCase().startsWith("n")) {
                    you += bag;
                    break;
                }
            }
            System.out.println("You: " + you + " pts, Robot: " + robot + " pts");
            if (you >= 100) {
                System.out.println("Hooray, you win!");
                break;
            }
            System.out.println("Now the robot goes.");
            bag = 0;
            for (int n = roll(); n != 1; n = roll()) {
                bag += n;
                if (bag >= 20) {
                    robot += bag;
                    break;
                }
            }
            System.out.println("You: " + you + " pts, Robot: " + robot + " pts");
            if (robot >= 100) {
                System.out.println("Beep boop, the robot wins.");
                break;
            }
        }
    }
}
