import random
answer = random.randint(1,100)
count = 0
guess = int(input("Guess #1: "))
while guess != answer:
    count += 1
    if guess > answer:
        print("Your guess is too high")
    if guess < answer:
        print("Your guess is too low")
    guess = int(input("Guess #" + str(count + 1) + ": "))
print("Thats right! You used", count, "guesses")
