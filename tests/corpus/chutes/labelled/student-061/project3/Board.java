import java.io.File;

public class Board {
	final int SIZE = 20;
	String[] positions = {"","","","","","","","","","","","","","","","","","","","",""};
	int[] configuration = new int[21];
	int p1 = 0;
	int p2 = 0;
	File file;

	public Board(String fileName) {
		file = new File(fileName);
		// numbers from the file
		configuration[5] = 12;
		configuration[17] = 10;
		configuration[14] = 19;
		configuration[18] = 7;
		positions[0] = "P,C";
	}

	public int getBoardSize() { return SIZE; }
	public int getPlayerPosition() { return p1; }
	public int getComputerPosition() { return p2; }

	public void printBoard() {
		System.out.println("0:"+positions[0]);
		System.out.println("1:"+positions[1]+"\t2:"+positions[2]+"\t3:"+positions[3]+"\t4:"+positions[4]+"\t5:"+positions[5]);
		System.out.println("6:"+positions[6]+"\t7:"+positions[7]+"\t8:"+positions[8]+"\t9:"+positions[9]+"\t10:"+positions[10]);
		System.out.println("11:"+positions[11]+"\t12:"+positions[12]+"\t13:"+positions[13]+"\t14:"+positions[14]+"\t15:"+positions[15]);
		System.out.println("16:"+positions[16]+"\t17:"+positions[17]+"\t18:"+positions[18]+"\t19:"+positions[19]+"\t20:"+positions[20]);
	}

	public void setPlayerPosition(int dice) {
		positions[p1] = "";
		p1 = p1 + dice;
		if (p1 >= 20) {
			System.out.println("Player 1 Wins");
			System.exit(0);
		}
		if (p1 == 5) {
			System.out.println("Player 1 Ladder! Go to 12");
			p1 = configuration[5];
		}
		if (p1 == 14) {
			System.out.println("Player 1 Ladder! Go to 19");
			p1 = configuration[14];
		}
		if (p1 == 17) {
			System.out.println("Player 1 Chute! Go to 10");
			p1 = configuration[17];
		}
		if (p1 == 18) {
			System.out.println("Player 1 Chute! Go to 7");
			p1 = configuration[18];
		}
		positions[p1] = "P";
		positions[p2] = "C";
		if (p1 == p2) { positions[p1] = "P,C"; }
	}

	public void setComputerPosition(int dice) {
		positions[p2] = "";
		p2 = p2 + dice;
		if (p2 >= 20) {
			System.out.println("Computer Wins");
			System.exit(0);
		}
		if (p2 == 5) {
			System.out.println("Computer Ladder! Go to 12");
			p2 = configuration[5];
		}
		if (p2 == 14) {
			System.out.println("Computer Ladder! Go to 19");
			p2 = configuration[14];
		}
		if (p2 == 17) {
			System.out.println("Computer Chute! Go to 10");
			p2 = configuration[17];
		}
		if (p2 == 18) {
			System.out.println("Computer Chute! Go to 7");
			p2 = configuration[18];
		}
		positions[p1] = "P";
		positions[p2] = "C";
		if (p1 == p2) { positions[p1] = "P,C"; }
	}
}
