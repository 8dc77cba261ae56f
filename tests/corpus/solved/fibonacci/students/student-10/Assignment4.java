import java.util.ArrayList;
import java.util.Scanner;

public class Assignment4 {
    public static void main(String[] args) {
        Scanner userInput = new Scanner(System.in);
        System.out.println("Welcome to the Fibbonaci generator!");
        System.out.print("How many do you want to see? ");
        int amount = userInput.nextInt();
        ArrayList<Long> list = new ArrayList<Long>();
        list.add(0L);
        list.add(1L);
        while (list.size() < amount) {
            list.add(list.get(list.size() - 1) + list.get(list.size() - 2));
        }
        long total = 0;
        for (int i = 0; i < amount; i++) {
            System.out.printf("%14d", list.get(i));
            total += list.get(i);
            if (i % 5 == 4) System.out.println();
        }
        System.out.println("\nFun fact: they add up to " + total);
    }
}
