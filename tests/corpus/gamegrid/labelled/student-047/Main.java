// replit made me call it Main
class Main {
  public static void main(String[] args) {
    GameGrid thing = new GameGrid();
    thing.run();
  }
}
