grades = []
while True:
    g = int(input("Enter grade #" + str(len(grades) + 1) + ": "))
    if g == -1:
        break
    if g > 100 or g < 0:
        print(g, "is not a valid grade")
        continue
    grades.append(g)

if grades == []:
    print("You didn't enter any grades")
else:
    print("Your grades:", grades)
    print("Number of grades:", len(grades))
    print("Class average:", sum(grades) / len(grades))
    print("Number passing:", len([g for g in grades if g >= 60]))
