erste = int(input("Erste Zahl: "))
zweite = int(input("Zweite Zahl: "))
dritte = int(input("Dritte Zahl: "))
if erste > zweite:
    erste, zweite = zweite, erste
if zweite > dritte:
    zweite, dritte = dritte, zweite
if erste > zweite:
    erste, zweite = zweite, erste
print("Der mittlere Wert beträgt {}.".format(zweite))
print("Tschüss!")
