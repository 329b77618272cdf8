"""A built copy of the checkout, in which one mutant at a time is compiled, linked and checked."""

import json
import os
import re
import shlex
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from limited import Ending, run_limited
from mutants import Mutant
from plan import PARTS, Check, Part

CHECKS = list(dict.fromkeys(check for part in PARTS for check in part.checks))
PROGRAMS = sorted({program for check in CHECKS for program in check.programs})
BASELINE_SECONDS = 300


class Broken(Exception):
    """Something other than a mutant went wrong, so there can be no score."""


@dataclass(frozen=True)
class Verdict:
    outcome: str  # caught, survived or invalid
    check: str = ""
    how: str = ""
    test_case: str = ""


def output_of(command: list[str], folder: Path) -> str:
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if ran.returncode != 0:
        raise Broken(f"{shlex.join(command)} failed:\n{ran.stdout}{ran.stderr}")
    return ran.stdout


def copy_checkout(root: Path, tree: Path) -> None:
    """Writes only what differs, so that the copy's build stays fresh."""
    listing = output_of(["git", "ls-files", "-z", "-co", "--exclude-standard"], root)
    names = {Path(name) for name in listing.split("\0") if (root / name).is_file()}
    for name in names:
        if not (tree / name).is_file() or (tree / name).read_bytes() != (root / name).read_bytes():
            (tree / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(root / name, tree / name)
    for path in tree.rglob("*"):
        name = path.relative_to(tree)
        if name.parts[0] != "build" and path.is_file() and name not in names:
            path.unlink()


class Workshop:
    def __init__(self, root: Path, folder: Path) -> None:
        self.tree = folder / "tree"
        self.build = self.tree / "build"  # As in the checkout, so that ccache serves both.
        self.scratch = folder / "mutant"
        copy_checkout(root, self.tree)
        self.parts = {
            str(path.relative_to(self.tree)): part
            for part in PARTS
            for pattern in part.patterns
            for path in sorted(self.tree.glob(pattern))
        }
        self.compiles: dict[str, list[str]] = {}  # By source: the command, without its files.
        self.links: dict[str, list[str]] = {}  # By program.
        self.seconds: dict[Check, float] = {}  # What each check takes with no mutant.

    def prepare(self) -> None:
        """Builds the copy, and proves that it passes every check."""
        werror = f"-DRIVER_WERROR={os.environ.get('RIVER_WERROR') or 'OFF'}"
        output_of(["cmake", "-B", "build", "-G", "Ninja", werror], self.tree)
        output_of(["cmake", "--build", "build", "--target", *PROGRAMS], self.tree)
        for unit in json.loads((self.build / "compile_commands.json").read_text()):
            words = [word for word in shlex.split(unit["command"]) if word != "-Werror"]
            self.compiles[os.path.relpath(unit["file"], self.tree)] = words[: words.index("-o")]
        for program in PROGRAMS:
            words = shlex.split(output_of(["ninja", "-t", "commands", "-s", program], self.build))
            self.links[program] = [word for word in words if word not in (":", "&&")]

        shutil.rmtree(self.scratch, ignore_errors=True)
        (self.scratch / "tests").mkdir(parents=True)
        (self.scratch / "golden").symlink_to(self.tree / "golden")
        for program in PROGRAMS:
            self.link(program, [])
        for check in CHECKS:
            ending = self.run(check, BASELINE_SECONDS)
            if ending.how != "passed" or "No tests ran" in ending.output:
                raise Broken(f"with no mutant, {check.name} does not pass:\n{ending.output}")
            self.seconds[check] = ending.seconds

    def judge(self, mutant: Mutant) -> Verdict:
        part = self.parts[mutant.file]
        objects = self.compile(mutant, part)
        if objects is None:
            return Verdict("invalid")
        linked: set[str] = set()
        for check in part.checks:
            for program in set(check.programs) - linked:
                uses_part = f"/lib{part.library}.a" in " ".join(self.links[program])
                self.link(program, objects if uses_part else [])
                linked.add(program)
            slowdown = 20 if part.optimise == "-O0" else 4
            ending = self.run(check, 3 + slowdown * self.seconds[check])
            if ending.how != "passed":
                return Verdict("caught", check.name, ending.how, ending.test_case)
        return Verdict("survived")

    def compile(self, mutant: Mutant, part: Part) -> list[str] | None:
        """The objects that the mutant changes, or None if it does not compile."""
        path = self.tree / mutant.file
        source, stat = path.read_text(), path.stat()
        sources = [file for file in self.parts if file.endswith(".cpp")]
        units = [unit for unit in sources if self.reads(unit, mutant.file)]
        commands = {unit: self.compiler(unit, part) for unit in units}
        objects = [str(self.scratch / f"{number}.o") for number in range(len(units))]
        try:
            path.write_text(mutant.applied_to(source))
            for unit, target in zip(units, objects):
                command = [*commands[unit], "-c", unit, "-o", target]
                if subprocess.run(command, cwd=self.tree, capture_output=True).returncode != 0:
                    return None
        finally:
            path.write_text(source)
            os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))
        return objects

    def reads(self, file: str, other: str) -> bool:
        included = re.findall(r'^#include "river/(.*)"', (self.tree / file).read_text(), re.M)
        return file == other or any(self.reads(header, other) for header in included)

    def compiler(self, unit: str, part: Part) -> list[str]:
        """The build's own command, made quicker, with the bounds checks of ci/sanitize."""
        command = [*self.compiles[unit], part.optimise, "-D_GLIBCXX_ASSERTIONS"]
        command += ["-Werror=return-type", "-Wfatal-errors"]
        header = self.scratch / f"{part.library}.hpp"
        if not header.exists():  # Parsing the libraries' headers is most of the work: do it once.
            files = [file for file in self.parts if self.parts[file].library == part.library]
            text = "".join((self.tree / file).read_text() for file in files)
            header.write_text("".join(sorted(set(re.findall(r"^#include <.*>\n", text, re.M)))))
            output_of([*command, "-x", "c++-header", str(header), "-o", f"{header}.gch"], self.tree)
        return [*command, "-include", str(header)]

    def link(self, program: str, objects: list[str]) -> None:
        """Objects that come before a library take the place of its own."""
        linker, *words = self.links[program]
        words[words.index("-o") + 1] = str(self.scratch / program)
        quickly = ["-fuse-ld=lld"] if shutil.which("ld.lld") else []
        output_of([linker, *quickly, *objects, *words], self.build)

    def run(self, check: Check, seconds: float) -> Ending:
        program, *arguments = check.command
        env = {**os.environ, "RIVER_BUILD": str(self.scratch)}
        env.pop("RC_PARAMS", None)
        return run_limited([str(self.scratch / program), *arguments], self.tree, env, seconds)
