punkte = []
eingabe = input("Punktzahl (Ende mit -1): ")
while eingabe != "-1":
    p = int(eingabe)
    if p >= 0 and p <= 100:
        punkte.append(p)
    else:
        print("Ungültig!")
    eingabe = input("Punktzahl (Ende mit -1): ")

if len(punkte) == 0:
    print("Keine Punktzahlen eingegeben.")
else:
    bestanden = 0
    for p in punkte:
        if p >= 60:
            bestanden += 1
    schnitt = f"{sum(punkte) / len(punkte):.2f}".replace(".", ",")
    print("Anzahl:", len(punkte))
    print("Durchschnitt:", schnitt)
    print("Bestanden:", bestanden)
