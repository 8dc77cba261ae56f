import java.util.Random;
import java.util.Scanner;

public class GameGrid {
	private int[][] tablero = new int[10][10];
	private Scanner teclado = new Scanner(System.in);

	public void run() {
		llenar();
		int fila = 0, columna = 0;
		boolean terminado = false;
		LinkedList camino = new LinkedList();
		System.out.println("Bienvenido al laberinto!");
		imprimir();
		do {
			System.out.print("Movimiento - (a)bajo o (d)erecha: ");
			char tecla = teclado.next().toLowerCase().charAt(0);
			switch (tecla) {
			case 'a':
				fila++;
				break;
			case 'd':
				columna++;
				break;
			default:
				System.out.println("Tecla no valida");
				continue;
			}
			camino.addHeadNode(columna, fila);
			if (tablero[fila][columna] == 1) {
				System.out.println("Chocaste con una pared. Perdiste!");
				terminado = true;
			} else if (fila == 9 || columna == 9) {
				System.out.println("Felicidades, ganaste!");
				terminado = true;
			}
		} while (!terminado);

		int pasos = 0;
		while (!camino.estaVacia()) {
			Node nodo = camino.removeHeadNode();
			tablero[nodo.getY()][nodo.getX()] = pasos == 0 ? 8 : 3; // 8 = donde termina
			pasos++;
		}
		imprimir();
		System.out.println("Total de movimientos: " + pasos);
	}

	private void llenar() {
		Random azar = new Random();
		for (int i = 0; i < 100; i++) {
			if (azar.nextInt(10) < 2) tablero[i / 10][i % 10] = 1;
		}
		tablero[0][0] = 0;
	}

	private void imprimir() {
		for (int[] f : tablero) {
			for (int c : f) System.out.print(c + "\t");
			System.out.println();
		}
	}
}
