import random

print("Welcome to the Number Guessing Game!")
print("I'm thinking of a number between 1 and 100.")
number = random.randint(1, 100)
attempts = 0
guess = None
while guess != number:
    guess = int(input("Make a guess: "))
    attempts += 1
    if guess > number:
        print("Too high! Try again.")
    elif guess < number:
        print("Too low! Try again.")
print(f"Congratulations! You guessed the number {number} in {attempts} attempts.")
