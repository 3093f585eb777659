# Places and routes.

sea = graph("""
    Cadiz - Valencia - Palma - Genoa
    Cadiz - Genoa: 5
    Palma -> Algiers
""", terrain = {"island": "Palma"})
expect(sea.cells(), ["Cadiz", "Valencia", "Palma", "Genoa", "Algiers"])
expect(sea.neighbours("Palma"), ["Valencia", "Genoa", "Algiers"])
expect([sea.distance("Cadiz", "Genoa"), sea.path_cost("Cadiz", "Genoa")], [1, 3])
expect(sea.path("Cadiz", "Genoa", blocked = "island"), ["Genoa"])
expect([sea.distance("Cadiz", "Algiers"), sea.distance("Algiers", "Cadiz")], [3, None])
expect([sea.within("Cadiz", 1), sea.ring("Cadiz", 2)], [["Cadiz", "Valencia", "Genoa"], ["Palma"]])
expect(saved(sea).position("Genoa"), sea.position("Genoa"))

areas = graph({"North": ["East", "West"], "East": {"North": 1, "South": 2}, "Isle": []}, one_way = [("South", "Isle")], pieces = {"East": 3})
expect(str(saved(areas)), """places and routes
North → East, West
East [3] → North, South 2
West → North
South → East 2, Isle
Isle""")
expect(graph(places = ["Hand", "Pot"]).empty(), ["Hand", "Pot"])

fails(lambda: sea["Valenica"], "did you mean Valencia?")
fails(lambda: sea.step("Cadiz", "n"), "a graph has no rows")
fails(lambda: graph(), "there are no places")
fails(lambda: graph("Rome - Pisa\nRome - Piza", places = ["Rome", "Pisa"]), 'line 2, column 8 of the routes: "Piza" is not a place on this board (did you mean Pisa?)')
fails(lambda: graph([("A", "B", 1), ("B", "A", 2)]), "costs both 1 and 2")
fails(lambda: graph([("A", "A")]), "to itself")
fails(lambda: graph(["A"]), "a route is (from, to)")
fails(lambda: graph([("A", 2)]), "a place needs a name")
fails(lambda: graph("A - B", positions = {"A": (0, 0)}), 'positions lacks "B"')
fails(lambda: graph("A - B", positions = {"A": (0, "up")}), "two numbers")
