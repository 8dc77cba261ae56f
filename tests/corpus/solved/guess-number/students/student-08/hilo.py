import random

lo, hi = 1, 100
mystery = random.randint(lo, hi)
history = []
while mystery not in history:
    g = int(input("Pick between %d and %d: " % (lo, hi)))
    history.append(g)
    if g < mystery:
        print("Nope, my number is greater than", g)
        lo = max(lo, g + 1)
    elif g > mystery:
        print("Nope, my number is less than", g)
        hi = min(hi, g - 1)
print("Yes!! You win")
print("Your guesses:", history)
print("Number of guesses:", len(history))
