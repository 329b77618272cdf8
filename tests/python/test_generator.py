"""Generated tasks, checked by the oracles and by plain Python."""

import hashlib
import itertools
import json
import math
import os
import random
import re
import subprocess
from collections import Counter, defaultdict

import pytest

import river_referee as rr


@pytest.fixture(scope="module")
def tasks():
    return rr.generate(490, seed=3, impossible=0.5)


def answer(task):
    return "moves = " + (json.dumps(task["solution"]) if task["solvable"] else "impossible")


def outcome(puzzle):
    solution = rr.solve(puzzle, count=False)
    return solution["status"], solution.get("minimum")


def without(puzzle, key, index):
    return puzzle | {key: puzzle[key][:index] + puzzle[key][index + 1 :]}


def needs_every_rule(puzzle):
    freer = [without(puzzle, key, i) for key in ("rules", "counters") for i in range(len(puzzle.get(key, [])))]
    return outcome(puzzle) not in map(outcome, freer)


def after(puzzle, route):
    game = rr.Game(puzzle)
    return game, [game.state(), *map(game.do, route)][-1]


def greedy_cost(puzzle, dice):
    """The fullest boat over and the emptiest back, never to where it has been."""
    game, state = after(puzzle, [])
    seen = {("near", ())}
    while state["phase"] != "won":
        loads = game.legal_loads()
        dice.shuffle(loads)
        for load in sorted(loads, key=len, reverse=state["boat"] == "near"):
            there = game.do(load)
            if (key := (there["boat"], tuple(there["far"]))) not in seen:
                break
            game.do("undo")
        else:
            return None
        state = there
        seen.add(key)
    return state["cost"]


def test_a_seed_always_gives_the_same_tasks():
    """The digest pins them across platforms. It says nothing of whether the tasks are right."""
    asked = [{}, {"impossible": 0.5, "names": "invented"}, {"like": "farmer"}, {"crossings": (40, 60), "split": "test"}]
    text = json.dumps([rr.generate(14, seed=7, **options) for options in asked])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "96f5f0fc1562cd74"


def test_the_oracles_agree(river, tasks):
    rows = [{"puzzle": task["puzzle"], "text": answer(task), "claims": {"minimum": task["minimum"]}} for task in tasks]
    rulings = river("audit", "-", "--strict", "--json", stdin="\n".join(map(json.dumps, rows)))
    assert Counter(row["verdict"] for row in rulings) == {"optimal": 245, "rightly_impossible": 245}
    # Z3 takes about a second on a hard task.
    rulings = river("audit", "-", "--strict", "--cross-check", "--json", stdin="\n".join(map(json.dumps, rows[:42])))
    assert [row["cross_check"] for row in rulings] == ["confirmed"] * 42
    assert all(5 <= task["crossings"] == len(task["solution"]) <= 31 for task in tasks if task["solvable"])
    assert list(Counter((task["family"], task["solvable"]) for task in tasks).values()) == [35] * 14


def test_every_rule_matters(tasks):
    assert all(needs_every_rule(task["puzzle"]) for task in tasks)


def test_a_greedy_policy_solves_only_easy_tasks(tasks):
    dice = random.Random(1)
    assert not any(t["greedy"] or (t["solvable"] and greedy_cost(t["puzzle"], dice) == t["minimum"]) for t in tasks)
    solved = [task for task in rr.generate(70, easy=True) if greedy_cost(task["puzzle"], dice) == task["minimum"]]
    assert len(solved) > 10
    assert all(task["greedy"] for task in solved)


def test_wrong_turns_of_memory_are_dead_ends(tasks):
    for task in [task for task in tasks if task["family"] == "memory" and task["solvable"]][:10]:
        routes = (task["solution"][:step] for step in range(task["crossings"]))
        turns = [[*route, load] for route in routes for load in after(task["puzzle"], route)[0].legal_loads()]
        rulings = rr.grade_many([{"puzzle": task["puzzle"], "route": route} for route in turns])
        assert sum(ruling.get("distance") is None for ruling in rulings) > len(turns) / 10


