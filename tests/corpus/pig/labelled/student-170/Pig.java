import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner scnr = new Scanner(System.in);
        System.out.print("What is your name? ");
        Player user = new Player(scnr.nextLine());
        Player comp = new Player("Computer");
        Player winner = null;

        while (winner == null) {
            while (user.roll()) {
                System.out.print("You have " + user.getTurnTotal() + " this turn. Roll or hold (r/h)? ");
                if (scnr.nextLine().equalsIgnoreCase("h")) {
                    user.hold();
                    break;
                }
            }
            if (user.getScore() >= 100) {
                winner = user;
            } else {
                while (comp.roll()) {
                    if (comp.getTurnTotal() >= 20) {
                        comp.hold();
                        break;
                    }
                }
                if (comp.getScore() >= 100) winner = comp;
            }
            System.out.println(user);
            System.out.println(comp);
        }
        System.out.println(winner.getName() + " is the champion!");
    }
}
