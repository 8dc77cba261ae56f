public class GameGrid_Test
{
    public static void main(String[] args)
    {
        GameGrid g = new GameGrid();
        g.run();
    }
}
