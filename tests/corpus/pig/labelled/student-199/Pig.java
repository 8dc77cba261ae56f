import java.util.Random;
import java.util.Scanner;

public class Pig {

    static class Dice {
        private final Random r = new Random();
        private final int sides;
        Dice(int sides) { this.sides = sides; }
        int next() { return r.nextInt(sides) + 1; }
    }

    public static void main(String[] args) {
        Dice d6 = new Dice(6);
        Scanner sc = new Scanner(System.in);
        int you = 0, cpu = 0;

        while (true) {
            int turn = 0;
            boolean bust = false, hold = false;
            while (!bust && !hold) {
                int roll = d6.next();
                bust = roll == 1;
                turn = bust ? 0 : turn + roll;
                System.out.println("YOU | roll: " + roll + " | turn: " + turn + " | score: " + you);
                if (!bust) {
                    System.out.print("Hold (H) or Roll (R) >> ");
                    if (!sc.hasNextLine()) return;
                    hold = sc.nextLine().trim().toUpperCase().startsWith("H");
                }
            }
            you += turn;
            System.out.println("Your new score: " + you);
            if (you >= 100) {
                System.out.println("CPU finished on " + cpu + ". YOU WIN!");
                break;
            }

            turn = 0;
            bust = false;
            while (!bust && turn < 20) {
                int roll = d6.next();
                bust = roll == 1;
                turn = bust ? 0 : turn + roll;
                System.out.println("CPU | roll: " + roll + " | turn: " + turn + " | score: " + cpu);
            }
            cpu += turn;
            System.out.println("CPU new score: " + cpu);
            if (cpu >= 100) {
                System.out.println("You finished on " + you + ". CPU WINS!");
                break;
            }
        }
    }
}
