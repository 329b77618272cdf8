"""How to put a puzzle to river, clingo and Spin, and how to read the minimum that each finds."""

import os
import re
import sys
from pathlib import Path

from measure import Failure, Job, run, start_of

MODELS = Path(__file__).resolve().parent
VERSION_COMMANDS = (
    ["clingo", "--version"],
    ["spin", "-V"],
    ["gcc", "--version"],
    [sys.executable, "--version"],
)


def find(pattern: str, output: Path) -> str:
    text = start_of(output)
    if match := re.search(pattern, text):
        return match[1]
    raise Failure(f"nothing matches {pattern} in this output:\n{text[:2000]}")


def river(puzzle: str, *, count: bool, known: int | None = None) -> Job:
    arguments = ["solve", puzzle] if count else ["solve", puzzle, "--no-count"]
    pattern = r"Solved: the minimum is (?:a time of )?(\d+)" + (r".*, by \d+ route" if count else "")
    return Job(
        label="river",
        question=puzzle,
        prepare=lambda _: [os.environ["RIVER"], *arguments],
        read_answer=lambda output: find(pattern, output),
        known=None if known is None else str(known),
    )


def clingo_actors(n: int, seats: int, *, tally: bool, known: int | None = None) -> Job:
    def last_crossing(output: Path) -> str:
        plan = find(r"Answer: 1.*\n(aboard.*)", output)
        return str(max(int(step) for step in re.findall(r",(\d+)\)", plan)))

    command = ["clingo", str(MODELS / "actors.lp"), "-c", f"n={n}", "-c", f"seats={seats}"]
    if tally:
        command.append(str(MODELS / "actors_tally.lp"))
    return Job(
        label=f"clingo, {'tallied' if tally else 'plain'}, {n} pairs",
        question=f"actors:n={n},seats={seats}",
        prepare=lambda _: command,
        read_answer=last_crossing,
        known=None if known is None else str(known),
        good_exits=(10, 30),  # Both mean "satisfiable".
    )


def spin_missionaries(m: int, c: int, seats: int, *, hash_bits: int) -> Job:
    def compile_verifier(folder: Path) -> list[str]:
        # Spin names the trail after the model, and hands the model's path to a shell.
        (folder / "model.pml").write_bytes((MODELS / "missionaries.pml").read_bytes())
        log = folder / "log"
        run(["spin", f"-DM={m}", f"-DC={c}", f"-DSEATS={seats}", "-a", "model.pml"], log)
        run(["gcc", "-O2", "-w", "-DBFS", "-DSAFETY", "-DNOREDUCE", "-o", "pan", "pan.c"], log)
        return ["./pan", f"-w{hash_bits}", "-m10000000", "-n"]

    def trail_length(output: Path) -> str:
        if "assertion violated" not in output.read_text():
            raise Failure("Spin did not reach the goal")
        steps = (output.parent / "model.pml.trail").read_text().splitlines()
        return str(sum(not step.startswith("-") for step in steps))  # The rest are headers.

    return Job(
        label="Spin",
        question=f"missionaries:m={m},c={c},seats={seats}",
        prepare=compile_verifier,
        read_answer=trail_length,
    )
