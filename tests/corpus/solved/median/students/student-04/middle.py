def middle(p, q, r):
    if q <= p <= r or r <= p <= q:
        return p
    if p <= q <= r or r <= q <= p:
        return q
    return r


def main():
    print("~~~ Middle Number Finder 3000 ~~~")
    p = int(input("a = "))
    q = int(input("b = "))
    r = int(input("c = "))
    print(f"{middle(p, q, r)} is the median of {p}, {q} and {r}.")


if __name__ == "__main__":
    main()
