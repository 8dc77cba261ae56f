from random import randrange

n = randrange(1, 101)
tries = 1
g = int(input("guess my number: "))
while g != n:
    if g < n:
        print("Go higher...")
    else:
        print("Go lower...")
    g = int(input("guess again: "))
    tries = tries + 1
if tries == 1:
    print("WOW you got it on the first try!")
else:
    print("you got it! it took you", tries, "tries")
