import java.util.Random;
import java.util.Scanner;

public class RockPaper {
    static int toNumber(String m) {
        if (m.equals("rock")) return 0;
        if (m.equals("paper")) return 1;
        return 2;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        String[] words = {"rock", "paper", "scissors"};
        int me, pc;
        do {
            System.out.print("Your move: ");
            me = toNumber(s.next());
            pc = r.nextInt(3);
            System.out.println("The computer chose " + words[pc] + ".");
            if (me == pc) System.out.println("It's a tie.");
        } while (me == pc);
        if ((me + 1) % 3 == pc) System.out.println("You win.");
        else System.out.println("You lose.");
    }
}
