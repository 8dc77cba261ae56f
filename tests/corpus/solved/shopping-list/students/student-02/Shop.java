import java.util.*;

public class Shop {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        List<String> l = new ArrayList<>();
        while (true) {
            System.out.println("1.Add 2.Remove 3.Display 4.Exit");
            int ch = sc.nextInt();
            if (ch == 1) {
                System.out.println("Enter item");
                l.add(sc.next());
            } else if (ch == 2) {
                System.out.println("Enter item");
                if (l.remove(sc.next())) System.out.println("Deleted");
                else System.out.println("No such item");
            } else if (ch == 3) {
                if (l.size() == 0) System.out.println("List is empty");
                else System.out.println(l);
            } else if (ch == 4) {
                break;
            }
        }
    }
}
