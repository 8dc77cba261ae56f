def main():
    a = float(input("First number: "))
    op = input("Operator (+, -, *, /): ").strip()
    b = float(input("Second number: "))

    if op == "+":
        print(f"Result: {a + b:.2f}")
    elif op == "-":
        print(f"Result: {a - b:.2f}")
    elif op == "*":
        print(f"Result: {a * b:.2f}")
    elif op == "/":
        if b == 0:
            print("Error: cannot divide by zero.")
        else:
            print(f"Result: {a / b:.2f}")
    else:
        print("Error: unknown operator.")


if __name__ == "__main__":
    main()
