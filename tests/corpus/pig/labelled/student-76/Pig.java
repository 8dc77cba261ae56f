import java.util.*;

public class Pig {
    static List<Integer> faces = Arrays.asList(1, 2, 3, 4, 5, 6);

    // mix the faces up and look at the top one
    static int shake() {
        Collections.shuffle(faces);
        return faces.get(0);
    }

    public static void main(String[] args) {
        Scanner typed = new Scanner(System.in);
        Map<String, Integer> board = new LinkedHashMap<>();
        board.put("You", 0);
        board.put("Computer", 0);
        game:
        while (true) {
            for (String name : new String[] {"You", "Computer"}) {
                int streak = 0;
                while (true) {
                    int up = shake();
                    System.out.println(name + " rolled a " + up);
                    if (up == 1) {
                        System.out.println("Wiped out, no points added");
                        break;
                    }
                    streak += up;
                    boolean hold = streak >= 20;
                    if (name.equals("You")) {
                        System.out.println("Streak is worth " + streak + ". Type 'hold' to hold or just hit enter to roll");
                        hold = typed.nextLine().trim().equalsIgnoreCase("hold");
                    }
                    if (hold) {
                        board.put(name, board.get(name) + streak);
                        break;
                    }
                }
                System.out.println("Scoreboard " + board);
                if (board.get(name) >= 100) {
                    System.out.println(name + " won!!");
                    break game;
                }
            }
        }
    }
}
