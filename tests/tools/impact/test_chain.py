import asyncio

from tools.domain.impact import Dependent
from tools.impact.chain import MAX_FOLLOWED, MAX_LINKS, follow


def chain(links):
    """`links` go from a key to those that build on it. The change is to A."""
    asked = []

    def direct(key):
        fields = {"text": "", "status": "proposed", "relation": "depends_on", "source": "found", "reason": ""}
        return [Dependent(key=each, **fields) for each in links.get(key, ())]

    async def building_on(key):
        asked.append(key)
        return direct(key)

    found = asyncio.run(follow("A", direct("A"), building_on))
    return {each.key: "".join(each.through) for each in found.dependents}, found.is_cut, asked


def test_each_is_listed_once_by_its_shortest_way_and_a_cycle_ends():
    ways, is_cut, asked = chain({"A": "BC", "B": "CD", "C": "D", "D": "EA", "E": "B"})
    assert ways == {"B": "", "C": "", "D": "B", "E": "BD"}
    assert (is_cut, asked) == (False, list("BCDE"))


def test_a_long_chain_is_cut_and_says_so():
    ways, is_cut, _ = chain(dict(zip("ABCDEFG", "BCDEFGH", strict=True)))
    assert (len(ways), is_cut) == (MAX_LINKS, True)


def test_a_wide_one_keeps_every_direct_dependent_and_follows_few():
    ways, is_cut, asked = chain({"A": [f"K{number}" for number in range(60)]})
    assert (len(ways), is_cut, len(asked)) == (60, True, MAX_FOLLOWED)
