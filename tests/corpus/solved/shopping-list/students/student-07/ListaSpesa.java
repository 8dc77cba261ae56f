import java.util.ArrayList;
import java.util.Scanner;

public class ListaSpesa {
    public static void main(String[] args) {
        Scanner tastiera = new Scanner(System.in);
        ArrayList<String> lista = new ArrayList<>();
        int scelta;
        do {
            System.out.println("1 Aggiungi\n2 Rimuovi\n3 Visualizza\n4 Esci");
            scelta = Integer.parseInt(tastiera.nextLine());
            switch (scelta) {
                case 1:
                    System.out.println("Nome del prodotto:");
                    lista.add(tastiera.nextLine());
                    break;
                case 2:
                    System.out.println("Prodotto da rimuovere:");
                    int pos = lista.indexOf(tastiera.nextLine());
                    if (pos >= 0) lista.remove(pos);
                    else System.out.println("Prodotto non trovato");
                    break;
                case 3:
                    if (lista.isEmpty()) System.out.println("La lista e' vuota");
                    else System.out.println("Lista della spesa: " + lista);
                    break;
            }
        } while (scelta != 4);
        System.out.println("Arrivederci");
    }
}
