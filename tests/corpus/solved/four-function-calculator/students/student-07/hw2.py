firstNum = float(input("Please enter the first number: "))
operator = input("Please enter the operator: ")
secondNum = float(input("Please enter the second number: "))

if operator == "+":
    print("Sum: %.2f" % (firstNum + secondNum))
elif operator == "-":
    print("Difference: %.2f" % (firstNum - secondNum))
elif operator == "*":
    print("Product: %.2f" % (firstNum * secondNum))
else:
    if secondNum == 0:
        print("Division by zero is not allowed.")
    else:
        print("Quotient: %.2f" % (firstNum / secondNum))
