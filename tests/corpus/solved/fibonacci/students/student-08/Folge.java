import java.util.Scanner;

public class Folge {
    public static void main(String[] args) {
        Scanner eingabe = new Scanner(System.in);
        System.out.print("Wie viele Zahlen? ");
        int anzahl = eingabe.nextInt();
        long a = 0, b = 1;
        int zaehler = 0;
        System.out.println("Die Fibonacci-Folge lautet:");
        do {
            System.out.print(a);
            zaehler++;
            if (zaehler < anzahl) System.out.print(" -> ");
            long hilf = a;
            a = b;
            b = hilf + b;
        } while (zaehler < anzahl);
        System.out.println();
    }
}
