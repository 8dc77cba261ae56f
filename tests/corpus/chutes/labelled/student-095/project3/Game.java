import java.util.*;

public class Game {
    static Board papan;
    static List<Integer> history = new ArrayList<>();

    static int dadu() {
        List<Integer> sisi = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6));
        int hasil = sisi.get(new Random().nextInt(sisi.size()));
        history.add(hasil);
        return hasil;
    }
    static void giliranPlayer() {
        int d = dadu();
        System.out.println(">> Player turn. Dice shows " + d);
        papan.setPlayerPosition(d);
        cek();
        giliranComputer();
    }
    static void giliranComputer() {
        int d = dadu();
        System.out.println(">> Computer turn. Dice shows " + d);
        papan.setComputerPosition(d);
        cek();
        System.out.println("Score now: Player " + papan.getPlayerPosition() + " - Computer " + papan.getComputerPosition());
        papan.printBoard();
        giliranPlayer();
    }
    static void cek() {
        if (papan.pemenang == null) return;
        papan.printBoard();
        System.out.println("Total dice thrown " + history.size() + ". Terima kasih!");
        System.exit(0);
    }
    public static void main(String[] args) throws Exception {
        System.out.println("=== ULAR TANGGA (snakes and ladders) ===");
        papan = new Board("papan.txt");
        giliranPlayer();
    }
}
