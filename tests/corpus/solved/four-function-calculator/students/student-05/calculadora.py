print('-=' * 12)
print('      CALCULADORA')
print('-=' * 12)
n1 = float(input('Primeiro valor: '))
op = str(input('Operação [+ - * /]: ')).strip()
n2 = float(input('Segundo valor: '))
if op == '+':
    print('A soma de {} e {} é {:.2f}'.format(n1, n2, n1 + n2))
elif op == '-':
    print('A diferença entre {} e {} é {:.2f}'.format(n1, n2, n1 - n2))
elif op == '*':
    print('O produto de {} e {} é {:.2f}'.format(n1, n2, n1 * n2))
elif op == '/' and n2 == 0:
    print('\033[31mNão é possível dividir por zero!\033[m')
elif op == '/':
    print('A divisão de {} por {} é {:.2f}'.format(n1, n2, n1 / n2))
else:
    print('\033[31mOperador desconhecido!\033[m')
print('Volte sempre!')
