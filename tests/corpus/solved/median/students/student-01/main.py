x=int(input())
y=int(input())
z=int(input())
print(x+y+z-max(x,y,z)-min(x,y,z))
