import java.util.Scanner;

public class Pig {
    static Scanner teclado = new Scanner(System.in);

    static int dado() {
        return (int) (Math.random() * 6) + 1;
    }

    public static void main(String[] args) {
        int jugador = 0, maquina = 0;
        while (jugador < 100 && maquina < 100) {
            int suma = 0;
            boolean seguir = true;
            System.out.println("Tu turno");
            while (seguir) {
                int d = dado();
                System.out.println("Sacaste un " + d);
                if (d == 1) {
                    suma = 0;
                    seguir = false;
                } else {
                    suma += d;
                    System.out.print("Llevas " + suma + ". Tirar otra vez? (s/n): ");
                    seguir = teclado.next().equalsIgnoreCase("s");
                }
            }
            jugador += suma;
            if (jugador < 100) {
                System.out.println("Turno de la computadora");
                suma = 0;
                seguir = true;
                while (seguir) {
                    int d = dado();
                    System.out.println("La computadora saca un " + d);
                    suma = (d == 1) ? 0 : suma + d;
                    seguir = d != 1 && suma < 20;
                }
                maquina += suma;
            }
            System.out.println("Jugador: " + jugador + " - Computadora: " + maquina);
        }
        if (jugador >= 100) System.out.println("Ganaste!");
        else System.out.println("Gana la computadora.");
    }
}
