import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("What is your name? ");
        Player user = new Player(in.nextLine());
        Player comp = new Player("Computer");
        Die die = new Die();
        Player current = user;
        while (true) {
            System.out.println("--- " + current.getName() + "'s turn ---");
            int total = 0;
            boolean again = true;
            while (again) {
                die.roll();
                System.out.println(current.getName() + " rolled " + die.getFace());
                if (die.getFace() == 1) {
                    total = 0;
                    break;
                }
                total += die.getFace();
                if (current == comp) {
                    again = total < 20;
                } else {
                    String s;
                    do {
                        System.out.print("Turn total " + total + ". Type roll or hold: ");
                        s = in.nextLine().trim().toLowerCase();
                    } while (!s.equals("roll") && !s.equals("hold"));
                    again = s.equals("roll");
                }
            }
            current.bank(total);
            System.out.println(user + ", " + comp + ".");
            if (current.getScore() >= 100) break;
            current = (current == user) ? comp : user;
        }
        System.out.println("The winner is " + current.getName() + "!");
    }
}
