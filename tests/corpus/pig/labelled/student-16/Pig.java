import java.util.*;

public class Pig {
    enum Side { USER, COMPUTER }

    public static void main(String[] args) {
        var in = new Scanner(System.in);
        var rnd = new Random();
        Map<Side, Integer> scores = new EnumMap<>(Side.class);
        scores.put(Side.USER, 0);
        scores.put(Side.COMPUTER, 0);
        Side side = Side.USER;
        while (true) {
            List<Integer> rolls = new ArrayList<>();
            int sum = 0;
            boolean done = false;
            while (!done) {
                int r = (int) (rnd.nextDouble() * 6) + 1;
                rolls.add(r);
                System.out.println(side + " roll #" + rolls.size() + ": " + r);
                if (r == 1) {
                    sum = 0;
                    done = true;
                } else {
                    sum += r;
                    done = switch (side) {
                        case COMPUTER -> sum >= 20;
                        case USER -> {
                            System.out.print("(c)ontinue or (s)top and keep " + sum + "? ");
                            yield in.next().startsWith("s");
                        }
                    };
                }
            }
            scores.merge(side, sum, Integer::sum);
            System.out.println(scores);
            if (scores.get(side) >= 100) {
                System.out.println(side + " WINS");
                return;
            }
            side = side == Side.USER ? Side.COMPUTER : Side.USER;
        }
    }
}