@pytest.mark.parametrize("least, most", [(9, 11), (100, 200), (480, 500)])
def test_routes_are_as_long_as_was_asked(least, most):
    tasks = rr.generate(7, crossings=(least, most))
    assert len({task["family"] for task in tasks}) == 7
    for task in tasks:
        assert least <= len(task["solution"]) <= most
        assert rr.reward([answer(task)], task["puzzle"]) == [1]
        assert needs_every_rule(task["puzzle"])


def test_a_minimum_is_a_cost():
    assert all(40 <= task["minimum"] <= 60 for task in rr.generate(14, minimum=(40, 60)))


def test_the_splits_share_nothing():
    def variants(**options):
        return {task["id"] for task in rr.generate(40, like="farmer", **options)}

    assert variants(seed=1) & variants(seed=2)
    train, test = ({*variants(seed=1, split=s), *variants(seed=2, split=s, impossible=0.1)} for s in ("train", "test"))
    assert not train & test


def test_no_number_gives_the_answer_away(tasks):
    for task in tasks:
        puzzle = task["puzzle"]
        assert ("limit" in puzzle) == (task["family"] == "times")
        assert puzzle.get("limit", 0) != rr.solve(puzzle, count=False).get("minimum")
        for rule in puzzle.get("rules", []):
            if weights := re.findall(r"(\d+)\*", rule["never"]):
                assert max(map(int, weights)) <= int(rule["never"].split(">")[1])


def test_an_impossible_task_depends_on_its_island():
    for task in rr.generate(6, island=True, impossible=0.5, family="times"):
        banks = {key: value for key, value in task["puzzle"].items() if key not in ("islands", "legs")}
        assert outcome(banks) != outcome(task["puzzle"])
        assert task["solvable"] or outcome(banks)[0] == "solved"


def test_crossings_with_staying_have_one_shape():
    crossings = [crossing for task in rr.generate(3, stay=True, family="times") for crossing in task["solution"]]
    assert {tuple(crossing) for crossing in crossings} == {("load", "stay")}


def test_no_two_are_the_same_under_other_names(tasks):
    def forms(puzzle):
        for order in itertools.permutations(puzzle["passengers"]):
            places = {kind["name"]: str(place) for place, kind in enumerate(order)}
            rules = [
                [
                    sorted(re.split(r" and | \+ ", re.sub(r"[a-z]{2,}", lambda m, p=places: p.get(m[0], m[0]), side)))
                    for side in (rule["never"] + ">" + rule.get("where", "")).split(">")
                ]
                for rule in puzzle.get("rules", [])
            ]
            counted = re.sub(r"[a-z]{2,}", lambda m, p=places: p.get(m[0], m[0]), str(puzzle.get("counters")))
            yield json.dumps([puzzle["boat"], counted, [kind | {"name": 0} for kind in order], sorted(rules)])

    small = [task["puzzle"] for task in tasks if len(task["puzzle"]["passengers"]) <= 5]
    assert len({min(forms(puzzle)) for puzzle in small}) == len(small) > 300


def test_size_does_not_give_the_answer_away(tasks):
    """The best guess for each size is learnt on one half, and tried on the other."""

    def size(task):
        puzzle = task["puzzle"]
        heads = sum(kind.get("count", 1) for kind in puzzle["passengers"])
        return heads, puzzle["boat"]["seats"], len(puzzle.get("rules", [])), len(puzzle["passengers"])

    votes = defaultdict(int)
    for task in tasks[::2]:
        votes[size(task)] += 1 if task["solvable"] else -1
    assert sum((votes[size(task)] >= 0) == task["solvable"] for task in tasks[1::2]) < 0.6 * 245
    assert not any(rr.solve(task["puzzle"]).get("reason") == "unsafe_start" for task in tasks)


