print("Exam Score Program")
print("Type -1 when your done")
total = 0
count = 0
passing = 0
score = int(input("First score: "))
while score != -1:
    if score < 0 or score > 100:
        print("Invalid score!")
    else:
        total += score
        count += 1
        if score > 60:
            passing += 1
    score = int(input("Next score: "))
if count == 0:
    print("No scores entered.")
else:
    print("Count:", count)
    print("Average:", round(total / count, 2))
    print("Passed:", passing)
