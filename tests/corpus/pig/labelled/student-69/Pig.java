import java.util.*;

class Pig {
    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        Random azar = new Random();
        int puntos = 0, puntosPC = 0;
        boolean fin = false;
        while (!fin) {
            int suma = 0, dado, opcion = 1;
            System.out.println("Is your turn");
            do {
                dado = (int) (azar.nextDouble() * 6) + 1;
                System.out.println("The dice is: " + dado);
                if (dado != 1) {
                    suma += dado;
                    System.out.println("Accumulated: " + suma);
                    System.out.println("What you want to do? 1.Roll other time 2.Hold");
                    opcion = teclado.nextInt();
                }
            } while (dado != 1 && opcion != 2);
            if (dado != 1) puntos += suma;
            else System.out.println("You lose the accumulated");

            if (puntos < 100) {
                System.out.println("Is turn of the PC");
                suma = 0;
                do {
                    dado = (int) (azar.nextDouble() * 6) + 1;
                    System.out.println("The dice is: " + dado);
                    if (dado != 1) suma += dado;
                } while (dado != 1 && suma <= 19);
                if (dado != 1) puntosPC += suma;
                else System.out.println("PC lose the accumulated");
            }
            System.out.println("Points of user: " + puntos);
            System.out.println("Points of PC: " + puntosPC);
            fin = puntos >= 100 || puntosPC >= 100;
        }
        if (puntos >= 100) System.out.println("The winner is the user");
        else System.out.println("The winner is the PC");
    }
}
