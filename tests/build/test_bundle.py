"""kata bundle."""

import shutil
import subprocess
from pathlib import Path

import pytest

from kata.build.bundle import private_headers
from tests.helpers import kata, needs, refusal, write


def built_alone(source, *flags):
    """The exit code of the bundle, built where the headers are gone."""
    text = kata("bundle", source).stdout
    shutil.rmtree("lib", ignore_errors=True)
    subprocess.run(
        ["g++", "-Werror", *flags, write("far/one.cpp", text), "-o", "far/one"], check=True
    )
    return subprocess.run("far/one").returncode


@needs("g++")
def test_each_header_is_written_once_from_wherever_it_is_found():
    write(".config/kata/languages.toml", '[cpp]\nflags = "-I lib"')
    write("lib/once.h", b"\xef\xbb\xbf#pragma once\r\nint once() { return 1; }")
    write(
        "lib/sub/guarded.h",
        '// a\n#ifndef G\n#define G\n#include "../once.h"\nint g() { return 2; }\n#endif // G',
    )
    write("lib/each.h", "+ 10")
    write(
        "a.cpp",
        """
        #include "cstdio"
        #  include <sub/guarded.h> // why
        #include "sub/guarded.h"
        #include <once.h>
        /*
        #include "gone.h"
        */
        auto text = R"(
        #include "gone.h"
        )";
        #ifdef LOCAL
        #include "debug.h"
        #endif
        int main() { return once() + g() + 1'0
        #include "each.h"
        #include "each.h"
        ; }
    """,
    )
    text = kata("bundle", "a.cpp").stdout
    assert text.count("int once") == text.count("int g") == 1 and '#include "debug.h"' in text
    assert built_alone("a.cpp") == 33


@needs("g++")
@pytest.mark.parametrize("flag", ["-DLOCAL", "-DOTHER"])
def test_a_header_first_met_under_ifdef_is_there_either_way(flag):
    write("lib/x.h", "#pragma once\nint x() { return 7; }")
    write(
        "a.cpp",
        '#ifdef LOCAL\n#include "lib/x.h"\n#endif\n#include "lib/x.h"\nint main() { return x(); }',
    )
    assert built_alone("a.cpp", flag) == 7


@needs("g++")
def test_what_cannot_be_bundled_gets_one_line():
    assert "a.cpp:2: cannot find gone.h" in refusal("bundle", write("a.cpp", '\n#include "gone.h"'))
    assert "includes itself" in refusal("bundle", write("b.cpp", '#include "b.cpp"'))
    assert "C or C++" in refusal("bundle", write("c.py", "pass"))


def test_a_debug_header_is_not_one_that_the_judge_needs():
    write("debug.h", ""), write("lib.h", "")
    source = write(
        "a.cpp", '#ifdef LOCAL\n#include "debug.h"\n#endif\n#include "lib.h"\n#include <map>'
    )
    assert private_headers(source) == [Path("lib.h").resolve()]
