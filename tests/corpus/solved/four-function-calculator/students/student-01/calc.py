num1 = float(input("Enter first number: "))
op = input("Enter operator: ")
num2 = float(input("Enter second number: "))

if op == "/" and (num1 == 0 or num2 == 0):
    print("Error! Cannot divide by zero")
elif op == "+":
    print(num1, "+", num2, "=", num1 + num2)
elif op == "-":
    print(num1, "-", num2, "=", num1 - num2)
elif op == "*":
    print(num1, "*", num2, "=", num1 * num2)
elif op == "/":
    print(num1, "/", num2, "=", num1 / num2)
else:
    print("Invalid operator")
