import java.text.DecimalFormat;
import java.util.Scanner;

public class PatientReport {
    static String classify(double b) {
        String[] names = {"Underweight", "Normal", "Overweight", "Obese"};
        double[] cut = {18.5, 25, 30};
        int i = 0;
        while (i < 3 && b >= cut[i]) i++;
        return names[i];
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        DecimalFormat df = new DecimalFormat("0.000");
        System.out.print("1) weight: ");
        double w = sc.nextDouble();
        System.out.print("2) height: ");
        double h = sc.nextDouble();
        double b = w / (h * h);
        System.out.println("\nHeight\tWeight\tClass\tBMI");
        System.out.println("--------------------------------------");
        System.out.println(Math.round(h * 100) + "cm\t" + w + "kg\t" + classify(b) + "\t" + df.format(b) + " kg/m^2");
    }
}
