"""Names that hide who wrote an agent, and a ranking that is safe to show to the whole class."""

import shutil
from collections.abc import Collection, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from holecard.agent_files.discovery import Rejected
from holecard.league.ranking import Ranking
from holecard.league.standings import Standing
from holecard.league.students.hand_ins import HandIn
from holecard.poker.faults import PRIVATE_FAULT

ALIASED_AGENTS = "aliased-agents"

# No word here is a common name for a person, and none praises or mocks.
_PLACES = (
    "Alpine Arctic Autumn Canyon Coastal Crater Desert Eastern Glacier Harbour Highland Island Jungle Lagoon Lunar "
    "Meadow Midnight Monsoon Northern Orchard Polar Prairie Reef Solar Southern Tropical Tundra Upland Valley Volcano"
)
_ANIMALS = (
    "Albatross Alpaca Antelope Badger Bison Caribou Cheetah Condor Cougar Dolphin Flamingo Gazelle Gecko Giraffe "
    "Hedgehog Ibex Iguana Jaguar Kestrel Koala Leopard Lobster Lynx Magpie Marmot Meerkat Narwhal Ocelot Octopus "
    "Osprey Otter Panther Pelican Penguin Puffin Raccoon Reindeer Squirrel Toucan Zebra"
)


def new_alias(secret: str, taken: Collection[str]) -> str:
    """Such as "Polar Otter". The same `secret` gives the same alias, unless that one is taken."""
    places, animals = _PLACES.split(), _ANIMALS.split()
    pick = int.from_bytes(sha256(secret.encode(errors="replace")).digest())
    for attempt in range(len(taken) + 1):
        place, animal = divmod((pick + attempt) % (len(places) * len(animals)), len(animals))
        lap = attempt // (len(places) * len(animals))
        if (alias := f"{places[place]} {animals[animal]}{f' {lap + 1}' if lap else ''}") not in taken:
            break
    return alias


def with_aliases(hand_ins: Sequence[HandIn], seed: str, *, in_play: bool) -> list[HandIn]:
    """An alias depends on the seed and on the student's own file, so a classmate cannot work it out."""
    taken: set[str] = set()
    named = []
    for hand_in in hand_ins:
        taken.add(alias := new_alias(f"{seed}:{hand_in.name}:{hand_in.sha256}", taken))
        named.append(replace(hand_in, alias=alias, plays_under_alias=in_play))
    return named


def save_under_aliases(hand_ins: Sequence[HandIn], out: Path) -> None:
    """Copy each agent that played under an alias to a folder of that name, for a final on the projector."""
    shutil.rmtree(out / ALIASED_AGENTS, ignore_errors=True)
    for one in hand_ins:
        if one.plays_under_alias and one.entry and not one.reason:
            one.entry.without((out.resolve(),)).copy_to(folder := out / ALIASED_AGENTS / one.alias)
            # An error names its file. This name also makes it the one that plays.
            main = folder / one.entry.main
            if not main.with_name("agent.py").exists():
                main.rename(main.with_name("agent.py"))


def anonymous(ranking: Ranking, hand_ins: Sequence[HandIn]) -> Ranking:
    """The ranking under aliases, without any file's name or the text of an error."""
    aliases = {one.plays_as: one.alias for one in hand_ins if not one.reason}

    def renamed(standing: Standing) -> Standing:
        against = {aliases.get(name, name): result for name, result in standing.against.items()}
        # Where hands.jsonl has the real names, a game's number leads to one.
        losses = standing.biggest_losses if ranking.settings.aliases else ()
        name = aliases.get(standing.agent, standing.agent)
        return anonymous_standing(replace(standing, agent=name, against=against, biggest_losses=losses))

    # Equals were in the order of their real names.
    in_order = sorted(map(renamed, ranking.standings), key=lambda one: (one.rank, one.agent.casefold()))
    absent = sorted(one.alias for one in hand_ins if one.reason and not one.stray)
    return replace(
        ranking,
        settings=replace(ranking.settings, aliases=True),
        standings=[
            replace(one, ahead_of_next=at.ahead_of_next) for one, at in zip(in_order, ranking.standings, strict=True)
        ],
        rejected=[Rejected(alias, "The teacher has the reason.") for alias in absent],
    )


def anonymous_standing(standing: Standing) -> Standing:
    return replace(
        standing,
        file=standing.file and standing.agent,
        first_fault=standing.first_fault and PRIVATE_FAULT,
        retired_because=standing.retired_because and PRIVATE_FAULT,
    )
