import java.util.ArrayList;
import java.util.Scanner;

public class ListProgram {
	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		ArrayList<String> cart = new ArrayList<String>();
		int option;
		do {
			System.out.println("MENU\n1) Add item\n2) Remove item\n3) View list\n4) Quit");
			option = input.nextInt();
			input.nextLine();
			if (option == 1) {
				System.out.println("Name of item:");
				cart.add(input.nextLine());
				System.out.println("Item added!");
			} else if (option == 2) {
				System.out.println("Name of item:");
				String name = input.nextLine();
				int index = -1;
				for (int i = 0; i < cart.size(); i++) {
					if (cart.get(i) == name) index = i;
				}
				if (index == -1) System.out.println("Item not found.");
				else {
					cart.remove(index);
					System.out.println("Item removed!");
				}
			} else if (option == 3) {
				if (cart.isEmpty()) System.out.println("Your list is empty.");
				for (String s : cart) System.out.println("* " + s);
			}
		} while (option != 4);
		System.out.println("Goodbye!");
	}
}
