import java.util.Scanner;

public class Exercise4 {
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        System.out.println("How much do you weigh?");
        double weight = reader.nextDouble();
        System.out.println("How tall are you?");
        double height = reader.nextDouble();
        double bmi = weight / (height * height);
        // round to one decimal
        double rounded = Math.round(bmi * 10) / 10;
        String cat;
        if (bmi >= 30) cat = "obese";
        else if (bmi >= 25) cat = "overweight";
        else if (bmi >= 18.5) cat = "normal";
        else cat = "underweight";
        System.out.println("At " + weight + " kg and " + height + " m your BMI is " + rounded + ", which is " + cat);
    }
}
