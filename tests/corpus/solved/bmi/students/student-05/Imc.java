import java.util.Scanner;

public class Imc {
    public static void main(String[] args) {
        Scanner clavier = new Scanner(System.in);
        System.out.print("Votre poids en kg : ");
        double poids = Double.parseDouble(clavier.nextLine());
        System.out.print("Votre taille en m : ");
        double taille = Double.parseDouble(clavier.nextLine());
        double imc = poids / (taille * taille);
        System.out.println("Votre IMC est de " + String.format(java.util.Locale.FRANCE, "%.1f", imc));
        if (imc < 18.5) System.out.println("Maigreur");
        else if (imc < 25) System.out.println("Corpulence normale");
        else if (imc < 30) System.out.println("Surpoids");
        else System.out.println("Obesite");
    }
}
