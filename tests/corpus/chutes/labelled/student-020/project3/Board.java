import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Board {

    private final int TAMANHO = 100;
    private String[] positions = new String[TAMANHO + 1];
    private int[] configuration = new int[TAMANHO + 1];
    private int posJogador = 0, posPc = 0;

    public Board(String arquivo) {
        try {
            Scanner ler = new Scanner(new File(arquivo));
            while (ler.hasNextLine()) {
                String[] v = ler.nextLine().split(",");
                if (v.length > 1) {
                    configuration[Integer.parseInt(v[0])] = Integer.parseInt(v[1]);
                }
            }
        } catch (FileNotFoundException erro) {
            System.out.println("Ops, missing " + arquivo);
        }
        arrumar();
    }

    private void arrumar() {
        for (int i = 0; i <= TAMANHO; i++) {
            positions[i] = "";
        }
        positions[posJogador] = "P";
        positions[posPc] = positions[posPc].equals("P") ? "P+C" : "C";
    }

    private int andar(String nome, int casa) {
        if (casa >= TAMANHO) {
            System.out.println("*******************************");
            System.out.println("      WE HAVE A WINNER");
            System.out.println("      " + nome.toUpperCase());
            System.out.println("*******************************");
            System.exit(0);
        }
        if (configuration[casa] == 0) {
            System.out.println("  no chute or ladder for " + nome + " this time");
            return casa;
        }
        if (configuration[casa] > casa) {
            System.out.println("  Oba! " + nome + " got the ladder until " + configuration[casa]);
        } else {
            System.out.println("  Eita! " + nome + " got the chute until " + configuration[casa]);
        }
        return configuration[casa];
    }

    public void setPlayerPosition(int dice) {
        posJogador = andar("Player", posJogador + dice);
        arrumar();
    }

    public void setComputerPosition(int dice) {
        posPc = andar("Computer", posPc + dice);
        arrumar();
    }

    public int getPlayerPosition() {
        return posJogador;
    }

    public int getComputerPosition() {
        return posPc;
    }

    public int getBoardSize() {
        return TAMANHO;
    }

    // one line with the numbers and one line under it with the pieces
    public void printBoard() {
        for (int inicio = 0; inicio <= TAMANHO; inicio += 15) {
            String numeros = "", pecas = "";
            for (int i = inicio; i < inicio + 15 && i <= TAMANHO; i++) {
                numeros += String.format("%4d", i);
                pecas += String.format("%4s", positions[i]);
            }
            System.out.println(numeros);
            System.out.println(pecas);
        }
    }
}
