import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    int[][] matriz = new int[10][10];
    int linha = 0;
    int coluna = 0;

    public void run() {
        Random sorteio = new Random();
        Scanner entrada = new Scanner(System.in);
        LinkedList lista = new LinkedList();
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (sorteio.nextFloat() < 0.2f) {
                    matriz[i][j] = 1;
                }
            }
        }
        matriz[0][0] = 0;

        while (!chegou()) {
            System.out.println("Digit 'b' for go down or 'd' for go right:");
            String op = entrada.next();
            if (op.equals("b")) {
                linha++;
            } else if (op.equals("d")) {
                coluna++;
            } else {
                System.out.println("Option invalid");
                continue;
            }
            lista.addHeadNode(linha, coluna);
            verificaParede();
        }
        System.out.println("Parabens, you win the game!!");

        int jogadas = 0;
        while (lista.headNode != null) {
            Node no = lista.removeHeadNode();
            matriz[no.xPosition][no.yPosition] = 4;
            jogadas++;
        }
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (i == linha && j == coluna) {
                    System.out.print("(X)");
                } else {
                    System.out.print("(" + matriz[i][j] + ")");
                }
            }
            System.out.println();
        }
        System.out.println("Quantity of moves: " + jogadas);
    }

    boolean chegou() {
        return linha == 9 || coluna == 9;
    }

    void verificaParede() {
        if (matriz[linha][coluna] == 1) {
            System.out.println("Have a wall here, you lose!!");
            System.exit(0); // sai do loop
        }
    }
}
