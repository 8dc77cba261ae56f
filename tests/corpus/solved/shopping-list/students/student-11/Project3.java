import java.io.*;
import java.util.Vector;

public class Project3 {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Vector<String> v = new Vector<String>();
        while (true) {
            System.out.println("==== SHOPPING LIST (" + v.size() + " items) ====");
            System.out.println("1.Insert\n2.Delete\n3.Display\n4.Exit");
            System.out.print("Enter your choice:");
            int ch = Integer.parseInt(br.readLine());
            switch (ch) {
                case 1:
                    System.out.print("Enter item to be inserted:");
                    v.addElement(br.readLine());
                    System.out.println("Inserted sucessfully");
                    break;
                case 2:
                    System.out.print("Enter item to be deleted:");
                    if (v.removeElement(br.readLine())) System.out.println("Deleted sucessfully");
                    else System.out.println("Item does not exist");
                    break;
                case 3:
                    if (v.isEmpty()) System.out.println("No items to display");
                    for (int i = 0; i < v.size(); i++) System.out.println("Item " + (i + 1) + " : " + v.elementAt(i));
                    break;
                case 4:
                    System.out.println("Exiting with " + v.size() + " item(s)...");
                    System.exit(0);
                default:
                    System.out.println("Wrong choice");
            }
        }
    }
}
