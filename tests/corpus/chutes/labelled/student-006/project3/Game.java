public class Game
{
   public static void main(String[] args) throws Exception
   {
      Board board = new Board("configuration.txt");
      int player = 0;
      int computer = 0;

      while (player < board.getBoardSize() && computer < board.getBoardSize())
      {
         int dice1 = (int) Math.ceil(Math.random() * 6);
         int dice2 = (int) Math.ceil(Math.random() * 6);
         System.out.println("Result of rolling the dice for the player: " + dice1);
         System.out.println("Result of rolling the dice for the computer: " + dice2);
         board.setPlayerPosition(dice1);
         board.setComputerPosition(dice2);
         player = board.getPlayerPosition();
         computer = board.getComputerPosition();
         System.out.println("Updated position of the player: " + player);
         System.out.println("Updated position of the computer: " + computer);
         board.printBoard();
      }
   }
}
