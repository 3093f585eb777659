x, y = point(1.5, 2)
expect((x, y), (1.5, 2))
expect(point(0.1, 0) + (0.2, 0), point(0.3, 0))
expect((5, 5) - point(1, 2), point(4, 3))
expect({point(1, 2): "here"}[point(1.0, 2.0)], "here")
expect(str(point(12.5, 8)), "(12.5, 8)")
expect(point(0, 0).moved("South-West", 2), point(-1.4142, 1.4142))
expect(point(0, 0).direction_to((-1, -1)), 315)
fails(lambda: point(1e9, 0), "x must be from -10000 to 10000")
fails(lambda: point(9000, 0) + (9000, 0), "too far out")
fails(lambda: point(0, 0) < point(1, 1), "have no order")
fails(lambda: point(0, 0).moved("up", 1), "is not a direction")
fails(lambda: point(0, 0).distance("ab"), "is not a point")
fails(lambda: point(0, 0).distance((float("nan"), 0)), "is not a point")

fails(lambda: circle(), "either a radius or a diameter")
fails(lambda: circle(-1), "radius must be from 0")
fails(lambda: rectangle(0, 1), "width must be from 0.001")
fails(lambda: cone(360, 1), "degrees must be from 1 to 359")
fails(lambda: polygon([]), "at least three corners")
fails(lambda: polygon([(0, 0), (1, 1), (2, 2)]), "at least three corners")
fails(lambda: polygon([(0, 0), (2, 2), (2, 0), (0, 2)]), "sides cross")

# A square on its corner reaches half its diagonal.
expect(rectangle(2, 2, facing = 45).distance((3, 0)), 1.5858)

# Turning never wears a shape down.
base = rectangle(1, 3)
for i in range(360):
    base = base.placed(facing = base.facing + 7)
expect(base, rectangle(1, 3))

# Part of this wall is in range and part is in the arc, but no part is in both.
wall = segment((-3, 0), (-6, -12))
expect((circle(6).touches(wall), cone(90, 20).touches(wall), cone(90, 5).touches(wall)), (True, True, False))
expect((cone(270, 5).contains((3, 2)), cone(270, 5).contains((0, 2))), (True, False))

expect(str(rectangle(1, 3, (4, 5), "e")), "rectangle 1 by 3 at (4, 5) facing 90")
expect(str(triangle(3, 5).grown(1)), "triangle 3 by 5 grown by 1 at (0, 0)")

for v in [point(-1, 2.0001), circle(2, (1, 1), 30), rectangle(1, 3, (4, 5), 17).grown(2), triangle(3, 5), cone(300, 8), wall, polygon([(0, 0), (0, 3), (1, 1), (3, 0)])]:
    expect(saved(v), v)
