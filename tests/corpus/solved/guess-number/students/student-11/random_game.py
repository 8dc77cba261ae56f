import random

def main():
    number = random.randint(1, 100)
    print("Can you guess my number? I will say if your too high or too low")
    while True:
        tries = 0
        guess = int(input("Guess: "))
        tries += 1
        if guess == number:
            print("You win! The number was", number)
            print("Guesses taken:", tries)
            break
        elif guess > number:
            print("To high")
        else:
            print("To low")

main()
