import java.io.File;
import java.util.Scanner;

// Tablero. Sorry some comments are in spanish
public class Board {
    private final int TAMANO = 30;
    private String[] casillas;
    private int[] saltos;
    private int jugador;
    private int compu;

    public Board(String archivo) throws Exception {
        casillas = new String[TAMANO];
        saltos = new int[TAMANO];
        Scanner lector = new Scanner(new File(archivo));
        while (lector.hasNextLine()) {
            String linea = lector.nextLine();
            int numero = 0, desde = 0, comas = 0;
            // leer dígito por dígito
            for (int i = 0; i < linea.length(); i++) {
                char letra = linea.charAt(i);
                if (Character.isDigit(letra)) {
                    numero = numero * 10 + (letra - '0');
                } else if (letra == ',') {
                    comas++;
                    if (comas == 1) desde = numero;
                    if (comas == 2) saltos[desde] = numero;
                    numero = 0;
                }
            }
        }
        lector.close();
        jugador = 0;
        compu = 0;
        pintar();
    }

    private void pintar() {
        for (int i = 0; i < TAMANO; i++) {
            casillas[i] = "";
        }
        casillas[jugador] = "P";
        casillas[compu] = (jugador == compu) ? "P y C" : "C";
    }

    private int mover(String quien, int desde, int dado) {
        int hasta = desde + dado;
        if (hasta >= TAMANO) {
            System.out.println("¡Fin del juego! " + quien + " is the ganador (winner)");
            System.exit(0);
        }
        if (saltos[hasta] == 0) return hasta;
        if (saltos[hasta] > hasta) {
            System.out.println("¡Escalera! " + quien + " go up of " + hasta + " until " + saltos[hasta]);
        } else {
            System.out.println("¡Tobogán! " + quien + " go down of " + hasta + " until " + saltos[hasta]);
        }
        return saltos[hasta];
    }

    public void setPlayerPosition(int dice) {
        jugador = mover("Player", jugador, dice);
        pintar();
    }

    public void setComputerPosition(int dice) {
        compu = mover("Computer", compu, dice);
        pintar();
    }

    public int getPlayerPosition() {
        return jugador;
    }

    public int getComputerPosition() {
        return compu;
    }

    public int getBoardSize() {
        return TAMANO;
    }

    public void printBoard() {
        for (int i = TAMANO - 1; i >= 0; i--) {
            System.out.println("Casilla " + i + " -> " + casillas[i]);
        }
    }
}
