"""
Simple calculator
Week 3
"""
def get_number(which):
    while True:
        try:
            return float(input("Enter number " + str(which) + " of 2: "))
        except ValueError:
            print("Not a number, try again")

left = get_number(1)
symbol = input("Enter one of + - * / : ")
right = get_number(2)
total = None

if symbol == "+":
    total = left + right
elif symbol == "-":
    total = left - right
elif symbol == "*":
    total = left * right
elif symbol == "/":
    if right:
        total = left / right
    else:
        print("MATH ERROR")
else:
    print("SYNTAX ERROR - no such operator")

if total is not None:
    print()
    print(f"  {left:>10.2f}")
    print(f"{symbol} {right:>10.2f}")
    print("-" * 12)
    print(f"  {total:>10.2f}")
