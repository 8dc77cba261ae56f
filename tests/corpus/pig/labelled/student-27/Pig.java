import java.util.Random;
import java.util.Scanner;

public class Pig {
    private int humanPoints;
    private int cpuPoints;
    private final Random generator = new Random();
    private final Scanner stdin = new Scanner(System.in);

    public static void main(String[] args) {
        Pig pig = new Pig();
        pig.start();
    }

    private void start() {
        while (humanPoints < 100 && cpuPoints < 100) {
            humanGoes();
            if (humanPoints < 100) cpuGoes();
            System.out.println(String.format(">> Human has %d, CPU has %d", humanPoints, cpuPoints));
        }
        System.out.println(humanPoints >= 100 ? "Human wins." : "CPU wins.");
    }

    private void humanGoes() {
        int pending = 0;
        do {
            int die = generator.nextInt(6) + 1;
            System.out.println("Human rolled " + die);
            if (die == 1) return;
            pending += die;
            System.out.print("Type \"again\" or \"hold\": ");
        } while (!stdin.nextLine().trim().equals("hold"));
        humanPoints += pending;
    }

    private void cpuGoes() {
        int pending = 0;
        do {
            int die = generator.nextInt(6) + 1;
            System.out.println("CPU rolled " + die);
            if (die == 1) return;
            pending += die;
        } while (pending < 20);
        System.out.println("CPU holds.");
        cpuPoints =+ pending;
    }
}
