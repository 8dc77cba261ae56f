import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    private final int TAM = 10;
    private int[][] tablero = new int[TAM][TAM];
    private int fila = 0;
    private int columna = 0;

    public void run() {
        llenar();
        Scanner teclado = new Scanner(System.in);
        LinkedList camino = new LinkedList();
        boolean fin = false;

        System.out.println("¡Bienvenido al laberinto!");
        while (!fin) {
            System.out.print("¿Hacia dónde? (a = abajo, d = derecha): ");
            char letra = teclado.next().toLowerCase().charAt(0);
            if (letra != 'a' && letra != 'd') {
                System.out.println("Opción no válida");
            } else {
                if (letra == 'a') {
                    fila++;
                } else {
                    columna++;
                }
                camino.addHeadNode(fila, columna);
                if (tablero[fila][columna] == 1) {
                    System.out.println("Chocaste con una pared. ¡Perdiste!");
                    fin = true;
                } else if (fila == TAM - 1 || columna == TAM - 1) {
                    System.out.println("¡Felicidades, ganaste!");
                    fin = true;
                }
            }
        }

        int movimientos = 0;
        while (!camino.estaVacia()) {
            Node paso = camino.removeHeadNode();
            tablero[paso.getxPosition()][paso.getyPosition()] = 3;
            movimientos++;
        }
        mostrar();
        System.out.println("Movimientos: " + movimientos);
    }

    // 20% de paredes
    private void llenar() {
        Random azar = new Random();
        for (int f = 0; f < TAM; f++) {
            for (int c = 0; c < TAM; c++) {
                if (azar.nextDouble() < 0.2) {
                    tablero[f][c] = 1;
                }
            }
        }
        tablero[0][0] = 0;
    }

    private void mostrar() {
        String raya = "+---".repeat(TAM) + "+";
        for (int f = 0; f < TAM; f++) {
            System.out.println(raya);
            for (int c = 0; c < TAM; c++) {
                System.out.print("| " + (f == fila && c == columna ? "J" : "" + tablero[f][c]) + " ");
            }
            System.out.println("|");
        }
        System.out.println(raya);
    }
}
