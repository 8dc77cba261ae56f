def calculate(a, op, b):
    if op == '+':
        return a + b
    if op == '-':
        return a - b
    if op == '*':
        return a * b
    if op == '/':
        if b == 0:
            return "Error: division by zero"
        return a // b
    return "Error: operator not known"

a = float(input('1st number: '))
op = input('operation: ')
b = float(input('2nd number: '))
print('Result:', calculate(a, op, b))
