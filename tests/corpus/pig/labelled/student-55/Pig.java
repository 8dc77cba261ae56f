import java.util.Scanner;

public class Pig {
    static int score, cScore, turnTotal, cTurnTotal;

    public static void main(String args[]) {
        Scanner key = new Scanner(System.in);
        System.out.println("PIG DICE GAME");
        while (score < 100 && cScore < 100) {
            boolean myTurn = true;
            while (myTurn == true) {
                int roll = (int) Math.ceil(Math.random() * 6);
                System.out.println("You rolled a " + roll);
                if (roll == 1) {
                    turnTotal = 0;
                    myTurn = false;
                    System.out.println("Too bad!");
                } else {
                    turnTotal += roll;
                    System.out.println("Turn total = " + turnTotal + ". Type 1 to roll again or 0 to hold");
                    int pick = key.nextInt();
                    if (pick == 0) {
                        score += turnTotal;
                        myTurn = false;
                    }
                }
            }
            cTurnTotal = 0;
            while (myTurn == false && score < 100) {
                int roll = (int) Math.ceil(Math.random() * 6);
                System.out.println("Computer rolled a " + roll);
                if (roll == 1) {
                    myTurn = true;
                } else {
                    cTurnTotal += roll;
                    if (cTurnTotal >= 20) {
                        System.out.println("Computer holds");
                        cScore += cTurnTotal;
                        myTurn = true;
                    }
                }
            }
            System.out.println("Your total = " + score + "\tComputer total = " + cScore);
        }
        if (score >= 100) System.out.println("YOU WIN!!!");
        if (cScore >= 100) System.out.println("YOU LOSE!!!");
    }
}
