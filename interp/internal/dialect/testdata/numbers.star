expect([round(0.5), round(-2.5), round(1.005, 2), round(1250, -2), round(7)], [1, -3, 1.01, 1300, 7])
expect([sum([True, False, 2]), sum([[1], [2]], []), divmod(-7, 2)], [3, [1, 2], (-4, 1)])
expect([pow(0, 0), pow(-2, 3), pow(2, 100), pow(-1, 1 << 70)], [1, -8, 1 << 100, 1])
fails(lambda: sum(["a"]), 'cannot add the string "a" to 0')
fails(lambda: 0 ** -1, "zero has no negative power")
fails(lambda: (-8) ** 0.5, "no fractional power")
fails(lambda: "a" ** 2, "needs two numbers")
fails(lambda: math.sqrt(-1), "no square root")
fails(lambda: math.log(0), "above zero")

def near(got, want):
    assert abs(got - want) <= 1e-13 * max(1, abs(want)), f"{got} is not {want}"

near(math.exp(1), math.e)
near(math.log(2), 0.6931471805599453)
near(math.sin(math.radians(30)), 0.5)
near(8 ** (1 / 3), 2)
for step in range(-30, 31):
    x = step / 10
    near(math.sin(x) ** 2 + math.cos(x) ** 2, 1)
    near(math.atan2(math.sin(x), math.cos(x)), x)
    near(math.log(math.exp(x)), x)
    near(math.asin(math.sin(x / 2)), x / 2)
    near(math.atan(math.tan(x / 2)), x / 2)
    near(math.cos(math.acos(x / 3)), x / 3)
near(math.acos(0.5), math.pi / 3)
expect([math.asin(-1), math.acos(1), math.atan(-1e300)], [-math.pi / 2, 0, -math.pi / 2])
fails(lambda: math.asin(1.01), "from -1 to 1")
fails(lambda: math.acos(-2), "from -1 to 1")
