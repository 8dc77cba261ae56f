first = int(input("First: "))
second = int(input("Second: "))
third = int(input("Third: "))

if second <= first <= third or third <= first <= second:
    print("Middle value ->", first)
if first <= second <= third or third <= second <= first:
    print("Middle value ->", second)
else:
    print("Middle value ->", third)
