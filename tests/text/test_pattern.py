from bot.text.pattern import LineFinder, Pattern, PatternSet, release_automata


def test_released_patterns_are_built_again():
    pattern, several, finder = Pattern("a+"), PatternSet(["a", "b"]), LineFinder(["^b"])
    before = [each.compiled for each in (pattern, several, finder)]
    release_automata()
    assert (pattern.search("baa"), several.matching("b"), finder.search(b"a\nb").start()) == ({"all": "aa"}, [1], 2)
    assert not any(each.compiled is old for each, old in zip((pattern, several, finder), before, strict=True))
