import java.util.Scanner;

public class Person {
    double weight;
    double height;

    double getBmi() {
        return weight / (height * height);
    }

    static String box(boolean on) {
        return on ? "[X] " : "[ ] ";
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Person p = new Person();
        System.out.print("kg> ");
        p.weight = sc.nextDouble();
        System.out.print("m> ");
        p.height = sc.nextDouble();
        double v = p.getBmi();
        System.out.printf("%nBMI.......%.1f%n", v);
        System.out.println(box(v < 18.5) + "underweight");
        System.out.println(box(v >= 18.5 && v < 25) + "normal");
        System.out.println(box(v >= 25 && v < 30) + "overweight");
        System.out.println(box(v >= 30) + "obese");
    }
}
