# lab 4 calculator
print("SIMPLE CALCULATOR")
x = float(input("number 1: "))
sign = input("sign: ")
y = float(input("number 2: "))
answer = 0
ok = True
if sign == "+":
    answer = x + y
elif sign == "-":
    answer = x - y
elif sign == "*":
    answer = x * y
elif sign == "/":
    if y == 0:
        print("You cant divide by zero")
    else:
        answer = x / y
else:
    print("Unknown operator")
    ok = False
if ok:
    print("The answer is", round(answer, 2))
