import java.util.Scanner;

public class Calificacion {
    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        System.out.print("Ingrese la nota del examen: ");
        int nota = Integer.parseInt(teclado.nextLine());
        String letra;
        if (nota >= 90 && nota <= 100) {
            letra = "A";
        } else if (nota >= 80 && nota < 90) {
            letra = "B";
        } else if (nota >= 70 && nota < 80) {
            letra = "C";
        } else if (nota >= 60 && nota < 70) {
            letra = "D";
        } else {
            letra = "F";
        }
        System.out.println("La nota " + nota + " equivale a la letra " + letra);
    }
}
