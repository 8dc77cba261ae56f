public class Board {
    final int SIZE = 20;
    String[] positions = new String[SIZE + 1];
    int[] configuration = new int[SIZE + 1];
    int you, cpu;

    public Board(String file) {
        //Scanner s = new Scanner(new File(file));
        configuration[5] = 12;
        configuration[17] = 10;
        configuration[14] = 19;
        configuration[18] = 7;
    }
    public int getBoardSize() { return SIZE; }
    public int getPlayerPosition() { return you; }
    public int getComputerPosition() { return cpu; }

    public void setPlayerPosition(int dice) {
        you = you + dice;
        if (you > SIZE) {
            System.out.println("You are the winner!");
            System.exit(0);
        }
        if (configuration[you] != 0) {
            System.out.println(configuration[you] > you ? "You got a ladder" : "You got a chute");
            you = configuration[you];
        }
    }
    public void setComputerPosition(int dice) {
        cpu = cpu + dice;
        if (cpu > SIZE) {
            System.out.println("Computer is the winner!");
            System.exit(0);
        }
        if (configuration[cpu] != 0) {
            System.out.println(configuration[cpu] > cpu ? "Computer got a ladder" : "Computer got a chute");
            cpu = configuration[cpu];
        }
    }
    public void printBoard() {
        for (int i = 0; i <= SIZE; i++) positions[i] = "o";
        positions[you] = "P";
        positions[cpu] = "C";
        if (you == cpu) positions[you] = "P,C";
        System.out.println(String.join(" ", positions));
    }
}
