import java.util.Random;

public class Game {
  public static void main(String[] args) {
    Board tabuleiro = new Board("atalhos.txt");
    Random sorteio = new Random();
    for (int vez = 0; ; vez++) {
      int dado = sorteio.nextInt(6) + 1;
      if (vez % 2 == 0) {
        System.out.println("Player took " + dado + " in the dice");
        tabuleiro.setPlayerPosition(dado);
      } else {
        System.out.println("Computer took " + dado + " in the dice");
        tabuleiro.setComputerPosition(dado);
        System.out.println("Player: house " + tabuleiro.getPlayerPosition() + " x Computer: house " + tabuleiro.getComputerPosition());
        tabuleiro.printBoard();
      }
    }
  }
}
