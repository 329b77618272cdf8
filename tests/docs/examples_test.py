"""Runs the manual's examples, and checks its links and the flags that it names."""

import json
import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
import unittest

PAGES = [pathlib.Path("README.md"), *sorted(pathlib.Path("docs").glob("*.md"))]
ENV = {**os.environ, "PATH": os.pathsep.join(
    [os.environ["RIVER_BUILD"], os.path.dirname(sys.executable), os.environ["PATH"]])}


def run(command, folder=None, stdin=""):
    return subprocess.run(["bash", "-c", command], cwd=folder, env=ENV, text=True, input=stdin,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def shell(command, folder=None):
    return run(command, folder).stdout


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.S | re.M)


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


class Manual(unittest.TestCase):
    def test_console_examples(self):
        """A line that starts with `$ ` is run, and must print what follows it; `...` skips lines."""
        ran = 0
        for page in PAGES:
            with tempfile.TemporaryDirectory() as folder:
                if page.name != "start.md":  # Its walks must need nothing but the program.
                    os.symlink(pathlib.Path("docs").resolve(), folder + "/docs")
                for name, code in re.findall(r"`(\w+\.py)`[^\n]*:\n\n```python\n(.*?)^```", page.read_text(), re.S | re.M):
                    pathlib.Path(folder, name).write_text(code)
                for block in blocks(page, "console"):
                    for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
                        command, _, output = example.partition("\n")
                        pattern = "(?s:.*)".join(map(re.escape, re.split(r"^\.\.\.\n", output, flags=re.M)))
                        with self.subTest(page=str(page), command=command):
                            self.assertRegex(shell(command, folder), rf"\A{pattern}\Z")
                        ran += 1
        self.assertGreater(ran, 8)

    def test_commands_without_output(self):
        """A block of `river` commands runs on the manual's own sample files. Only an audit may find fault."""
        ran = 0
        with tempfile.TemporaryDirectory() as folder:
            os.symlink(pathlib.Path("docs").resolve(), folder + "/docs")
            for name, page in [("my-puzzle.json", "puzzles"), ("my-game.json", "play")]:
                pathlib.Path(folder, name).write_text(blocks(pathlib.Path(f"docs/{page}.md"), "json")[0])
            row = '{"puzzle": "farmer", "model": "m", "text": "Take the goat over."}\n'
            pathlib.Path(folder, "answers.jsonl").write_text(row)
            pathlib.Path(folder, "answer.txt").write_text(json.loads(row)["text"])
            for block in (block for page in PAGES for block in blocks(page, "sh") if block.startswith("river ")):
                for command in block.splitlines():
                    with self.subTest(command=command):
                        for word, tool in [("Graphviz", "dot"), ("cvc5", "cvc5")]:
                            if word in command and not shutil.which(tool):
                                self.skipTest(f"{tool} is missing")
                        done = run(command, folder, row)
                        self.assertEqual(done.returncode, int(command.startswith("river audit")), done.stdout)
                        ran += 1
        self.assertGreater(ran, 12)

    def test_certificate_example(self):
        certificate = blocks(pathlib.Path("docs/certificates.md"), "json")[0]
        with tempfile.TemporaryDirectory() as folder:
            pathlib.Path(folder, "puzzle.json").write_text(json.dumps(json.loads(certificate)["puzzle"]))
            self.assertRegex(run("river-check puzzle.json -", folder, certificate).stdout, r"\Aproved")

    def test_protocol_examples(self):
        """Requests and replies alternate. `river serve` gives every field that a sample reply has."""
        for block in blocks(pathlib.Path("docs/protocol.md"), "json")[1:]:  # The first is another program's hello.
            lines = block.splitlines()
            replies = run("river serve", stdin="\n".join(lines[::2])).stdout.splitlines()
            for shown, reply in zip(lines[1::2], replies, strict=True):
                self.assertEqual(json.loads(reply) | json.loads(shown), json.loads(reply))

    def test_flags_exist(self):
        for page in PAGES:
            for command, rest in re.findall(r"(?:^|`|\| )river ([a-z]+)( [^`|#\n]*)", page.read_text(), re.M):
                for flag in re.findall(r" (--[a-z-]+)", rest.split(" -- ")[0]):
                    with self.subTest(page=str(page), command=command):
                        self.assertIn(flag, shell(f"river {command} --help"))

    def test_every_command_has_an_example(self):
        commands = re.findall(r"^  ([a-z]+)  ", shell("river --help"), re.M)
        self.assertIn("verify", commands)
        for command in commands:
            self.assertRegex(shell(f"river {command} --help"), rf"Example:\s+.*river {command}")

    def test_an_example_is_one_line(self):
        self.assertRegex(shell("river audit --help"), r"\n  river audit answers.csv .* --by model\n\Z")

    def test_man_pages_and_completion_have_every_flag(self):
        scripts = [shell(f"river completion {name}") for name in ("bash", "zsh", "fish")]
        with tempfile.TemporaryDirectory() as folder:
            shutil.copy("docs/river-check.1", folder)
            shell("river manpages .", folder)
            commands = re.findall(r"^  ([a-z]+)  ", shell("river --help"), re.M)
            for command in [*(f"river {name}" for name in commands), "river-check"]:
                page = pathlib.Path(folder, command.replace(" ", "-") + ".1").read_text().replace("\\-", "-")
                for flag in set(re.findall(r"^ +(?:-\w, ?)? *--([a-z-]+)", shell(command + " --help"), re.M)) - {"help"}:
                    with self.subTest(command=command, flag=flag):
                        self.assertIn("--" + flag, page)
                        self.assertTrue(command == "river-check" or all(flag in script for script in scripts))

    def test_bash_completes(self):
        for typed, offered in [("so", "solve"), ("solve miss", "missionaries"), ("audit --cro", "--cross-check"),
                               ("audit --format js", "json jsonl"), ("audit --csv miss", "")]:
            script = f"COMP_WORDS=(river {typed}); COMP_CWORD={len(typed.split())}; _river; echo ${{COMPREPLY[*]}}"
            self.assertEqual(shell("source <(river completion bash); " + script), offered + "\n")

    def test_links(self):
        for page in PAGES:
            prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
            for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(page=str(page), link=path + "#" + anchor):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    self.assertNotIn("..", path, "an installed manual has no checkout around it")
                    self.assertTrue(not anchor or anchor in anchors(target))


unittest.main()
