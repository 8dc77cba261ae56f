// driver
public class GameGrid_Test
{
    public static void main(String args[])
    {
        GameGrid grid = new GameGrid();
        grid.run();
    }
}
