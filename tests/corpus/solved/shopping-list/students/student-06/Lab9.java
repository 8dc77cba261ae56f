import java.util.ArrayList;
import java.util.Scanner;

public class Lab9 {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        ArrayList<String> shopping = new ArrayList<>();
        boolean go = true;
        while (go) {
            System.out.println("Choose: 1 add, 2 remove, 3 show, 4 quit");
            switch (scan.nextLine()) {
                case "1" -> {
                    System.out.println("What do you want to add?");
                    String a = scan.nextLine();
                    shopping.add(a);
                    System.out.println("Added " + a + " to the list");
                }
                case "2" -> {
                    System.out.println("What do you want to remove?");
                    String r = scan.nextLine();
                    shopping.remove(r);
                    System.out.println("Removed " + r + " from the list");
                }
                case "3" -> {
                    if (shopping.size() < 1) System.out.println("There is nothing on the list");
                    else shopping.forEach(System.out::println);
                }
                case "4" -> go = false;
                default -> System.out.println("Huh?");
            }
        }
    }
}
