import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    int[][] tablero = new int[10][10];
    Scanner teclado = new Scanner(System.in);
    LinkedList camino = new LinkedList();

    public void run() {
        Random azar = new Random();
        for (int f = 0; f < 10; f++) {
            for (int c = 0; c < 10; c++) {
                if (f == 0 && c == 0) continue; // la salida queda libre
                tablero[f][c] = azar.nextInt(5) == 4 ? 1 : 0;
            }
        }
        System.out.println("=== LABERINTO ===");
        boolean gano = turno(0, 0);
        int total = pintar(true);
        for (int[] fila : tablero) {
            System.out.println(Arrays.toString(fila));
        }
        if (gano) {
            System.out.println("Felicidades, ganaste!");
        } else {
            System.out.println("Chocaste con un muro. Perdiste!");
        }
        System.out.println("Movimientos: " + total);
    }

    // se llama a si mismo hasta que termina el juego
    boolean turno(int f, int c) {
        if (tablero[f][c] == 1) return false;
        if (f == 9 || c == 9) return true;
        System.out.print("Abajo (a) o derecha (d)? ");
        String r = teclado.nextLine().trim().toLowerCase();
        if (r.equals("a") || r.equals("abajo")) {
            camino.addHeadNode(c, f + 1);
            return turno(f + 1, c);
        }
        if (r.equals("d") || r.equals("derecha")) {
            camino.addHeadNode(c + 1, f);
            return turno(f, c + 1);
        }
        System.out.println("Opcion no valida");
        return turno(f, c);
    }

    int pintar(boolean primero) {
        if (camino.vacia()) return 0;
        Node n = camino.removeHeadNode();
        if (primero) tablero[n.getY()][n.getX()] = 8;
        else tablero[n.getY()][n.getX()] = 3;
        return 1 + pintar(false);
    }
}
