a = float(input("enter a "))
c = input("enter the operator ")
b = float(input("enter b "))
if c == "+":
    print("addition is", a + b)
elif c == "-":
    if a > b:
        print("subtraction is", a - b)
    else:
        print("subtraction is", b - a)
elif c == "*":
    print("multiplication is", a * b)
elif c == "/":
    if b == "0":
        print("cannot divide by zero")
    else:
        print("division is", a / b)
else:
    print("operator not known")
