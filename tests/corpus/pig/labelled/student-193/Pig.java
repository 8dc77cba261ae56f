import java.util.*;

public class Pig {
    static List<Integer> faces = Arrays.asList(1, 2, 3, 4, 5, 6);

    // shake the die and look at the top
    static int shake() {
        Collections.shuffle(faces);
        return faces.get(0);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Map<String, Integer> board = new LinkedHashMap<>();
        board.put("User", 0);
        board.put("Computer", 0);
        String now = "User";
        while (true) {
            int got = 0;
            boolean more = true;
            while (more) {
                int top = shake();
                System.out.println(now + " rolls a " + top);
                if (top == 1) {
                    got = 0;
                    more = false;
                } else {
                    got += top;
                    if (now.equals("User")) {
                        System.out.println("You're on " + got + " for the turn. roll/hold?");
                        more = !sc.nextLine().toLowerCase().contains("h");
                    } else {
                        more = got < 20;
                    }
                }
            }
            board.put(now, board.get(now) + got);
            System.out.println("Scores: " + board);
            if (board.get(now) >= 100) break;
            now = now.equals("User") ? "Computer" : "User";
        }
        System.out.println(now + " has won with " + board.get(now) + " points");
    }
}
