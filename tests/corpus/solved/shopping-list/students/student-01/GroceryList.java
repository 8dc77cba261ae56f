import java.util.ArrayList;
import java.util.Scanner;

public class GroceryList {
    private static Scanner scanner = new Scanner(System.in);
    private static ArrayList<String> groceries = new ArrayList<String>();

    public static void main(String[] args) {
        boolean quit = false;
        while (!quit) {
            System.out.println("\nPress ");
            System.out.println("\t 1 - To add an item.\n\t 2 - To remove an item.\n\t 3 - To print the list.\n\t 4 - To quit.");
            System.out.println("Enter your choice: ");
            int choice = scanner.nextInt();
            scanner.nextLine();
            switch (choice) {
                case 1: addItem(); break;
                case 2: removeItem(); break;
                case 3: printList(); break;
                case 4: quit = true; break;
            }
        }
    }

    static void addItem() {
        System.out.print("Please enter the grocery item: ");
        String item = scanner.nextLine();
        groceries.add(item);
        System.out.println(item + " has been added.");
    }

    static void removeItem() {
        System.out.print("Enter item name: ");
        String item = scanner.nextLine();
        if (groceries.contains(item)) {
            groceries.remove(item);
            System.out.println(item + " has been removed.");
        } else {
            System.out.println(item + " was not found.");
        }
    }

    static void printList() {
        System.out.println("You have " + groceries.size() + " items in your grocery list");
        for (int i = 0; i < groceries.size(); i++) System.out.println((i + 1) + ". " + groceries.get(i));
    }
}
