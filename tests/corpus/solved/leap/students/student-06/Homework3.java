import java.io.*;

public class Homework3 {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        System.out.print("Year please: ");
        int yr = Integer.parseInt(br.readLine().trim());
        int days = 365;
        if (yr % 4 == 0) days = 366;
        if (yr % 100 == 0) days = 365;
        if (yr % 400 == 0) days = 366;
        String kind = days == 366 ? "leap" : "common";
        System.out.println(yr + " is a " + kind + " year (" + days + " days).");
    }
}
