import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] names = {"ROCK", "PAPER", "SCISSORS"};
        System.out.println("#############################");
        System.out.println("#  ROCK - PAPER - SCISSORS  #");
        System.out.println("#############################");
        int round = 1;
        while (true) {
            System.out.println("-- Round " + round + " --");
            System.out.print("Shoot: ");
            String s = in.next().toUpperCase();
            int p = 0;
            for (int i = 0; i < 3; i++) if (names[i].equals(s)) p = i;
            int c = (int) (Math.random() * 3);
            System.out.println("PLAYER: " + names[p] + "  vs  CPU: " + names[c]);
            if (p == c) {
                System.out.println("DRAW");
                round++;
                continue;
            }
            System.out.println("Winner: " + ((p + 2) % 3 == c ? "PLAYER" : "CPU"));
            break;
        }
    }
}
