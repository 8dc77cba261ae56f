count = 0
total = 0
good = 0
while True:
    x = float(input("Score (-1 to finish): "))
    if x < 0:
        break
    elif x > 100:
        print("Too big, ignored.")
    else:
        count += 1
        total += x
        if x >= 60:
            good += 1
if count:
    print("Scores:", count, " Average:", round(total / count, 1), " Passes:", good)
else:
    print("No scores were given.")
