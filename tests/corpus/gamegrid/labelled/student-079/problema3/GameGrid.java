package problema3;
import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        Scanner teclado = new Scanner(System.in);
        Random azar = new Random();
        int tablero[][] = new int[10][10];
        int fila, col;
        for (fila = 0; fila < 10; fila++)
            for (col = 0; col < 10; col++)
                tablero[fila][col] = azar.nextInt(10) < 3 ? 1 : 0;
        fila = 0; col = 0;
        tablero[fila][col] = 0;
        LinkedList lista = new LinkedList();
        int estado = 0; // 0 jugando 1 gana 2 pierde
        while (estado == 0) {
            System.out.print("Abajo/down (a) o derecha/right (d)? ");
            char op = teclado.next().toLowerCase().charAt(0);
            // miro antes de mover
            switch (op) {
                case 'a':
                    if (tablero[fila + 1][col] == 1) { estado = 2; break; }
                    fila++;
                    lista.addHeadNode(col, fila);
                    if (fila == 9) estado = 1;
                    break;
                case 'd':
                    if (tablero[fila][col + 1] == 1) { estado = 2; break; }
                    col++;
                    lista.addHeadNode(col, fila);
                    if (col == 9) estado = 1;
                    break;
                default:
                    System.out.println("opcion no valida");
            }
        }
        if (estado == 1) System.out.println("Felicidades, ganaste!");
        if (estado == 2) System.out.println("Chocaste con un muro, perdiste");
        int cont = 0;
        Node n = lista.removeHeadNode();
        while (n != null) {
            tablero[n.getY()][n.getX()] = 7;
            cont++;
            n = lista.removeHeadNode();
        }
        System.out.println("Movimientos: " + cont);
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (i == fila && j == col) System.out.print("[J]");
                else System.out.print("[" + tablero[i][j] + "]");
            }
            System.out.println();
        }
    }
}
