"""Runs a check that may loop, crash or eat all memory, and says how it ended."""

import contextlib
import math
import os
import re
import resource
import signal
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

MEMORY_BYTES = 4 << 30
FILE_BYTES = 256 << 20
PATIENCE = 20  # A check that sleeps is stopped after this many times its processor time.


@dataclass(frozen=True)
class Ending:
    how: str  # passed, failed, crashed, timed out or out of memory
    seconds: float
    output: str

    @property
    def test_case(self) -> str:
        """The name of the Catch test that failed, if one did."""
        heading = re.search(r"^-{79}\n(.*?)\n-{79}$", self.output, re.MULTILINE | re.DOTALL)
        return " ".join(heading[1].split()) if heading else ""


def processor_time() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def run_limited(command: list[str], folder: Path, env: dict[str, str], seconds: float) -> Ending:
    """The limit is on processor time, so that a busy machine kills no mutant."""
    limit = math.ceil(seconds)

    def set_limits() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (limit, limit + 1))
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_FSIZE, (FILE_BYTES, FILE_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    start = processor_time()
    status: int | None = None
    with tempfile.TemporaryDirectory() as scratch, Path(scratch, "output").open("w+b") as log:
        child = subprocess.Popen(
            command,
            cwd=folder,
            env={**env, "TMPDIR": scratch},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
            preexec_fn=set_limits,
        )
        try:
            with contextlib.suppress(subprocess.TimeoutExpired):
                status = child.wait(limit * PATIENCE)
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)
            child.wait()
        log.seek(0)
        output = log.read(1 << 16).decode(errors="replace")
    used = processor_time() - start

    if status == 0:
        how = "passed"
    elif status is None or status == -signal.SIGXCPU or used >= limit:
        how = "timed out"
    elif "bad_alloc" in output:
        how = "out of memory"
    else:
        how = "crashed" if status < 0 else "failed"
    return Ending(how, used, output)
