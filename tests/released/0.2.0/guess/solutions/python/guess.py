import random

secret = random.randint(1, 100)
attempts = 1
while (guess := int(input("Adivina: "))) != secret:
    print("Sube" if guess < secret else "Baja")
    attempts += 1
print(f"Intentos: {attempts}")
