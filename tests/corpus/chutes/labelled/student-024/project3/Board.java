import java.io.*;

public class Board {
    final int TAMANO = 40;
    String[] positions = new String[TAMANO];
    int[] configuration = new int[TAMANO];
    int jugador;
    int compu;

    public Board(String archivo) {
        for (int i = 0; i < TAMANO; i++) {
            positions[i] = "";
        }
        positions[0] = "P,C";
        try {
            BufferedReader lector = new BufferedReader(new FileReader(archivo));
            String linea;
            while ((linea = lector.readLine()) != null) {
                String[] partes = linea.split(",");
                configuration[Integer.parseInt(partes[0])] = Integer.parseInt(partes[1]);
            }
            lector.close();
        } catch (IOException e) {
            System.out.println("no se encontró el archivo");
        }
    }

    public int getBoardSize() { return TAMANO; }
    public int getPlayerPosition() { return jugador; }
    public int getComputerPosition() { return compu; }

    public void setPlayerPosition(int dice) {
        positions[jugador] = "";
        jugador += dice;
        if (jugador >= TAMANO) {
            System.out.println("¡Ganó el Player! Player wins!");
            System.exit(0);
        }
        if (configuration[jugador] > jugador) {
            System.out.println("Escalera! Player goes up to " + configuration[jugador]);
            jugador = configuration[jugador];
        } else if (configuration[jugador] != 0) {
            System.out.println("Resbaladilla! Player goes down to " + configuration[jugador]);
            jugador = configuration[jugador];
        }
        fichas();
    }

    public void setComputerPosition(int dice) {
        positions[compu] = "";
        compu += dice;
        if (compu >= TAMANO) {
            System.out.println("¡Ganó la Computer! Computer wins!");
            System.exit(0);
        }
        // igual que arriba
        if (configuration[compu] > compu) {
            System.out.println("Escalera! Computer goes up to " + configuration[compu]);
            compu = configuration[compu];
        }
        fichas();
    }

    void fichas() {
        if (jugador == compu) {
            positions[jugador] = "P,C";
        } else {
            positions[jugador] = "P";
            positions[compu] = "C";
        }
    }

    public void printBoard() {
        for (int i = 0; i < TAMANO; i++) {
            System.out.print(i + ")" + positions[i] + "\t");
            if (i % 8 == 7) System.out.println();
        }
        System.out.println();
    }
}
