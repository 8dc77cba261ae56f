print("Hi, I'm your maths helper!")
n = float(input("Whats your first number? "))
s = input("What should I do with it (+,-,*,/)? ")
m = float(input("Whats your second number? "))

if s == "+":
    print(f"{n:g} plus {m:g} makes {n+m:g}.")
elif s == "-":
    print(f"{n:g} take away {m:g} leaves {n-m:g}.")
elif s == "*":
    print(f"{n:g} times {m:g} makes {n*m:g}.")
elif s == "/":
    if m == 0:
        print(f"Sorry, {n:g} can't be divded by zero.")
    else:
        print(f"{n:g} divded by {m:g} makes {n/m:g}.")
        print(f"(thats {n//m:g} remainder {n%m:g})")
else:
    print("Sorry, I never learnt that operator.")
print("Have a nice day!")
