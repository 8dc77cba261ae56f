package pig;

import java.util.concurrent.ThreadLocalRandom;

public abstract class Player {
    String name;
    int score;

    Player(String name) { this.name = name; }

    abstract boolean wantsMore(int total);

    void takeTurn() {
        int total = 0;
        do {
            int pips = ThreadLocalRandom.current().nextInt(1, 7);
            System.out.println(name + " throws " + pips);
            if (pips == 1) {
                System.out.println(name + " busts and drops " + total + " points");
                return;
            }
            total += pips;
        } while (wantsMore(total));
        score += total;
        System.out.println(name + " banks " + total);
    }
}
