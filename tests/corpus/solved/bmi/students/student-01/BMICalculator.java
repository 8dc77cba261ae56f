import java.util.Scanner;

public class BMICalculator {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Enter your weight (kg): ");
        double w = input.nextDouble();
        System.out.print("Enter your height (m): ");
        double h = input.nextDouble();
        double bmi = w / Math.pow(h, 2);
        System.out.printf("BMI = %.2f\n", bmi);
        if (bmi <= 18.5) System.out.println("You are underweight.");
        else if (bmi <= 25) System.out.println("You are normal.");
        else if (bmi <= 30) System.out.println("You are overweight.");
        else System.out.println("You are obese.");
    }
}
