import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid
{
    int[][] m_aiGrid = new int[10][10];
    int m_iRow, m_iCol;
    LinkedList m_oList = new LinkedList();

    public void run()
    {
        CreateGrid();
        Scanner oSc = new Scanner(System.in);
        boolean bQuit = false;
        System.out.println("+----------------------------+");
        System.out.println("| Can you WIN the Grid Game? |");
        System.out.println("+----------------------------+");
        while (!bQuit)
        {
            System.out.print("(R)ight / (D)own --> ");
            char cDir = Character.toUpperCase(oSc.next().charAt(0));
            if (cDir == 'R') m_iCol++;
            else if (cDir == 'D') m_iRow++;
            else continue;
            m_oList.addHeadNode(m_iRow, m_iCol);

            if (m_aiGrid[m_iRow][m_iCol] == 1)
            {
                // TODO message
                bQuit = true;
            }
            else if (m_iRow == 9 || m_iCol == 9)
            {
                System.out.println("You are the champion, you won!");
                bQuit = true;
            }
        }
        int iN = 0;
        while (m_oList.headNode != null)
        {
            Node oN = m_oList.removeHeadNode();
            m_aiGrid[oN.xPosition][oN.yPosition] = 1; // 1 = been here
            iN++;
        }
        PrintGrid();
        System.out.println("# of moves: " + iN);
    }

    void CreateGrid()
    {
        SecureRandom oSr = new SecureRandom();
        for (int i = 0; i < 10; i++)
            for (int j = 0; j < 10; j++)
                m_aiGrid[i][j] = oSr.nextInt(100) < 33 ? 1 : 0;
        m_aiGrid[1][1] = 0; // first square
    }

    void PrintGrid()
    {
        for (int i = 0; i < 10; i++)
        {
            for (int j = 0; j < 10; j++)
                System.out.print(i == m_iRow && j == m_iCol ? "<X>" : "<" + m_aiGrid[i][j] + ">");
            System.out.println();
        }
    }
}
