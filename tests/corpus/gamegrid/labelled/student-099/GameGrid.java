import java.security.SecureRandom;
import java.util.Scanner;
public class GameGrid {
  public void run() {
    Scanner ler = new Scanner(System.in);
    SecureRandom sorteio = new SecureRandom();
    int[][] matriz = new int[10][10];
    for (int i = 0; i < 10; i++) {
      for (int j = 0; j < 10; j++) {
        if (sorteio.nextInt(100) < 26) { matriz[i][j] = 1; }
      }
    }
    matriz[0][0] = 0;
    int iUserRow = 0, iUserCol = 0;
    boolean sair = false;
    LinkedList jogadas = new LinkedList();
    while (sair == false) {
      int x = 0;
      int y = 0;
      System.out.println("---MENU---\n[1] right\n[2] down");
      int opcao = Integer.parseInt(ler.nextLine());
      if (opcao == 1) { y = 1; }
      if (opcao == 2) { x = 1; }
      iUserRow = iUserRow + x;
      iUserCol = iUserCol + y;
      jogadas.addHeadNode(x, y);
      if (matriz[iUserRow][iUserCol] != 0) {
        System.out.println("You losed, have a wall here");
        sair = true;
      } else {
        if (iUserRow == 9) { System.out.println("Parabens, you win"); sair = true; }
        if (iUserCol == 9) { System.out.println("Parabens, you win"); sair = true; }
      }
    }
    int qtd = 0;
    do {
      Node no = jogadas.removeHeadNode();
      matriz[no.xPosition][no.yPosition] = 4;
      qtd += 1;
    } while (jogadas.headNode != null);
    for (int i = 0; i < 10; i++) {
      System.out.print("Row " + (i + 1) + ": ");
      for (int j = 0; j < 10; j++) {
        if (i == iUserRow && j == iUserCol) { System.out.print("# "); }
        else { System.out.print(matriz[i][j] + " "); }
      }
      System.out.println();
    }
    System.out.println("Total of moves: " + qtd);
  }
}
