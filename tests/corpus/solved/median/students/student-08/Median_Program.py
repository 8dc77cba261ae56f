total = 0
count = 0
while count < 3:
    total = total + int(input("Give me a number: "))
    count += 1
median = total / 3
print("The median of your 3 numbers is", round(median, 2))
