"""Runs the manual's console examples, and checks its links and the flags that it names."""

import os
import pathlib
import re
import subprocess
import sys
import tempfile
import unittest

PAGES = [pathlib.Path("README.md"), *sorted(pathlib.Path("docs").glob("*.md"))]
ENV = {**os.environ, "PATH": os.pathsep.join(
    [os.environ["RIVER_BUILD"], os.path.dirname(sys.executable), os.environ["PATH"]])}


def shell(command, folder=None):
    return subprocess.run(["bash", "-c", command], cwd=folder, env=ENV, text=True, stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout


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

    def test_links(self):
        for page in PAGES:
            prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
            for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(page=str(page), link=path + "#" + anchor):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))


unittest.main()
