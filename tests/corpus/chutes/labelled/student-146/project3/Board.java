import java.util.Scanner;
import java.io.File;
import java.io.FileNotFoundException;

public class Board
{
    private final int LENGTH = 20;
    private String positions[];
    private int configuration[];
    private int me;
    private int comp;

    public Board(String configFile) throws FileNotFoundException
    {
        positions = new String[LENGTH];
        configuration = new int[LENGTH];
        for(int i=0; i<LENGTH; i++)
        {
            positions[i] = "";
            configuration[i] = -1;
        }
        positions[0] = "P,C";
        Scanner sc = new Scanner(new File(configFile));
        sc.useDelimiter("[,\\s]+");
        while(sc.hasNextInt())
        {
            int from = sc.nextInt();
            configuration[from] = sc.nextInt();
        }
    }
    public int getBoardSize(){return LENGTH;}
    public int getPlayerPosition(){return me;}
    public int getComputerPosition(){return comp;}

    public void setPlayerPosition(int dice)
    {
        positions[me] = (me == comp) ? "C" : "";
        me += dice;
        if(me > LENGTH-1)
        {
            System.out.println("Game over. Player is victorious!!");
            System.exit(0);
        }
        if(configuration[me] != -1)
        {
            if(configuration[me] < me)
                System.out.println("Player slid down a chute :(");
            else
                System.out.println("Player climbed a ladder :)");
            me = configuration[me];
        }
        positions[me] = (me == comp) ? "P,C" : "P";
    }
    public void setComputerPosition(int dice)
    {
        positions[comp] = (me == comp) ? "P" : "";
        comp += dice;
        if(comp > LENGTH-1)
        {
            System.out.println("Game over. Computer is victorious!!");
            System.exit(0);
        }
        if(configuration[comp] != -1)
        {
            if(configuration[comp] < comp)
                System.out.println("Computer slid down a chute :)");
            else
                System.out.println("Computer climbed a ladder :(");
            comp = configuration[comp];
        }
        positions[comp] = (me == comp) ? "P,C" : "C";
    }
    public void printBoard()
    {
        System.out.println(java.util.Arrays.toString(positions));
    }
}
