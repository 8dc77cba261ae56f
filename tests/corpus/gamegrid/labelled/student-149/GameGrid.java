import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid
{
    public void run()
    {
        SecureRandom azar = new SecureRandom();
        Scanner teclado = new Scanner(System.in);
        int[][] tablero = new int[10][10];
        for (int f = 0; f < 10; f++)
        {
            for (int c = 0; c < 10; c++)
            {
                if (f == 0 && c == 0) continue; // start stays free
                tablero[f][c] = azar.nextInt(4) < 1 ? 1 : 0;
            }
        }
        LinkedList lista = new LinkedList();
        int fila = 0, columna = 0;
        boolean fin = false;
        while (!fin)
        {
            System.out.print("Write B for go to bottom, R for go to right: ");
            String letra = teclado.next();
            if (letra.equalsIgnoreCase("B")) fila++;
            else if (letra.equalsIgnoreCase("R")) columna++;
            else continue;
            lista.addHeadNode(fila, columna);
            if (tablero[fila][columna] == 1)
            {
                System.out.println("You loose, there is a wall");
                fin = true;
            }
            else if (fila == 9 || columna == 9)
            {
                System.out.println("Congratulation, you arrive to the end");
                fin = true;
            }
        }
        int total = 0;
        while (!lista.isEmpty())
        {
            Node n = lista.removeHeadNode();
            tablero[n.getX()][n.getY()] = 7;
            total++;
        }
        for (int f = 0; f < 10; f++)
        {
            for (int c = 0; c < 10; c++)
                System.out.print((f == fila && c == columna ? "X" : tablero[f][c]) + " | ");
            System.out.println();
        }
        System.out.println("Quantity of movements: " + total);
    }
}
