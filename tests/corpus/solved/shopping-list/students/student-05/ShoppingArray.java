import java.util.Scanner;

public class ShoppingArray {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        String[] items = new String[20];
        int size = 0;
        int sel = 0;
        while (sel != 4) {
            System.out.println("[1] ADD   [2] REMOVE   [3] SHOW   [4] QUIT");
            sel = Integer.parseInt(kb.nextLine());
            if (sel == 1) {
                System.out.print("ITEM: ");
                items[size] = kb.nextLine().toUpperCase();
                size++;
                System.out.println("SAVED (" + size + "/20 slots used)");
            } else if (sel == 2) {
                System.out.print("ITEM: ");
                String t = kb.nextLine();
                int p = 0;
                while (p < size && !items[p].equalsIgnoreCase(t)) p++;
                if (p == size) {
                    System.out.println("ERROR: NOT IN LIST");
                } else {
                    for (int j = p; j < size - 1; j++) items[j] = items[j + 1];
                    size--;
                    System.out.println("REMOVED");
                }
            } else if (sel == 3) {
                System.out.println("+----------------------+");
                if (size == 0) System.out.printf("| %-20s |%n", "(empty)");
                for (int i = 0; i < size; i++) System.out.printf("| %-20s |%n", items[i]);
                System.out.println("+----------------------+");
            }
        }
    }
}
