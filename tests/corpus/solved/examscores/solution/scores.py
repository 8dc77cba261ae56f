count = total = passed = 0
score = int(input("Score (-1 to finish): "))
while score != -1:
    if 0 <= score <= 100:
        count += 1
        total += score
        if score >= 60:
            passed += 1
    else:
        print("Out of range, ignored.")
    score = int(input("Score (-1 to finish): "))

if count == 0:
    print("No scores were entered.")
else:
    print(f"Scores: {count}")
    print(f"Average: {total / count:.1f}")
    print(f"Passed: {passed}")
