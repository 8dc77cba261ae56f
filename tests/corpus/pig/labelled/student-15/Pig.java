import java.util.Scanner;

public class Pig {
	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		int pScore=0, cScore=0;
		while(true) {
			int pTurn=0, cTurn=0;
			System.out.println("*** YOUR TURN ***");
			while(true) {
				int dice=(int)Math.floor(Math.random()*6)+1;
				System.out.println("Dice = "+dice);
				if(dice==1) { pTurn=0; System.out.println("Bust!"); break; }
				pTurn+=dice;
				System.out.println("1. Roll\n2. Hold");
				if(input.nextInt()==2) break;
			}
			pScore+=pTurn;
			System.out.println("Player total = "+pScore);
			if(pScore>=100) { System.out.println("PLAYER WINS!!"); break; }
			System.out.println("*** COMPUTER TURN ***");
			while(cTurn<20) {
				int dice=(int)Math.floor(Math.random()*6)+1;
				System.out.println("Dice = "+dice);
				if(dice==1) { System.out.println("Bust!"); break; }
				cTurn+=dice;
			}
			cScore+=cTurn;
			System.out.println("Computer total = "+cScore);
			if(cScore>=100) { System.out.println("COMPUTER WINS!!"); break; }
		}
		input.close();
	}
}
