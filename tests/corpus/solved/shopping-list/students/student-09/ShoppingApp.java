import java.util.ArrayList;
import java.util.Scanner;

class Basket {
    private ArrayList<String> things = new ArrayList<>();
    void add(String t) { things.add(t); }
    boolean remove(String t) { return things.remove(t); }
    public String toString() {
        if (things.isEmpty()) return "Your basket is empty!";
        String out = "Your basket:";
        for (String t : things) out += "\n  [ ] " + t;
        return out;
    }
}

public class ShoppingApp {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Basket b = new Basket();
        System.out.println("Welcome to ShopBuddy :)");
        int c;
        do {
            System.out.println("\nWhat next? 1. Add  2. Remove  3. Show  4. Quit");
            c = Integer.parseInt(sc.nextLine());
            if (c == 1) {
                System.out.println("What do you need to buy?");
                b.add(sc.nextLine());
                System.out.println(b);
            } else if (c == 2) {
                System.out.println("What should I cross off?");
                String t = sc.nextLine();
                if (b.remove(t)) System.out.println(b);
                else System.out.println("Hmm, I can't see \"" + t + "\" in there.");
            } else if (c == 3) {
                System.out.println(b);
            }
        } while (c != 4);
        System.out.println("Happy shopping!");
    }
}
