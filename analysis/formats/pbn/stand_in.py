"""A contract that is written only because bridge programs order the play by it."""

from __future__ import annotations

import re
from dataclasses import replace

from whistsolver import Seat, Suit
from whistsolver.analysis.formats.tags import UNKNOWN_VALUES

from .games import PbnGame

STAND_IN_TAG = "StandIn"
_LEVEL = "Level"
_STRAIN = re.compile(r"NT?|[SHDC]")


def stand_in_tags(tags: dict[str, str], leader: Seat | None, trump: Suit | None) -> dict[str, str]:
    """What a board with no contract lacks of a bid of one, and a tag that lists what is made up."""
    stated = tags.get("Contract", "")
    if _STRAIN.fullmatch(stated.upper()):
        made_up = [_LEVEL]
    elif stated in UNKNOWN_VALUES and leader and "Play" in tags:
        made_up = ["Contract"]
    else:
        return {}
    added = {"Contract": f"1{trump or 'NT'}"}
    if leader and tags.get("Declarer", "") in UNKNOWN_VALUES:
        added["Declarer"] = str(leader.right)
        made_up.append("Declarer")
    return added | {STAND_IN_TAG: " ".join(made_up)}


def without_stand_ins(game: PbnGame) -> PbnGame:
    """The tags as they were before `stand_in_tags`, unless a real contract has been put in."""
    listed, contract = game.find(STAND_IN_TAG), game.find("Contract")
    if listed is None or contract is None:
        return game
    text = (contract.value or "").strip()
    is_untouched = text[:1] == "1" and _STRAIN.fullmatch(text[1:])
    made_up = {listed.key, *((listed.value or "").lower().split() if is_untouched else ())}
    bare = replace(contract, value=text[1:]) if _LEVEL.lower() in made_up else contract
    dropped = made_up & {listed.key, "contract", "declarer"}
    return PbnGame(
        tuple(
            bare if each is contract else each for each in game.entries if each.key not in dropped
        )
    )
