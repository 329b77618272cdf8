"""plain_grader.py SEATS PAIRS FILE: grades actors-and-agents routes, as a researcher would."""

import json
import sys


def is_safe(place: set[str], agent_of: dict[str, str], agents: set[str]) -> bool:
    """No actor is with another's agent unless with their own."""
    return place.isdisjoint(agents) or all(
        agent_of[person] in place for person in place if person in agent_of
    )


def grade(
    route: list[list[str]], seats: int, agent_of: dict[str, str], agents: set[str]
) -> tuple[str, int | None]:
    here, there = agents | agent_of.keys(), set[str]()
    near = here
    for step, names in enumerate(route, 1):
        load = set(names)
        if not 1 <= len(load) == len(names) <= seats or not load <= here:
            return "illegal", step
        here -= load
        there |= load
        if not all(is_safe(place, agent_of, agents) for place in (load, here, there)):
            return "illegal", step
        here, there = there, here
    return "incomplete" if near else "solved", None


def main(seats: int, pairs: int, path: str) -> None:
    agent_of = {f"a_{i}": f"A_{i}" for i in range(1, pairs + 1)}
    agents = set(agent_of.values())
    with open(path, encoding="utf-8") as rows:
        for line in rows:
            row = json.loads(line)
            verdict, step = grade(row["route"], seats, agent_of, agents)
            print(json.dumps({"id": row["id"], "verdict": verdict, "step": step}))


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3])
