import java.io.*;

public class Board {
    public static final int TAMANO = 100;
    private String[] casillas = new String[TAMANO];
    private int[] saltos = new int[TAMANO];
    private int jugador = 0;
    private int maquina = 0;

    public Board(String archivo) {
        for (int i = 0; i < TAMANO; i++) {
            casillas[i] = "";
            saltos[i] = i; // si no hay nada se queda igual
        }
        try {
            BufferedReader lector = new BufferedReader(new FileReader(archivo));
            String linea = lector.readLine();
            while (linea != null) {
                String partes[] = linea.split(",");
                if (partes.length >= 2)
                    saltos[Integer.valueOf(partes[0].trim())] = Integer.valueOf(partes[1].trim());
                linea = lector.readLine();
            }
            lector.close();
        } catch (IOException ex) {
            System.out.println("error con el archivo");
        }
        actualizar();
    }
    private void actualizar() {
        for (int i = 0; i < TAMANO; i++) {
            if (i == jugador && i == maquina) casillas[i] = "P,C";
            else if (i == jugador) casillas[i] = "P";
            else if (i == maquina) casillas[i] = "C";
            else casillas[i] = "";
        }
    }
    public int getBoardSize() { return TAMANO; }
    public int getPlayerPosition() { return jugador; }
    public int getComputerPosition() { return maquina; }
    public void setPlayerPosition(int dice) {
        jugador = jugador + dice;
        if (jugador > TAMANO - 1) {
            System.out.println("Fin del juego! The winner is: Player");
            System.exit(0);
        }
        jugador = saltos[jugador];
        actualizar();
    }
    public void setComputerPosition(int dice) {
        maquina = maquina + dice;
        if (maquina > TAMANO - 1) {
            System.out.println("Fin del juego! The winner is: Computer");
            System.exit(0);
        }
        maquina = saltos[maquina];
        actualizar();
    }
    public void printBoard() {
        for (int i = 0; i < TAMANO; i++) {
            if (casillas[i].isEmpty()) System.out.printf("%5d", i);
            else System.out.printf("%5s", casillas[i]);
            if ((i + 1) % 20 == 0) System.out.println();
        }
    }
}
