class Piece {
    final String name;
    int square = 0;

    Piece(String name) {
        this.name = name;
    }
}
