# Hexes, and the rules of movement.

flat, pointy = hexes(9, 9), hexes(9, 9, top = "pointy")
expect(flat.neighbours("0305"), ["0304", "0404", "0405", "0306", "0205", "0204"])
expect(flat.neighbours("0405"), ["0404", "0505", "0506", "0406", "0306", "0305"])
expect(pointy.neighbours("0305"), ["0304", "0405", "0306", "0206", "0205", "0204"])
expect([len(flat.within("0505", n)) for n in range(4)], [1, 7, 19, 37])
expect(flat.arc("0305", "n"), ["0204", "0304", "0404"])
expect(flat.direction("0102", "0302"), "se")
expect(flat.sees("0102", "0302", blocked = "0202", strict = True), False)
expect(hexes(120, 5).cell(101, 2), "101002")
expect(str(hexes(3, 1)), "3 by 1 flat hexes\n   01 02 03\n01 .     .\n      .")
expect(str(hexes(2, 2, top = "pointy")), "2 by 2 pointy hexes\n   01  02\n01 .   .\n02   .   .")
fails(lambda: flat.step("0305", "e"), "the directions are n, ne, se, s, sw, nw")
fails(lambda: flat["305"], "did you mean 0305?")
fails(lambda: hexes(3, 3, top = "round"), '"flat" or "pointy"')

road = hexes(
    map = ". . ^ . . .",
    legend = {".": "clear", "^": "mountain", "~": "sea"},
    top = "pointy",
    edges = {"river": [("0401", "0501")], "rail": [("0101", "0201", "0301", "0401")]},
    pieces = {"0501": "enemy"},
)
expect(road.path_cost("0101", "0601", cost = {"mountain": 3, "sea": None}, crossing = {"river": 2}), 9)
expect(road.path("0101", "0601", cost = {"mountain": None}), None)
expect(road.flood("0601", crossing = {"river": None}), ["0501", "0601"])
expect(road.flood("0101", along = "rail"), ["0101", "0201", "0301", "0401"])
expect(road.flood("0101", 1), ["0101", "0201"])
expect(road.flood(["0101", "0601"], only = "clear", blocked = road), ["0101", "0201", "0601"])
expect(road.flood([]), [])
expect(road.path("0301", road, stop = road), ["0401", "0501"])
expect([road.path("0301", "0601", stop = road), road.path("0501", "0601", stop = road)], [None, ["0601"]])
expect([road.path("0401", ["0101", "0601"]), road.path("0401", "0401")], [["0501", "0601"], []])
expect(list(road.reach("0101", 1, cost = lambda start, to: 1 / 3)), ["0101", "0201", "0301", "0401"])
expect(road.reach("0101", 0.9, cost = {"clear": 0.5}), {"0101": 0, "0201": 0.5})
expect(saved(road).edge("0501", "0401"), ["river"])

# A rule may search while it is being asked about a search.
expect(road.path("0101", "0301", cost = lambda start, to: len(road.path(to, "0601"))), ["0201", "0301"])

fails(lambda: road.reach("0101", 3, cost = {"mountian": 2}), "did you mean mountain?")
fails(lambda: road.reach("0101", 3, blocked = "mountian"), "did you mean mountain?")
fails(lambda: road.reach("0101", 3, crossing = {"rivers": 2}), "did you mean river?")
fails(lambda: road.reach("0101", 3, along = ["rial"]), "did you mean rail?")
fails(lambda: road.reach("0101", 3, cost = {"clear": -1}), "a cost is a number from 0")
fails(lambda: road.reach("0101", 3, cost = lambda start, to: "far"), "cost from 0101 to 0201")
fails(lambda: road.reach("0101", -1), "points must be 0 or more")
fails(lambda: road.path("0101", None), "a cell is needed, not None")
