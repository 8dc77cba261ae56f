import java.util.Random;
import java.util.Scanner;

public class Pig {
    static String ask(String q) {
        System.out.print(q);
        Scanner s = new Scanner(System.in);
        return s.nextLine().trim();
    }

    static int dado() {
        int[] caras = {1, 2, 3, 4, 5, 6};
        return caras[new Random().nextInt(caras.length)];
    }

    public static void main(String[] args) {
        int jugador = 0, maquina = 0;
        while (jugador < 100 && maquina < 100) {
            int suma = 0, d;
            do {
                d = dado();
                System.out.println("Your dice is " + d);
                suma += d;
            } while (d != 1 && !ask("You want roll (r) or hold (h)? ").equalsIgnoreCase("h"));
            if (d == 1) System.out.println("You loose the points of this turn");
            else jugador += suma;

            if (jugador < 100) {
                suma = 0;
                do {
                    d = dado();
                    System.out.println("Dice of computer is " + d);
                    suma += d;
                } while (d != 1 && suma < 20);
                if (d == 1) System.out.println("Computer loose the points of this turn");
                else maquina += suma;
            }
            System.out.println("Points of you: " + jugador);
            System.out.println("Points of computer: " + maquina);
        }
        System.out.println(jugador >= 100 ? "The winner is you" : "The winner is computer");
    }
}
