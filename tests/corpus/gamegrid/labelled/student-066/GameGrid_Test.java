public class GameGrid_Test
{
    public static void main(String[] args)
    {
        GameGrid theGame = new GameGrid();
        theGame.run();
        System.exit(0);
    }
}
