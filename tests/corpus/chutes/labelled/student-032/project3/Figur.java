// eine Spielfigur
class Figur {
    final String name;
    final String zeichen;
    int feld = 0;

    Figur(String name, String zeichen) {
        this.name = name;
        this.zeichen = zeichen;
    }
}
