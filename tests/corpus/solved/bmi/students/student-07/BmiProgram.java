import java.util.Scanner;

public class BmiProgram {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.print("Kilograms: ");
        double kilos = scan.nextDouble();
        System.out.print("Meters: ");
        double meters = scan.nextDouble();
        double result = kilos / (meters * meters);
        System.out.printf("Your BMI comes to %.1f.%n", result);
        if (result < 18.5) {
            System.out.println("That is underweight.");
        }
        if (result < 25) {
            System.out.println("That is normal.");
        } else if (result < 30) {
            System.out.println("That is overweight.");
        } else {
            System.out.println("That is obese.");
        }
    }
}
