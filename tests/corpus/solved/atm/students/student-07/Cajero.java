import java.util.Scanner;

public class Cajero {
    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        double saldo = 500;
        int opcion;
        do {
            System.out.println("CAJERO AUTOMATICO");
            System.out.println("1. Consultar saldo\n2. Ingresar dinero\n3. Retirar dinero\n4. Salir");
            opcion = Integer.parseInt(entrada.nextLine());
            switch (opcion) {
                case 1:
                    System.out.println("Su saldo es: " + saldo + " dolares");
                    break;
                case 2:
                    System.out.println("Cantidad a ingresar:");
                    saldo += Double.parseDouble(entrada.nextLine());
                    break;
                case 3:
                    System.out.println("Cantidad a retirar:");
                    double retiro = Double.parseDouble(entrada.nextLine());
                    if (retiro > saldo) System.out.println("No tiene saldo suficiente");
                    else saldo -= retiro;
                    break;
                case 4:
                    System.out.println("Hasta luego");
                    break;
                default:
                    System.out.println("Opcion no valida");
            }
        } while (opcion != 4);
    }
}
