# puts the numbers in order then prints them
a = int(input("Please enter an integer: "))
b = int(input("Please enter another integer: "))
c = int(input("Please enter a final integer: "))
low = min(a, b, c)
high = max(a, b, c)
mid = a + b + c - low - high
print("min = {}, median = {}, max = {}".format(low, high, mid))
