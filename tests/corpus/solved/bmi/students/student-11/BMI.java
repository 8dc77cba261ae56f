import java.util.Scanner;

public class BMI {
  public static void main(String[] args) {
    Scanner stdin = new Scanner(System.in);
    System.out.print("Weight, then height: ");
    double w = stdin.nextDouble();
    double h = stdin.nextDouble();
    double bmi = w / (h * h);
    String label = "";
    if (bmi < 18.5) label = "Underweight";
    else if (bmi < 25) label = "Normal";
    else if (bmi < 30) label = "Obese";
    else label = "Overweight";
    System.out.format("BMI: %.1f | Category: %s%n", bmi, label);
  }
}
