import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int player = 0;
        int computer = 0;
        System.out.println("Game of Pig");
        while (player < 100 && computer < 100) {
            player = playerTurn(in, player);
            if (player < 100) computer = computerTurn(computer);
            System.out.println("Player = " + player + ", Computer = " + computer);
        }
        String w = "Computer";
        if (player >= 100) w = "Player";
        System.out.println(w + " won!");
    }

    // returns the new score
    public static int playerTurn(Scanner in, int start) {
        int total = start;
        while (true) {
            int die = (int) (Math.random() * 6) + 1;
            System.out.println("Player die: " + die);
            if (die == 1) return start;
            total += die;
            System.out.print("Type h to hold, anything else to roll: ");
            if (in.nextLine().equals("h")) return total;
        }
    }

    // returns the new score
    public static int computerTurn(int start) {
        int total = start;
        while (true) {
            int die = (int) (Math.random() * 6) + 1;
            System.out.println("Computer die: " + die);
            if (die == 1) return start;
            total += die;
            if (total >= 20) {
                System.out.println("Computer holds");
                return total;
            }
        }
    }
}
