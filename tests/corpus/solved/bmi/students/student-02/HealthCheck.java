import java.util.Scanner;

public class HealthCheck
{
    public static void main(String[] args)
    {
        Scanner kb = new Scanner(System.in);
        System.out.println("===== HEALTH CHECK =====");
        System.out.println("Weight?");
        double kg = kb.nextDouble();
        System.out.println("Height?");
        double m = kb.nextDouble();
        double index = kg / m / m;
        String status = "Obese";
        if (index < 30) status = "Overweight";
        if (index < 25) status = "Normal";
        if (index < 18.5) status = "Underweight";
        System.out.printf("Your BMI is %.2f (%s)%n%n", index, status);
        System.out.println("BMI VALUES");
        System.out.println("Underweight: less than 18.5");
        System.out.println("Normal:      between 18.5 and 24.9");
        System.out.println("Overweight:  between 25 and 29.9");
        System.out.println("Obese:       30 or greater");
    }
}
