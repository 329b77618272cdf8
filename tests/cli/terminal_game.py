"""Plays river on a pseudo-terminal: terminal_game.py STEP... -- COMMAND...

A step is `send:TEXT` (with backslash escapes), `wait:TEXT` or `size:ROWSxCOLUMNS`. Prints all that the
program wrote, and exits as it did.
"""

import fcntl
import os
import pty
import select
import struct
import sys
import termios

split = sys.argv.index("--")
pid, terminal = pty.fork()
if pid == 0:
    fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", 30, 100, 0, 0))
    os.execvp(sys.argv[split + 1], sys.argv[split + 1 :])


def read():
    if not select.select([terminal], [], [], 60)[0]:
        os.kill(pid, 9)
        sys.exit("the program went quiet")
    try:
        chunk = os.read(terminal, 65536)
    except OSError:
        chunk = b""
    sys.stdout.buffer.write(chunk)
    return chunk


for step in sys.argv[1:split]:
    verb, text = step.split(":", 1)
    if verb == "send":
        os.write(terminal, text.encode().decode("unicode_escape").encode())
    elif verb == "size":
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", *map(int, text.split("x")), 0, 0))
    else:
        seen = b""
        while text.encode() not in seen:
            chunk = read()
            if not chunk:
                sys.exit(f"never saw {text}")
            seen += chunk
while read():
    pass
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