def test_prompts_name_nothing_famous(tasks):
    assert not re.search(
        r"(?i)farmer|wol[fv]|goat|cabbage|missionar|cannibal|husband|torch|must never be that|sets it to|of this sort",
        " ".join(task["prompt"] for task in tasks),
    )
    assert rr.generate(template="Go. {x}\n{rules}")[0]["prompt"].startswith("Go. {x}\n- On the near bank")


def test_prompts_read_well_in_each_phrasing(tasks):
    assert len({task["prompt"].split("\n")[0] for task in tasks}) == len({task["phrasing"] for task in tasks}) == 3
    for task in tasks[:60]:
        *lines, example = filter(None, task["prompt"].split("\n"))
        assert "river" in lines[0] and example.startswith("moves = ")
        assert all(line.endswith((".", ":")) for line in lines)
        for strict in True, False:
            assert rr.grade(task["puzzle"], task["prompt"], strict)["ok"] is None
            assert rr.grade(task["puzzle"], f"{task['prompt']}\n{answer(task)}", strict)["ok"]
    assert rr.generate(chat=True)[0]["prompt"] == [{"role": "user", "content": rr.generate()[0]["prompt"]}]


@pytest.mark.parametrize("name", ["family", "sacks", "picnic", "toll", "rowers", "tide", "missionaries:margin=1,c=2"])
def test_no_variant_speaks_in_logic(name):
    assert not re.search("must never be|sets it to", " ".join(task["prompt"] for task in rr.generate(20, like=name)))


def test_a_step_back_is_needed():
    for task in rr.generate(6, step_back=True, crossings=(5, 13), family=["eats", "times"]):
        # A game that brings back one head at a time must not reach the goal as cheaply.
        games, seen = [[]], {}
        while games:
            route = games.pop(0)
            game = rr.Game(task["puzzle"])
            state = [game.state(), *map(game.do, route)][-1]
            key = state["boat"], *state["far"]
            if state["cost"] <= task["minimum"] and state["cost"] < seen.get(key, math.inf):
                assert state["phase"] != "won"
                seen[key] = state["cost"]
                games += [[*route, load] for load in game.legal_loads() if state["boat"] == "near" or len(load) == 1]


def test_the_famous_answer_fails_on_a_variant():
    for middle in (("wolf", "cabbage"), ("cabbage", "wolf")):
        famous = [["farmer", *load.split()] for load in ("goat", "", middle[0], "goat", middle[1], "", "goat")]
        for task in rr.generate(60, like="farmer", impossible=0.25):
            assert rr.grade(task["puzzle"], json.dumps(famous))["verdict"] in ("illegal", "incomplete", "longer")
            assert rr.reward([answer(task)], task["puzzle"]) == [1]


def test_a_request_that_cannot_be_met_says_why():
    with pytest.raises(ValueError, match="odd number of crossings"):
        rr.generate(minimum=8, family="eats")
    with pytest.raises(ValueError, match="was new"):
        rr.generate(1000, crossings=3, like="farmer")
    with pytest.raises(ValueError, match="greedy policy"):
        rr.generate(crossings=3, family="weights")
    with pytest.raises(ValueError, match="up to 1000 crossings"):
        rr.generate(crossings=(2000, 3000))
    with pytest.warns(UserWarning, match="weights ran short at 0: staying changes nothing"):
        assert [task["family"] for task in rr.generate(2, stay=True, family=["weights", "times"])] == ["times"] * 2


def test_tasks_are_certified(river, tmp_path):
    for task in river("generate", "--count", 140, "--impossible", 0.5, "--certificates", tmp_path):
        files = [tmp_path / f"{task['id']}.{sort}.json" for sort in ("puzzle", "certificate")]
        checked = subprocess.run([os.environ["RIVER_BUILD"] + "/river-check", *files, "--json"], capture_output=True)
        assert json.loads(checked.stdout)["claim"].get("minimum") == task["minimum"]
