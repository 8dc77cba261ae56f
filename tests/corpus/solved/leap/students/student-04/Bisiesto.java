import java.util.Scanner;

public class Bisiesto {
	public static void main(String[] args) {
		Scanner teclado = new Scanner(System.in);
		System.out.print("Introduce un anio: ");
		int anio = teclado.nextInt();
		if ((anio % 4 == 0 && anio % 100 != 0) || anio % 400 == 0)
			System.out.println("El anio " + anio + " es bisiesto");
		else
			System.out.println("El anio " + anio + " no es bisiesto");
		teclado.close();
	}
}
