import java.util.Scanner;
public class bodymass {
    public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.print("ur weight: ");
    float w = in.nextFloat();
    System.out.print("ur hieght: ");
    float h = in.nextFloat();
    float bmi = w/(h*h);
    if (bmi<18.5)
        System.out.print("ur under weight");
    else if (bmi>=18.5 && bmi<25)
        System.out.print("ur a healthy weight, nice");
    else if (bmi>=25 && bmi<30)
        System.out.print("ur over weight");
    else
        System.out.print("ur obeese");
    System.out.println(" cuz ur bmi is " + bmi);
    }
}
