public class Board {

  final int TOTAL = 20;
  String [] positions = new String [TOTAL+1];
  int [] configuration = new int [TOTAL+1];
  int pemain;   // player
  int komputer; // computer
  String namaFile;

  public Board (String namaFile) {
    this.namaFile = namaFile;
    // same numbers as in the file
    configuration[5] = 12;
    configuration[17] = 10;
    configuration[14] = 19;
    configuration[18] = 7;
    pemain = 0;
    komputer = 0;
    System.out.println("Loaded " + namaFile + " successfully");
  }

  public int getBoardSize () { return TOTAL; }
  public int getPlayerPosition () { return pemain; }
  public int getComputerPosition () { return komputer; }

  public void setPlayerPosition (int dadu) {
    pemain = pemain + dadu;
    if (pemain >= TOTAL) {
      System.out.println("Player is win, selamat!");
      System.exit(0);
    }
    int tujuan = configuration[pemain];
    if (tujuan > 0) {
      if (tujuan < pemain) System.out.println("Player meet snake, go down to " + tujuan);
      else System.out.println("Player meet ladder, go up to " + tujuan);
      pemain = tujuan;
    }
  }

  public void setComputerPosition (int dadu) {
    komputer = komputer + dadu;
    if (komputer >= TOTAL) {
      System.out.println("Computer is win, coba lagi!");
      System.exit(0);
    }
    int tujuan = configuration[komputer];
    if (tujuan > 0) {
      if (tujuan < komputer) System.out.println("Computer meet snake, go down to " + tujuan);
      else System.out.println("Computer meet ladder, go up to " + tujuan);
      komputer = tujuan;
    }
  }

  public void printBoard () {
    positions = new String [TOTAL+1];
    positions[pemain] = "P";
    positions[komputer] = (pemain == komputer) ? "P,C" : "C";
    for (int i = TOTAL; i >= 0; i--) {
      if (positions[i] == null) System.out.print("<" + i + "> ");
      else System.out.print("<" + i + " " + positions[i] + "> ");
      if (i % 7 == 0) System.out.println();
    }
  }
}
