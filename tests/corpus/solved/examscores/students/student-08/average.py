total, count, passed = 0, 0, 0

while True:
    score = int(input("Please enter a test score, -1 to quit: "))
    if score == -1:
        break
    if not 0 <= score <= 100:
        print("Score out of range.")
        continue
    total += score
    count += 1
    if score >= 60:
        passed += 1

if count == 0:
    print("No valid scores.")
else:
    print(f"Total tests: {count}")
    print(f"Average score: {total // count:.1f}")
    print(f"Passing tests: {passed}")
