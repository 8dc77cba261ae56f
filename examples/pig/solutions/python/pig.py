import random

name = input("Your name? ")
scores = [0, 0]
side = 0
while max(scores) < 100:
    who = "The robot" if side else name
    total = 0
    while total < 20 if side else input("Throw the die? [y/n] ") == "y":
        face = random.randint(1, 6)
        print(f"{who} throws a {face}.")
        total = total + face if face > 1 else 0
        if face == 1:
            input("Bad luck. Press Enter.")
            break
    scores[side] += total
    print(f"{name} has {scores[0]} and the robot has {scores[1]}.")
    side = 1 - side
print("Congratulations!" if side else "The robot won.")
