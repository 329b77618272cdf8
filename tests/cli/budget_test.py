"""An audit keeps within its memory budget, and each row may use all of it."""

import json
import os
import subprocess
import tempfile
import unittest

RIVER = os.path.join(os.environ["RIVER_BUILD"], "river")
# The address sanitizer would hold back 256 MB of what is freed.
os.environ["ASAN_OPTIONS"] = os.environ.get("ASAN_OPTIONS", "") + ":quarantine_size_mb=8"


def audit(rows, memory):
    """The verdicts, and the most megabytes that were in use."""
    with tempfile.TemporaryFile("w+") as given:
        given.writelines(json.dumps(row) + "\n" for row in rows)
        given.seek(0)
        command = [RIVER, "audit", "-", "--json", "--max-memory", memory]
        with subprocess.Popen(command, stdin=given, stdout=subprocess.PIPE) as child:
            graded = [json.loads(line) for line in child.stdout]
            return graded, os.wait4(child.pid, 0)[2].ru_maxrss / 1024


class Memory(unittest.TestCase):
    def assert_flat(self, row, count, memory):
        few = audit(map(row, range(2)), memory)[1]
        graded, many = audit(map(row, range(count)), memory)
        self.assertLess(many, few + 100)
        return graded

    def test_tables_of_distances(self):
        # Four go and one comes back. Once the first four are over, each three more take two crossings.
        def row(i):
            kinds = [{"name": "ant", "count": 400}, {"name": "bee", "count": 300 + 3 * i}]
            return {"puzzle": {"boat": {"seats": 4}, "passengers": kinds}, "route": [["ant"] * 4]}

        graded = self.assert_flat(row, 25, "200M")
        self.assertEqual([one["distance"] for one in graded], [2 * (232 + i) for i in range(25)])

    def test_large_puzzle_files(self):
        def row(i):
            rules = [{"never": f"ant > {i + n + 1}"} for n in range(1000)]
            return {"puzzle": {"boat": {"seats": 1}, "passengers": [{"name": "ant"}], "rules": rules}, "route": [["ant"]]}

        self.assertTrue(all(one["ok"] for one in self.assert_flat(row, 200, "100M")))

    def test_a_row_has_the_whole_budget(self):
        def puzzle(i):
            return {"boat": {"seats": 2}, "passengers": [{"name": "ant", "count": 200_000 + i}]}

        def decides(megabytes):
            command = [RIVER, "solve", "-", "--no-count", "--max-memory", f"{megabytes}M"]
            return subprocess.run(command, input=json.dumps(puzzle(3)).encode(), capture_output=True).returncode == 0

        least = next(filter(decides, range(2, 100, 2)))
        self.assertGreater(least, 4)
        rows = [{"puzzle": puzzle(i), "claims": {"minimum": 1}} for i in range(4)]
        self.assertEqual([one["ok"] for one in audit(rows, f"{least}M")[0]], [False] * 4)


if __name__ == "__main__":
    unittest.main()
