"""Generates the one-line changes to a C++ source that clang-format has laid out."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

SWAPS = {
    "<": ["<=", ">="], "<=": ["<", ">"], ">": [">=", "<="], ">=": [">", "<"],
    "==": ["!="], "!=": ["=="], "&&": ["||"], "||": ["&&"],
    "+": ["-"], "-": ["+"], "*": ["/"], "/": ["*"], "%": ["/"],
    "+=": ["-="], "-=": ["+="], "*=": ["/="], "/=": ["*="], "++": ["--"], "--": ["++"],
    "&": ["|"], "|": ["&"], "^": ["|"], "<<": [">>"], ">>": ["<<"],
    "&=": ["|="], "|=": ["&="], "^=": ["|="],
    "!": [""], "true": ["false"], "false": ["true"],
}  # fmt: skip

# Only a binary operator has a space on both sides, which tells it from a pointer or a bracket.
TOKEN = re.compile(
    r"(?<= )[-+*/%<>=!&|^]{1,2}(?= |$)|\+\+|--|!(?!=)|\b(?:true|false)\b"
    r"|(?<![\w.])(?P<number>0x[\dA-Fa-f']+|\d[\d']*)(?=[uUlL]*(?![\w.']))"
)
NOT_CODE = re.compile(
    r"//[^\n]*|/\*.*?\*/|^ *#[^\n]*"
    r'|R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\])*"'
    r"|(?<![\dA-Fa-f])'(?:\\.|[^'\\])+'",
    re.DOTALL | re.MULTILINE,
)
TEMPLATE_BRACKETS = re.compile(r"(?:(?<=\w)|(?<=template ))<[^<>;\n]*>")
# A statement that declares nothing and is no function's result.
DROPPABLE = re.compile(
    r"(?:(?:if|for|while|throw|break|continue)\b|return;|\+\+|--|\*"
    r"|[a-z][\w:]*(?:[(\[.]|->| [-+*/&|^]?= )).*(?<=;)"
)

Key = tuple[str, str, str, int]


@dataclass(frozen=True)
class Mutant:
    file: str
    line: int
    before: str  # The line, without its indentation or comment.
    after: str
    twin: int  # How many earlier lines of the file have the same change.

    @property
    def key(self) -> Key:
        """Names the mutant, whatever happens to the other lines."""
        return self.file, self.before, self.after, self.twin

    def rank(self, seed: int) -> bytes:
        """Its place in the draw. Unlike a shuffle, this does not depend on the other mutants."""
        return hashlib.sha256("\n".join(map(str, (seed, *self.key))).encode()).digest()

    def applied_to(self, source: str) -> str:
        lines = source.split("\n")
        lines[self.line - 1] = lines[self.line - 1].replace(self.before, self.after, 1)
        return "\n".join(lines)


def code_of(source: str) -> str:
    """Blanks comments, and fills literals, directives and template brackets with @."""

    def hidden(match: re.Match[str]) -> str:
        return re.sub(r".", " " if match[0].startswith("/") else "@", match[0])

    code, found = NOT_CODE.subn(hidden, source)
    while found:  # From the innermost brackets out.
        code, found = TEMPLATE_BRACKETS.subn(hidden, code)
    return code


def other_number(literal: str) -> str:
    value = int(literal.replace("'", ""), 16 if literal.startswith("0x") else 10)
    other = 0 if value == 1 else value + 1
    return hex(other) if literal.startswith("0x") else str(other)


def changes(text: str, code: str, starts_statement: bool) -> Iterator[str]:
    for token in TOKEN.finditer(code):
        for other in [other_number(token[0])] if token["number"] else SWAPS.get(token[0], []):
            yield text[: token.start()] + other + text[token.end() :]
    is_whole = code.count("(") == code.count(")") and code.count("{") == code.count("}")
    if starts_statement and is_whole and DROPPABLE.fullmatch(code):
        yield ";"


def mutants_of(file: str, source: str) -> Iterator[Mutant]:
    seen: Counter[tuple[str, str]] = Counter()
    starts_statement = True
    for line, (text, code) in enumerate(zip(source.split("\n"), code_of(source).split("\n")), 1):
        if not code.strip():
            continue
        span = slice(len(code) - len(code.lstrip()), len(code.rstrip()))
        text, code = text[span], code[span]
        for after in changes(text, code, starts_statement):
            yield Mutant(file, line, text, after, seen[text, after])
            seen[text, after] += 1
        starts_statement = code.endswith((";", "{", "}", ")", ":", "else"))
