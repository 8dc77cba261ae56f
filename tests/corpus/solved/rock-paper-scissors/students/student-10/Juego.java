import java.util.Scanner;

public class Juego {
    public static void main(String[] args) {
        Scanner leer = new Scanner(System.in);
        String[] opciones = {"rock", "paper", "scissors"};
        boolean seguir = true;
        while (seguir) {
            System.out.print("Tu jugada (rock/paper/scissors): ");
            String yo = leer.nextLine();
            String pc = opciones[(int) Math.floor(Math.random() * 3)];
            System.out.println("La computadora saca " + pc);
            if (yo.equals(pc)) {
                System.out.println("Empate, otra vez");
            } else {
                seguir = false;
                String par = yo + "-" + pc;
                if (par.equals("rock-scissors") || par.equals("paper-rock") || par.equals("scissors-paper"))
                    System.out.println("Ganaste!");
                else
                    System.out.println("Perdiste :(");
            }
        }
    }
}
