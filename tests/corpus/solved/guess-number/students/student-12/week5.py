import random

the_number = random.randint(1, 100)
print("\tGuess My Number\n")
print("Try to get it in as few goes as possible.\n")
goes = 0
while True:
    guess = int(input("Have a go: "))
    goes += 1
    diff = guess - the_number
    if diff == 0:
        break
    if diff > 10:
        print("Way too high!")
    elif diff > 0:
        print("Close, but a bit too high.")
    elif diff < -10:
        print("Way too low!")
    else:
        print("Close, but a bit too low.")
print("\nSpot on, it was", the_number)
print("You needed", goes, "go." if goes == 1 else "goes.")
if goes <= 3:
    print("Rating: mind reader")
else:
    print("Rating: not bad")
