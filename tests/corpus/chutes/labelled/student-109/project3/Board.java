import java.nio.file.*;

public class Board {
    static final int LAST = 100;
    String[] positions = new String[LAST + 1];
    int[] configuration = new int[LAST + 1];
    int user, machine;

    public Board(String fname) throws Exception {
        String all = Files.readString(Path.of(fname)).replaceAll("\\s", "");
        String[] nums = all.split(",");
        for (int k = 0; k + 1 < nums.length; k += 2)
            configuration[Integer.parseInt(nums[k])] = Integer.parseInt(nums[k + 1]);
        update();
    }

    void update() {
        for (int k = 0; k <= LAST; k++)
            positions[k] = k == user && k == machine ? "P,C" : k == user ? "P" : k == machine ? "C" : "";
    }

    public int getBoardSize() { return LAST; }

    public int getPlayerPosition() { return user; }

    public int getComputerPosition() { return machine; }

    public void setPlayerPosition(int dice) {
        user += dice;
        if (user >= LAST) {
            System.out.println("You win. Good game!");
            System.exit(0);
        } else if (configuration[user] != 0) {
            System.out.println(configuration[user] > user ? "You scramble up a ladder." : "You tumble down a chute.");
            user = configuration[user];
        }
        update();
    }

    public void setComputerPosition(int dice) {
        machine += dice;
        if (machine >= LAST) {
            System.out.println("I win. Good game!");
            System.exit(0);
        } else if (configuration[machine] != 0) {
            System.out.println(configuration[machine] > machine ? "I scramble up a ladder." : "I tumble down a chute.");
            machine = configuration[machine];
        }
        update();
    }

    public void printBoard() {
        for (int k = 0; k <= LAST; k++) {
            System.out.print(k + "[" + positions[k] + "] ");
            if (k > 0 && k % 10 == 0) System.out.println();
        }
    }
}
