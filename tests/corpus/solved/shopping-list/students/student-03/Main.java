import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        LinkedList<String> list = new LinkedList<>();
        String cmd = "";
        while (!cmd.equals("4")) {
            System.out.print("add(1) remove(2) show(3) quit(4): ");
            cmd = in.nextLine();
            if (cmd.equals("1")) {
                System.out.print("what? ");
                list.add(in.nextLine());
            }
            if (cmd.equals("2")) {
                System.out.print("what? ");
                boolean ok = list.remove(in.nextLine());
                if (!ok) System.out.println("you dont have that");
            }
            if (cmd.equals("3")) {
                System.out.println(list.isEmpty() ? "nothing here yet" : "to buy: " + String.join(", ", list));
            }
        }
    }
}
