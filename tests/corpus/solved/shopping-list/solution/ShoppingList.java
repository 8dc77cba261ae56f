import java.util.ArrayList;
import java.util.Scanner;

public class ShoppingList {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        ArrayList<String> items = new ArrayList<>();
        int choice = 0;
        while (choice != 4) {
            System.out.println("1) Add  2) Remove  3) Show  4) Quit");
            System.out.print("Choice: ");
            choice = Integer.parseInt(in.nextLine().trim());
            if (choice == 1) {
                System.out.print("Item to add: ");
                items.add(in.nextLine());
            } else if (choice == 2) {
                System.out.print("Item to remove: ");
                if (!items.remove(in.nextLine())) {
                    System.out.println("That item is not on the list.");
                }
            } else if (choice == 3) {
                if (items.isEmpty()) {
                    System.out.println("The list is empty.");
                }
                for (String item : items) {
                    System.out.println("- " + item);
                }
            }
        }
        System.out.println("Goodbye.");
    }
}
