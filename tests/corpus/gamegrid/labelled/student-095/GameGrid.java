import java.security.SecureRandom;
import java.util.Scanner;
public class GameGrid
{
	public void run()
	{
		SecureRandom obj1 = new SecureRandom();
		Scanner obj2 = new Scanner(System.in);
		LinkedList obj3 = new LinkedList();
		int arr[][] = new int[10][10];
		int i, j, flag = 0, cnt = 0;
		int iUserRow = 0, iUserCol = 0;
		for (i = 0; i < 10; i++)
		{
			for (j = 0; j < 10; j++)
			{
				if (obj1.nextInt(100) < 20)
					arr[i][j] = 1;
			}
		}
		arr[0][0] = 0;
		while (flag == 0)
		{
			System.out.println("Kindly enter choice (1-Down 2-Right):");
			int ch = obj2.nextInt();
			if (ch == 1)
			{
				iUserRow++;
				obj3.addHeadNode(iUserRow, iUserCol);
				if (arr[iUserRow][iUserCol] == 1) flag = 1;
				else if (iUserRow == 9) flag = 2;
			}
			else if (ch == 2)
			{
				iUserCol++;
				obj3.addHeadNode(iUserRow, iUserCol);
				if (arr[iUserRow][iUserCol] == 1) flag = 1;
				else if (iUserRow == 9) flag = 2;
			}
			else
				System.out.println("Wrong choice");
		}
		if (flag == 1) System.out.println("You are failed");
		else System.out.println("You are winner");
		while (obj3.headNode.nextNode != null)
		{
			Node t = obj3.removeHeadNode();
			arr[t.xPosition][t.yPosition] = 3;
			cnt++;
		}
		System.out.println("The matrix is:");
		for (i = 0; i < 10; i++)
		{
			for (j = 0; j < 10; j++)
			{
				if (i == iUserRow && j == iUserCol) System.out.print("X ");
				else System.out.print(arr[i][j] + " ");
			}
			System.out.println();
		}
		System.out.println("No. of moves=" + cnt);
	}
}
class Node
{
	int xPosition, yPosition;
	Node nextNode;
}
class LinkedList
{
	Node headNode;
	void addHeadNode(int x, int y)
	{
		Node ptr = new Node();
		ptr.xPosition = x; ptr.yPosition = y; ptr.nextNode = headNode;
		headNode = ptr;
	}
	Node removeHeadNode()
	{
		Node ptr = headNode;
		headNode = ptr.nextNode;
		return ptr;
	}
}
