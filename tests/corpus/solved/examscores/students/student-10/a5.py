import statistics

l = []
while (v := int(input())) != -1:
    if -1 < v < 101:
        l += [v]
if not l:
    print("no scores")
    quit()
print("n", len(l))
print("avg", "%.3f" % statistics.mean(l))
print("pass", sum(i >= 60 for i in l))
