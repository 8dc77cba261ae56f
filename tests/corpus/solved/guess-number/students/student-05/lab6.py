import random

secret_number = random.randint(1, 100)
num_guesses = 0
done = False
while not done:
    user = int(input("What is your guess? "))
    num_guesses = num_guesses + 1
    if secret_number > user:
        print("Too high.")
    elif secret_number < user:
        print("Too low.")
    else:
        print("Correct! That took", num_guesses, "guesses.")
        done = True
