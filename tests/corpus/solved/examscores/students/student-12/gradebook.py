class Gradebook:
    def __init__(self):
        self.scores = []
        self.skipped = 0

    def add(self, s):
        if s < 0 or s > 100:
            self.skipped += 1
        else:
            self.scores.append(s)

book = Gradebook()
print("Enter the scores one at a time. -1 ends the list.")
s = int(input())
while s != -1:
    book.add(s)
    s = int(input())

if book.skipped > 0:
    print("Skipped", book.skipped, "bad entry(s)")
n = len(book.scores)
if n == 0:
    print("The gradebook is empty!")
else:
    p = len(list(filter(lambda x: x >= 60, book.scores)))
    print("Average:", round(sum(book.scores) / n, 1), "/ 100 from", n, "exam(s)")
    print("Passed: " + str(p) + "/" + str(n))
    if p == n:
        print("Everybody passed, great job!")
    elif p == 0:
        print("Nobody passed...")
