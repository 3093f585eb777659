# Each expected value is Python's, but that repr uses double quotes.

hp, name, odds, score = 7, "Zoë", 0.256, {"p1": 12}
expect(f"{name} has {hp + 1}", "Zoë has 8")
expect([f"", f"{{{hp}}}", f"a\t\"{hp}\"\n", rf"\d{hp}\{hp}"], ["", "{7}", 'a\t"7"\n', "\\d7\\7"])
expect(f"{score["p1"]} {score['p1']} {hp != 7} {hp == 7} {[1, 2][1:]}", "12 12 False True [2]")
expect(f"{name!r} {hp=} {hp = :3} {f'{hp:02}'}", '"Zoë" hp=7 hp =   7 07')
expect(f"""a "{hp}"
{name}""", 'a "7"\nZoë')
expect(f"{odds:{hp}.{1 + 1}f}|{name:5}|{name:*^7}|{name:.2}", "   0.26|Zoë  |**Zoë**|Zo")

for value, spec, want in [
    (42, "5", "   42"), (42, "<5d", "42   "), (-42, "05d", "-0042"), (3, "+d", "+3"), (3, ".1f", "3.0"),
    (1234567, ",", "1,234,567"), (-1234.5, ",.2f", "-1,234.50"), (0.256, ".1%", "25.6%"), (2.5, "5", "  2.5"),
    (255, "#x", "0xff"), (255, "X", "FF"), (5, "04b", "0101"), (1234.5, ".2e", "1.23e+03"), (2.0, ".3", "2.0"),
    (0.5, "g", "0.5"), (True, "d", "1"), (65, "c", "A"), ("ab", ">4", "  ab"),
]:
    expect(f"{value:{spec}}", want)
    expect(("{:" + spec + "}").format(value), want)

expect("%5d|%-5d|%05d|%+d|%.2f|%6.1f|%d%%" % (1, 2, -3, 4, 0.5, 2.25, 9.9), "    1|2    |-0003|+4|0.50|   2.2|9%")
expect("%4s|%-4s|%r|%x|%s" % ("a", "b", "c", 255, [1]), '   a|b   |"c"|ff|[1]')
expect(["%(p1)3d" % score, "%s" % score, "%s" % ((1, 2),)], [" 12", '{"p1": 12}', "(1, 2)"])
expect("{1}{0} {who.hp:>{w}} {{}} {0!r}".format("a", "b", who = record(hp = 3), w = 2), 'ba  3 {} "a"')
expect(["a".ljust(3), "a".rjust(3, "."), "a".center(3), "-5".zfill(4)], ["a  ", "..a", " a ", "-005"])
expect(["-".join(["a", "b"]), "aaa".replace("a", "b", 2)], ["a-b", "bba"])

fails(lambda: f"{name:d}", 'needs a number, not the string "Zoë"')
fails(lambda: f"{odds:d}", "write .0f")
fails(lambda: f"{odds:2f.}", "is not a format")
fails(lambda: "%s %s" % hp, "too few values")
fails(lambda: "%s" % (1, 2), "too many values")
fails(lambda: "%d%" % hp, "%% for a percent sign")
fails(lambda: "{} {}".format(1), "more fields")
fails(lambda: "{nmae}".format(name = 1), "did you mean name?")
fails(lambda: "{".format(), "{{ or }}")
for mixed in ["a{}b{1}", "{0}{}", "{0:{}}"]:
    fails(lambda: mixed.format(1, 2), "number every field, or none")
expect("%c%c" % ("é", 65), "éA")
fails(lambda: "%c" % "abc", "one character")
fails(lambda: "%c" % "", "one character")
