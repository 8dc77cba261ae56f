package project3;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;

public class Board {

	public static final int TAMANO = 20;
	private String[] casillas;
	private int[] saltos; // -1 = aquí no hay nada
	private int jugador, maquina;

	public Board(String archivo) {
		casillas = new String[TAMANO];
		saltos = new int[TAMANO];
		for (int i = 0; i < TAMANO; i++) {
			saltos[i] = -1;
		}
		try (BufferedReader lector = new BufferedReader(new FileReader(archivo))) {
			String linea;
			while ((linea = lector.readLine()) != null) {
				if (linea.isBlank()) continue;
				String[] partes = linea.split(",");
				saltos[Integer.parseInt(partes[0].trim())] = Integer.parseInt(partes[1].trim());
			}
		} catch (IOException e) {
			System.out.println("No se pudo abrir " + archivo);
		}
		actualizar();
	}

	private void actualizar() {
		for (int i = 0; i < TAMANO; i++) {
			if (i == jugador && i == maquina) casillas[i] = "P,C";
			else if (i == jugador) casillas[i] = "P";
			else if (i == maquina) casillas[i] = "C";
			else casillas[i] = "";
		}
	}

	public int getBoardSize() { return TAMANO; }

	public int getPlayerPosition() { return jugador; }

	public int getComputerPosition() { return maquina; }

	public void setPlayerPosition(int dado) {
		jugador += dado;
		if (jugador >= TAMANO) {
			System.out.println("Fin del juego: gana el Player!");
			System.exit(0);
		}
		if (saltos[jugador] != -1) {
			if (saltos[jugador] > jugador)
				System.out.println("Escalera! Player sube a la " + saltos[jugador]);
			else
				System.out.println("Tobogan! Player baja a la " + saltos[jugador]);
			jugador = saltos[jugador];
		}
		actualizar();
	}

	public void setComputerPosition(int dado) {
		maquina += dado;
		if (maquina >= TAMANO) {
			System.out.println("Fin del juego: gana la Computadora!");
			System.exit(0);
		}
		if (saltos[maquina] != -1) {
			if (saltos[maquina] > maquina)
				System.out.println("Escalera! Computadora sube a la " + saltos[maquina]);
			else
				System.out.println("Tobogan! Computadora baja a la " + saltos[maquina]);
			maquina = saltos[maquina];
		}
		actualizar();
	}

	public void printBoard() {
		for (int i = 0; i < TAMANO; i++) {
			System.out.print(String.format("(%02d %-3s)", i, casillas[i]));
			if (i % 5 == 4) System.out.println();
		}
		System.out.println();
	}
}
