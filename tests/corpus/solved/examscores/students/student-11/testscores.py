def main():
    count = 0
    sum = 0
    passCount = 0
    score = int(input("Enter a score: "))
    while score != -1:
        count = count + 1
        if score < 0 or score > 100:
            print("Out of range, ignored.")
        else:
            sum = sum + score
            if score >= 60:
                passCount = passCount + 1
        score = int(input("Enter a score: "))
    if count != 0:
        print("There were", count, "scores.")
        print("The average was", format(sum / count, ".1f"))
        print("The number that passed was", passCount)
    else:
        print("There were no scores.")

main()
