import random

secret = random.randint(1, 100)
guesses = 0
while True:
    guess = int(input("Your guess (1-100): "))
    guesses += 1
    if guess < secret:
        print("Too low.")
    elif guess > secret:
        print("Too high.")
    else:
        break
print("Correct! Number of guesses:", guesses)
