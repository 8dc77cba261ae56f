logo = """
 _____________
|  _________  |
| | PyCalc 0| |
| 7 8 9   +   |
| 4 5 6   -   |
| 1 2 3   x   |
| . 0 =   /   |
|_____________|
"""
def add(n1, n2):
    return n1 + n2
def subtract(n1, n2):
    return n1 - n2
def multiply(n1, n2):
    return n1 * n2
def divide(n1, n2):
    return n1 / n2

operations = {"+": add, "-": subtract, "*": multiply, "/": divide}

print(logo)
n1 = float(input("What's the first number?: "))
for symbol in operations:
    print(symbol)
pick = input("Pick an operation: ")
n2 = float(input("What's the next number?: "))
try:
    answer = operations[pick](n1, n2)
    print(f"{n1} {pick} {n2} = {answer}")
except ZeroDivisionError:
    print("Nice try! Dividing by zero breaks the universe 💥")
except KeyError:
    print(f"Hmm, I don't know what '{pick}' means 🤔")
