n = 0
t = 0
p = 0
s = 0
while s != -1:
    s = int(input("score: "))
    if s in range(101):
        n = n + 1
        t = t + s
        if s > 59:
            p = p + 1
if n > 0:
    print(f"{p} out of {n} students passed, with an average of {t/n:.2f}%")
else:
    print("nothing to average")
