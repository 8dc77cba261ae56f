import random

def get_guess(turn):
    while True:
        try:
            return int(input(f"[Attempt {turn}] Enter a number: "))
        except ValueError:
            print("Numbers only please")

def play():
    target = random.randint(1, 100)
    turn = 1
    print("=" * 30)
    print("   HIGH / LOW GAME")
    print("=" * 30)
    while True:
        g = get_guess(turn)
        if g == target:
            print(f"🎉 {g} is correct!")
            print(f"Total guesses: {turn}")
            return
        print(f"{g} is too {'big' if g > target else 'small'} ❌")
        turn += 1

play()
