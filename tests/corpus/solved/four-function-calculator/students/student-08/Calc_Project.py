class Calculator:
    def __init__(self, a, op, b):
        self.a = a
        self.op = op
        self.b = b

    def run(self):
        match self.op:
            case "+":
                return self.a + self.b
            case "-":
                return self.a - self.b
            case "*":
                return self.a * self.b
            case "/":
                return self.a / self.b
        raise ValueError("unsupported operator " + self.op)

c = Calculator(float(input("A: ")), input("Op: "), float(input("B: ")))
print()
print("Operand 1 :", c.a)
print("Operator  :", c.op)
print("Operand 2 :", c.b)
print("-" * 20)
try:
    print("Output    :", format(c.run(), ".3f"))
except Exception as e:
    print("Something went wrong:", e)
