import java.util.Scanner;

public class Filling {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Capacity: ");
        Tank tank = new Tank(keyboard.nextInt());
        System.out.print("Litres to add: ");
        tank.fill(keyboard.nextInt());
        System.out.printf("The tank is %.1f%% full.%n", 100 * tank.share());
    }
}
