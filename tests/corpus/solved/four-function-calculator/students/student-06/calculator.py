def tidy(n):
    # gets rid of the .0
    if n == int(n):
        return str(int(n))
    return str(round(n, 4))

first = float(input("Give me a number -> "))
oper = input("Give me an operator -> ")
second = float(input("Give me another number (not 0 if dividing) -> "))
print("Calculating...")

if oper not in ["+", "-", "*", "/"]:
    print("Only + - * / are supported, you typed " + oper)
elif oper == "/" and second == 0:
    print("The second number must not be 0 for a division.")
else:
    result = eval("first" + oper + "second")
    print(tidy(result) + " is what you get from " + tidy(first) + oper + tidy(second))
