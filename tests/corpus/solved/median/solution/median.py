a = int(input("First number: "))
b = int(input("Second number: "))
c = int(input("Third number: "))
print("The median is", sorted([a, b, c])[1])
