"""kata test on C++, beside g++ -O2 and then oj test: python3 -m benchmarks.rebuilds"""

import itertools
import shlex
import tempfile
from pathlib import Path

from benchmarks.peers import OJ
from benchmarks.timing import ENVIRONMENT, KATA, against, race, ratio, run

LIS = """#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> ends;
    for (int value; n-- && cin >> value;) {
        size_t length = lower_bound(ends.begin(), ends.end(), value) - ends.begin();
        if (length == ends.size()) ends.push_back(value);
        ends[length] = value;
    }
    cout << ends.size() << endl;
}
"""
TESTS = [("1\n7\n", "1\n"), ("4\n2 2 2 2\n", "1\n"), ("6\n3 1 4 1 5 9\n", "4\n")]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        ENVIRONMENT["XDG_CACHE_HOME"] = name
        tests, source, binary = Path(name, "tests"), Path(name, "lis.cpp"), Path(name, "lis")
        tests.mkdir()
        for number, (input, answer) in enumerate(TESTS):
            (tests / f"{number}.in").write_text(input)
            (tests / f"{number}.out").write_text(answer)
        edits = itertools.count()

        Path(name, "template.h").write_text("#pragma once\n#include <bits/stdc++.h>\n")

        def after_an_edit(header: str) -> None:
            text = LIS.replace("<bits/stdc++.h>", header)
            source.write_text(f"{text}int edit = {next(edits)};\n")
            with_no_edit()

        def with_no_edit() -> None:
            run(*KATA, "test", tests, source)

        print(f"a longest increasing subsequence in C++, {len(TESTS)} tests")
        command = shlex.quote(str(binary))
        direct, indirect, unedited, compiler, peer = race(
            {
                "kata test, after an edit": lambda: after_an_edit("<bits/stdc++.h>"),
                "the same, through template.h": lambda: after_an_edit('"template.h"'),
                "kata test, with no edit": with_no_edit,
                "g++ -O2": lambda: run("g++", "-O2", source, "-o", binary),
                "oj test": lambda: run(*OJ, "test", "-d", tests, "-c", command),
            }
        )
        by_hand = [a + b for a, b in zip(compiler, peer, strict=True)]
        against("after an edit / g++", ratio(direct, compiler), 0.4)
        against("through template.h / g++", ratio(indirect, compiler), 0.4)
        against("with no edit / g++ and oj", ratio(unedited, by_hand), 0.1)


if __name__ == "__main__":
    main()
