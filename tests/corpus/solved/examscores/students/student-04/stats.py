PASS_MARK = 60

def read_scores():
    scores = []
    while True:
        try:
            value = int(input("Enter a score 0-100 (or -1 to stop) > "))
        except ValueError:
            print("Numbers only please")
            continue
        if value == -1:
            return scores
        elif 0 <= value <= 100:
            scores.append(value)
        else:
            print("  ! must be between 0 and 100")

def show(scores):
    ok = sum(1 for s in scores if s >= PASS_MARK)
    print("+---------- SUMMARY ----------+")
    print(f"| Students      | {len(scores):<12}|")
    print(f"| Highest       | {max(scores):<12}|")
    print(f"| Lowest        | {min(scores):<12}|")
    print(f"| Mean          | {sum(scores)/len(scores):<12.1f}|")
    print(f"| Passed (>=60) | {ok:<12}|")
    print(f"| Failed        | {len(scores)-ok:<12}|")
    print("+-----------------------------+")
    print(f"Pass rate {ok/len(scores):.0%}")

data = read_scores()
if data:
    show(data)
else:
    print("There is no data to summarize.")
