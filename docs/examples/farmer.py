"""The farmer's game and a solver, on river's protocol. Copy it, and check it with

river conform -- python3 farmer.py
"""

import json
import sys
from collections import deque
from typing import Any

Bits = tuple[int, ...]  # For each of NAMES: 0 is the near bank and 1 the far.
Message = dict[str, Any]

NAMES = ["farmer", "wolf", "goat", "cabbage"]
LOADS = [["farmer"]] + [["farmer", name] for name in NAMES[1:]]
START: Bits = (0, 0, 0, 0)
GOAL: Bits = (1, 1, 1, 1)


def carry(bits: Bits, load: list[str]) -> Bits:
    return tuple(1 - bits[0] if name in load else bit for name, bit in zip(NAMES, bits))


def refusal(bits: Bits, load: list[str]) -> str | None:
    if any(bits[NAMES.index(name)] != bits[0] for name in load):
        return "wrong_bank"
    if len(load) > 2:
        return "over_capacity"
    farmer, wolf, goat, cabbage = carry(bits, load)
    if goat != farmer and goat in (wolf, cabbage):
        return "unsafe_bank"
    return None


class Game:
    """A challenge: no undo, no hints, and the second mistake ends the run."""

    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        self.bits, self.crossings, self.mistakes = START, 0, 0

    def phase(self) -> str:
        if self.mistakes >= 2:
            return "deadlocked"
        return "won" if self.bits == GOAL else "playing"

    def do(self, command: str, load: list[str] | None) -> str | None:
        if command == "restart":
            self.restart()
            return None
        if command in ("undo", "hint"):
            return "not_allowed"
        if load is None:
            return "unknown_command"
        if self.phase() != "playing":
            return "frozen"
        if code := refusal(self.bits, load):
            self.mistakes += 1
            return code
        self.bits = carry(self.bits, load)
        self.crossings += 1
        return None

    def state(self, code: str | None) -> Message:
        return {
            "bits": "".join(map(str, self.bits)),
            "crossings": self.crossings,
            "mistakes": self.mistakes,
            "score": 1000 if self.phase() == "won" else 0,
            "phase": self.phase(),
            "code": code,
        }


def solve() -> Message:
    """Breadth first, adding up the shortest ways to each arrangement."""
    route: dict[Bits, list[list[str]]] = {START: []}
    ways = {START: 1}
    queue = deque([START])
    while queue:
        bits = queue.popleft()
        for load in LOADS:
            if refusal(bits, load):
                continue
            after = carry(bits, load)
            if after not in route:
                route[after], ways[after] = route[bits] + [load], 0
                queue.append(after)
            if len(route[after]) == len(route[bits]) + 1:
                ways[after] += ways[bits]
    if GOAL not in route:
        return {"status": "impossible"}
    best = route[GOAL]
    return {"status": "solved", "minimum": len(best), "route": best, "routes": str(ways[GOAL])}


def reply(game: Game, request: Message) -> Message:
    match request["op"]:
        case "hello":
            return {
                "protocol": 1,
                "name": "the example farmer",
                "offers": ["game", "solve", "count"],
                "puzzles": ["farmer"],
                "modes": ["challenge"],
            }
        case "start":
            game.restart()
            return game.state(None)
        case "do":
            return game.state(game.do(request["command"], request.get("load")))
        case "solve":
            return solve()
    return {"error": "unknown op"}


def main() -> None:
    game = Game()
    for line in sys.stdin:
        print(json.dumps(reply(game, json.loads(line))), flush=True)


if __name__ == "__main__":
    main()
