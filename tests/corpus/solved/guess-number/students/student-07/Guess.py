import random
num = random.randint(1, 100)
guess = int(input("Enter an integer from 1 to 100: "))
guesses = 1
while num != guess:
    if guess < num:
        print("guess is low")
    else:
        print("guess is high")
    guess = int(input("Enter an integer from 1 to 100: "))
    guesses += 1
    if guess == num:
        print("you guessed it in " + str(guesses) + " guesses!")
