public class Player {
    int row, col;

    boolean move(String key) {
        if (key.equalsIgnoreCase("d")) row++;
        else if (key.equalsIgnoreCase("r")) col++;
        else return false;
        return true;
    }
}
