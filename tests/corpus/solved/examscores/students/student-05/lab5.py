scores = []
passed = 0
num = int(input("Enter score: "))
while num != -1:
    if num >= 0 and num <= 100:
        scores.append(num)
        if num >= 60:
            passed += 1
    else:
        print("not counted")
    num = int(input("Enter score: "))
avg = sum(scores) / len(scores)
if len(scores) == 0:
    print("No scores")
else:
    print("You entered", len(scores), "scores")
    print("The average is %.1f" % avg)
    print(passed, "passed")
