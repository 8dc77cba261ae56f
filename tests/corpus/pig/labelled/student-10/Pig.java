import java.util.Scanner;

public class Pig {
    public static int d6() {
        return (int) (Math.random() * 6 + 1);
    }

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        int you = 0;
        int pc = 0;
        while (you <= 100 && pc <= 100) {
            int held = 0;
            int choice = 1;
            while (choice == 1) {
                int d = d6();
                System.out.println("You roll... " + d + "!");
                if (d == 1) {
                    held = 0;
                    choice = 0;
                } else {
                    held += d;
                    System.out.print("1 = roll, 0 = hold: ");
                    choice = console.nextInt();
                }
            }
            you += held;
            if (you <= 100) {
                held = 0;
                int d = 0;
                while (d != 1 && held < 20) {
                    d = d6();
                    held = d == 1 ? 0 : held + d;
                }
                pc += held;
                System.out.println("The PC earned " + held + " this turn.");
            }
            System.out.println("YOU=" + you + " PC=" + pc);
        }
        if (you > 100) System.out.println("YOU WIN");
        else System.out.println("PC WINS");
    }
}
