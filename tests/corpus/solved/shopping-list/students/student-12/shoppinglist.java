import java.util.*;
public class shoppinglist {
	static ArrayList<String> list = new ArrayList<String>();
	static Scanner in = new Scanner(System.in);
	public static void main(String[] args) {
		menu();
	}
	public static void menu() {
		System.out.println("Type 1 to add, 2 to remove, 3 to see the list, 4 to stop");
		String a = in.nextLine().trim();
		if(a.equals("4")) {
			System.out.println("Dont forget your bags!");
			return;
		}
		if(a.equals("1")) {
			System.out.println("Type the item (example: milk)");
			list.add(in.nextLine());
		}
		else if(a.equals("2")) {
			System.out.println("Type the item to take off");
			int before = list.size();
			list.remove(in.nextLine());
			if(list.size()==before) System.out.println("Thats not even on the list");
			else System.out.println("Done, no need to buy that anymore");
		}
		else if(a.equals("3")) {
			if(list.size()==0) System.out.println("You havent got anything on your list");
			else {
				for(String s : list) System.out.print(s + " | ");
				System.out.println("\nTotal: " + list.size());
			}
		}
		menu();
	}
}
