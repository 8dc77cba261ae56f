import java.util.Scanner;

public class Lab4 {
    static Scanner input = new Scanner(System.in);

    public static boolean playRound() {
        System.out.print("rock, paper or scissors? ");
        String you = input.next();
        int num = (int) (Math.random() * 3);
        String computer = num == 0 ? "rock" : num == 1 ? "paper" : "scissors";
        System.out.print("The computer is " + computer + ". You are " + you + ". ");
        if (you.equals(computer)) {
            System.out.println("It is a draw");
            return true;
        }
        if (you.equals("rock") && num == 2 || you.equals("paper") && num == 0 || you.equals("scissors") && num == 1)
            System.out.println("You won");
        else
            System.out.println("You lost");
        return false;
    }

    public static void main(String[] args) {
        boolean draw = playRound();
        if (draw) {
            playRound();
        }
        System.out.println("Game over");
    }
}
