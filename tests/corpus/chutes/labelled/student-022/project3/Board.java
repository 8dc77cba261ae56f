import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;

public class Board {
    private static final int RAZMER = 100;
    private String[] positions;
    private int[] configuration;
    private int igrok;
    private int komp;

    public Board(String name) throws IOException {
        positions = new String[RAZMER];
        configuration = new int[RAZMER];
        BufferedReader reader = new BufferedReader(new FileReader(name));
        String stroka = reader.readLine();
        while ((stroka = reader.readLine()) != null) {
            String[] chisla = stroka.split(",");
            if (chisla.length == 2)
                configuration[Integer.parseInt(chisla[0])] = Integer.parseInt(chisla[1]);
        }
        reader.close();
    }

    public int getBoardSize() {
        return RAZMER;
    }

    public int getPlayerPosition() {
        return igrok;
    }

    public int getComputerPosition() {
        return komp;
    }

    public void setPlayerPosition(int dice) {
        igrok += dice;
        if (igrok >= RAZMER) {
            System.out.println("Victory of player");
            System.exit(0);
        }
        int kuda = configuration[igrok];
        if (kuda == 0)
            return;
        System.out.println(kuda > igrok ? "Player goes by ladder" : "Player goes by chute");
        igrok = kuda;
    }

    public void setComputerPosition(int dice) {
        komp += dice;
        if (komp >= RAZMER) {
            System.out.println("Victory of computer");
            System.exit(0);
        }
        if (configuration[komp] != 0)
            komp = configuration[komp];
    }

    public void printBoard() {
        for (int i = 0; i < RAZMER; i++) {
            String s = "";
            if (i == igrok) s = "P";
            if (i == komp) s += s.isEmpty() ? "C" : ",C";
            positions[i] = s;
            System.out.print("{" + i + (s.isEmpty() ? "" : "=" + s) + "}");
            if (i % 12 == 11) System.out.println();
        }
        System.out.println();
    }
}
