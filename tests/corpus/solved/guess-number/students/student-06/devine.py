import random

nombre = random.randint(1, 100)
essais = 0
trouve = False
print("Devinez le nombre entre 1 et 100")
while trouve == False:
    x = int(input("Votre proposition : "))
    essais += 1
    if x < nombre:
        print("Trop petit !")
    elif x > nombre:
        print("Trop grand !")
    else:
        trouve = True
print("Bravo, c'est gagné en", essais, "essai(s)")
