# Lab 4
nums = []
for i in range(3):
    nums.append(float(input("Enter number " + str(i + 1) + " of 3: ")))
print("You entered:", nums)
nums.sort()
print("Sorted:", nums)
print("Median: %.2f" % nums[1])
