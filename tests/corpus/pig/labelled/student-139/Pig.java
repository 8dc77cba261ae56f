import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

public class Pig {
    static int sum(ArrayList<Integer> list) {
        if (list.contains(1)) return 0;
        int s = 0;
        for (int x : list) s += x;
        return s;
    }

    public static void main(String[] args) {
        var sc = new Scanner(System.in);
        var rand = new Random();
        int player = 0, opponent = 0;
        String winner = null;
        while (winner == null) {
            var rolls = new ArrayList<Integer>();
            while (true) {
                int r = rand.nextInt(6) + 1;
                rolls.add(r);
                System.out.println("You rolled " + r + ". Turn total = " + sum(rolls));
                if (r == 1) break;
                System.out.print("Hold? (y = hold, n = roll again) ");
                if (sc.next().equalsIgnoreCase("y")) break;
            }
            player += sum(rolls);
            if (player >= 100) {
                winner = "Player";
            } else {
                rolls.clear();
                while (!rolls.contains(1) && sum(rolls) < 20) rolls.add(rand.nextInt(6) + 1);
                opponent += sum(rolls);
                System.out.println("Computer rolled " + rolls + " for " + sum(rolls) + " points");
                if (opponent >= 100) winner = "Computer";
            }
            System.out.println("Player " + player + ", Computer " + opponent);
        }
        System.out.println(winner + " wins the game!");
    }
}
