#sentinel homework
total=0
howmany=0
passes=0
done=False
while not done:
    mark=int(input("What did the student get? "))
    if mark==-1:
        done=True
    elif mark<0 or mark>100:
        print("Thats impossible, try agian")
    else:
        total=total+mark
        howmany=howmany+1
        if mark>=60:
            passes=passes+1
            print(mark,"- pass (total so far",str(total)+")")
        else:
            print(mark,"- fail (total so far",str(total)+")")
print("")
if howmany==0:
    print("0 marks were counted so there is no avarage")
else:
    print("Marks counted =",howmany)
    print("Passes =",passes)
    print("Avarage =",total,"/",howmany,"=",round(total/howmany,2))
print("bye")
