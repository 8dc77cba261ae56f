public class GameGrid_Test
{
    public static void main(String[] args)
    {
        GameGrid oTest = new GameGrid();
        oTest.run();
    }
}
