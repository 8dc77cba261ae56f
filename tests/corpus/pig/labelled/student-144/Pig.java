import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        int puntos = 0, puntosPC = 0;
        while (puntos < 100 && puntosPC < 100) {
            System.out.println("Is your turn. Press Enter for throw the dice.");
            teclado.nextLine();
            int suma = 0;
            boolean seguir = true;
            while (seguir) {
                int dado = (int) (Math.random() * 6) + 1;
                System.out.println("The dice is " + dado);
                if (dado == 1) {
                    System.out.println("Bad luck, you lose the points of this turn");
                    suma = 0;
                    seguir = false;
                } else {
                    suma += dado;
                    System.out.println("Accumulated: " + suma + ". Do you want throw again? (y/n)");
                    seguir = teclado.nextLine().equalsIgnoreCase("y");
                }
            }
            puntos += suma;
            if (puntos < 100) {
                System.out.println("Is turn of the PC.");
                suma = 0;
                int dado = 0;
                while (dado != 1 && suma < 20) {
                    dado = (int) (Math.random() * 6) + 1;
                    System.out.println("The dice is " + dado);
                    suma = dado == 1 ? 0 : suma + dado;
                }
                puntosPC += suma;
            }
            System.out.println("Points of player: " + puntos);
            System.out.println("Points of PC: " + puntosPC);
        }
        if (puntos >= 100) System.out.println("The player has won, congratulations!");
        else System.out.println("The PC has won.");
    }
}
