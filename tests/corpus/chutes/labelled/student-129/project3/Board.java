import java.io.FileReader;
import java.io.IOException;

public class Board {
    private final int TAM = 100;
    private String[] positions;
    private int[] configuration;
    private int posJ; // player
    private int posC; // computer

    public Board(String archivo) throws IOException {
        positions = new String[TAM + 1];
        configuration = new int[TAM + 1];
        posJ = 0;
        posC = 0;
        // read letter by letter, each comma finish one number
        FileReader fr = new FileReader(archivo);
        int ch, num = 0, first = -1;
        while ((ch = fr.read()) != -1) {
            if (Character.isDigit(ch)) {
                num = num * 10 + (ch - '0');
            } else if (ch == ',') {
                if (first == -1) {
                    first = num;
                } else {
                    configuration[first] = num;
                    first = -1;
                }
                num = 0;
            }
        }
        fr.close();
        poner();
    }

    private void poner() {
        for (int i = 0; i <= TAM; i++) positions[i] = "";
        positions[posJ] += "P";
        if (posJ == posC) positions[posC] += ",";
        positions[posC] += "C";
    }

    public int getBoardSize() { return TAM; }

    public int getPlayerPosition() { return posJ; }

    public int getComputerPosition() { return posC; }

    public void setPlayerPosition(int dice) {
        posJ = posJ + dice;
        if (posJ > TAM) {
            System.out.println("The player is winner, congratulation");
            System.exit(0);
        }
        int aux = configuration[posJ];
        if (aux != 0) {
            if (aux > posJ) System.out.println("The player find a ladder and go to " + aux);
            else System.out.println("The player fall in a chute and go to " + aux);
            posJ = aux;
        }
        poner();
    }

    public void setComputerPosition(int dice) {
        posC = posC + dice;
        if (posC > TAM) {
            System.out.println("The computer is winner, good luck next time");
            System.exit(0);
        }
        int aux = configuration[posC];
        if (aux != 0) {
            if (aux > posC) System.out.println("The computer find a ladder and go to " + aux);
            else System.out.println("The computer fall in a chute and go to " + aux);
            posC = aux;
        }
        poner();
    }

    public void printBoard() {
        for (int i = TAM; i >= 0; i--) {
            System.out.print(i + "=" + positions[i] + "\t");
            if (i % 10 == 1) System.out.println();
        }
        System.out.println();
    }
}
