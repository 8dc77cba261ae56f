import java.util.Scanner;
public class Feb29 {
    public static void main(String[] a) {
        Scanner reader = new Scanner(System.in);
        System.out.print("gimme a year ");
        long year = Long.valueOf(reader.nextLine());
        boolean by4 = year % 4 == 0, by100 = year % 100 == 0, by400 = year % 400 == 0;
        if (!by4 || by100 && !by400)
            System.out.print("bummer, " + year + " aint a leep year :(");
        else
            System.out.print("woohoo " + year + " is a leep year :)");
    }
}
