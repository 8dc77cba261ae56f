n1 = int(input("num 1? "))
n2 = int(input("num 2? "))
n3 = int(input("num 3? "))

if (n1 > n2 and n1 < n3) or (n1 < n2 and n1 > n3):
    med = n1
elif (n2 > n1 and n2 < n3) or (n2 < n1 and n2 > n3):
    med = n2
elif (n3 > n1 and n3 < n2) or (n3 < n1 and n3 > n2):
    med = n3

print("median =", med)
