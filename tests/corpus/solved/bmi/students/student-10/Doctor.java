import java.util.Scanner;

public class Doctor {
    public static void main(String[] args) {
        Scanner userInput = new Scanner(System.in);
        System.out.println("Hello! The doctor will see you now.");
        System.out.print("Step on the scale (kg): ");
        double mass = userInput.nextDouble();
        System.out.print("Stand up straight (m): ");
        double tall = userInput.nextDouble();
        double score = Math.round(mass / (tall * tall) * 100) / 100.0;
        System.out.println("BMI score: " + score);
        if (score < 18.5) {
            System.out.println("You are underweight. Eat a bit more to get back to normal!");
        } else if (score < 25) {
            System.out.println("You are in the normal range. Keep it up!");
        } else if (score < 30) {
            System.out.println("You are overweight, but not obese. Try walking 30 minutes a day.");
        } else {
            System.out.println("You are obese. Please book another visit.");
        }
    }
}
