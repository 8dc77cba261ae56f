import statistics

print("yo drop 3 numbers, hit enter after each")
stuff = [int(input()), int(input()), int(input())]
print("crunching...")
print("boom >>>" + str(statistics.median(stuff)) + "<<< thats ur middle one")
