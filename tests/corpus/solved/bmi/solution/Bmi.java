import java.util.Scanner;

public class Bmi {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Weight in kilograms: ");
        double weight = in.nextDouble();
        System.out.print("Height in metres: ");
        double height = in.nextDouble();
        double bmi = weight / (height * height);
        String category;
        if (bmi < 18.5) {
            category = "underweight";
        } else if (bmi < 25) {
            category = "normal";
        } else if (bmi < 30) {
            category = "overweight";
        } else {
            category = "obese";
        }
        System.out.printf("Your BMI is %.1f%n", bmi);
        System.out.println("Category: " + category);
    }
}
