a = input("Enter first number: ")
b = input("Enter second number: ")
c = input("Enter third number: ")
numbers = [a, b, c]
numbers.sort()
print("The median is " + numbers[1])
