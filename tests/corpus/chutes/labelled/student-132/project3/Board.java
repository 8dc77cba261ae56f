import java.io.BufferedReader;
import java.io.FileReader;

public class Board {
    private final int board_size = 100;
    private String[] positions = new String[board_size];
    private int[] configuration = new int[board_size];
    private int player_pos = 0;
    private int computer_pos = 0;

    public Board(String file_name) {
        try (BufferedReader reader = new BufferedReader(new FileReader(file_name))) {
            String line;
            while ((line = reader.readLine()) != null) {
                if (line.equals("")) continue;
                String[] pieces = line.split(",");
                configuration[Integer.parseInt(pieces[0])] = Integer.parseInt(pieces[1]);
            }
        } catch (Exception e) {
            System.out.println("couldn't load " + file_name);
        }
    }

    public int getBoardSize() { return board_size; }
    public int getPlayerPosition() { return player_pos; }
    public int getComputerPosition() { return computer_pos; }

    public void setPlayerPosition(int dice) {
        player_pos += dice;
        check_win(player_pos, "player");
        if (configuration[player_pos] != 0) {
            announce(player_pos, "player");
            player_pos = configuration[player_pos];
            printBoard();
        }
    }

    public void setComputerPosition(int dice) {
        computer_pos += dice;
        check_win(computer_pos, "computer");
        if (configuration[computer_pos] != 0) {
            announce(computer_pos, "computer");
            computer_pos = configuration[computer_pos];
            printBoard();
        }
    }

    private void check_win(int pos, String who) {
        if (pos < board_size) return;
        System.out.println("and the winner is...");
        System.out.println("the " + who + "!");
        System.exit(0);
    }

    private void announce(int pos, String who) {
        String thing = configuration[pos] > pos ? "ladder" : "chute";
        System.out.println("there's a " + thing + " on " + pos + ", " + who + " goes to " + configuration[pos]);
    }

    public void printBoard() {
        for (int i = 0; i < board_size; i++) positions[i] = "__";
        positions[player_pos] = "P_";
        positions[computer_pos] = player_pos == computer_pos ? "PC" : "_C";
        for (int r = 0; r < board_size / 10; r++) {
            for (int c = 0; c < 10; c++) System.out.print(positions[10 * r + c] + " ");
            System.out.println();
        }
        System.out.println();
    }
}
