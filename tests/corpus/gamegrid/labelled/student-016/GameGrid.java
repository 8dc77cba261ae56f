import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        int[][] matriz = new int[10][10];
        SecureRandom sorteio = new SecureRandom();
        for (int l = 0; l < 10; l++) {
            for (int c = 0; c < 10; c++) {
                // two coins, both must be heads
                boolean um = sorteio.nextBoolean();
                boolean dois = sorteio.nextBoolean();
                matriz[l][c] = um && dois ? 1 : 0;
            }
        }
        matriz[0][0] = 0;

        Scanner entrada = new Scanner(System.in);
        LinkedList lista = new LinkedList();
        int linha = 0, coluna = 0, jogadas = 0;
        boolean acabou = false;

        while (!acabou) {
            System.out.println("--- Turn " + (jogadas + 1) + " ---");
            System.out.println("[b] baixo / down      [d] direita / right");
            String op = entrada.next();
            switch (op) {
                case "b": linha++; break;
                case "d": coluna++; break;
                default: continue;
            }
            jogadas++;
            lista.addHeadNode(linha, coluna);

            if (matriz[linha][coluna] == 1) {
                System.out.println("Parede! You lose :(");
                acabou = true;
            }
            if (linha == 9 || coluna == 9) {
                System.out.println("Parabens! You win :)");
                acabou = true;
            }
        }

        while (lista.headNode != null) {
            Node atual = lista.removeHeadNode();
            if (atual != null) { // was giving NullPointer without this
                matriz[atual.xPosition][atual.yPosition] = 5;
            }
        }

        for (int l = 0; l < 10; l++) {
            for (int c = 0; c < 10; c++) {
                System.out.print(l == linha && c == coluna ? "|X" : "|" + matriz[l][c]);
            }
            System.out.println("|");
        }
        System.out.println("Total of moves: " + jogadas);
    }
}
