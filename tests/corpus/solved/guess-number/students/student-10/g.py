import random as r
s=r.randrange(100)+1
c=0
while 1:
    a=int(input("? "));c+=1
    if a==s:break
    print("high" if a>s else "low")
print("right,",c,"tries")
