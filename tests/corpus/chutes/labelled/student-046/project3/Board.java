import java.io.File;
import java.util.Scanner;

public class Board {

  private static final int TAM = 100;
  private String[] casas = new String[TAM + 1];
  private int[] atalhos = new int[TAM + 1];
  private int posJ = 0;
  private int posC = 0;

  public Board(String arquivo) {
    try {
      Scanner leitor = new Scanner(new File(arquivo));
      while (leitor.hasNext()) {
        String[] n = leitor.next().split(",");
        atalhos[Integer.parseInt(n[0])] = Integer.parseInt(n[1]);
      }
    } catch (Exception erro) {
      System.out.println("Erro: " + erro.getMessage());
    }
  }

  public int getBoardSize() { return TAM; }
  public int getPlayerPosition() { return posJ; }
  public int getComputerPosition() { return posC; }

  public void setPlayerPosition(int dice) {
    posJ += dice;
    if (posJ >= TAM) fim("Player");
    verifica(posJ, "Player");
  }

  public void setComputerPosition(int dice) {
    posC += dice;
    if (posC >= TAM) fim("Computer");
    if (atalhos[posC] != 0) {
      verifica(posC, "Computer");
      posC = atalhos[posC];
    }
  }

  // muda a posicao se tiver escada ou escorregador
  private void verifica(int pos, String quem) {
    if (atalhos[pos] == 0) return;
    boolean sobe = atalhos[pos] > pos;
    pos = atalhos[pos];
    System.out.println("Opa! " + quem + (sobe ? " got a ladder" : " got a chute") + " and goes to house " + pos);
  }

  private void fim(String quem) {
    System.out.println("FIM DE JOGO - " + quem + " is the winner");
    System.exit(0);
  }

  public void printBoard() {
    for (int i = 0; i < TAM; i++) {
      casas[i] = "";
      if (posJ == i) casas[i] += "P";
      if (posC == i) casas[i] += casas[i].isEmpty() ? "C" : ",C";
      System.out.print("[" + (i < 10 ? "0" : "") + i + (atalhos[i] != 0 ? ">" + atalhos[i] : "") + "]" + casas[i] + "\t");
      if (i % 10 == 9) System.out.println();
    }
  }
}
