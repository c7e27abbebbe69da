"""What a compiler is asked, and what is made of its answer."""

import shutil
import sys

import pytest

from kata.build.compiler import Rejected, with_advice, with_homebrew
from kata.build.header import first_obstacle
from tests.helpers import folder_of_tests, kata, needs, refusal, verdict, write

NO_RUNTIME = "The operation couldn't be completed. Unable to locate a Java Runtime."


def test_a_stub_of_javac_is_no_compile_error(on_path):
    on_path("javac", f'echo "{NO_RUNTIME}" >&2; exit 1')
    assert "only a stub" in refusal(
        "test", folder_of_tests("t", ("1", "1")), write("A.java", "class A {}")
    )
    write("p/problem.yaml", "name: p"), write("p/submissions/accepted/A.java", "class A {}")
    write("p/data/secret/1.in", "1"), write("p/data/secret/1.ans", "1")
    write("p/submissions/accepted/a.py", "print(1)")
    done = kata("test", "p")
    assert done.returncode == 0 and "needs a JDK" in done.stderr


@pytest.mark.slow
@needs("javac")
def test_java_finds_classes_beside_it_but_no_other_solution_hides_the_library():
    write("Stack.java", "another solution"), write("Deep.java", "class Deep { static int n = 1; }")
    write(
        "lib/Out.java",
        "package lib; public class Out { public static void say(int n) { System.out.println(n); } }",
    )
    write("Helper.java", "class Helper { static int n() { return Deep.n; } }")
    write(
        "Main.java",
        "import java.util.*; import lib.Out; public class Main { public static void main(String[] a) { Out.say(Helper.n() + new Stack<Long>().size()); } }",
    )
    assert verdict(folder_of_tests("t", ("1", "1")), "Main.java") == "AC"


@needs("g++")
def test_local_is_defined_in_place_of_online_judge():
    write("a.cpp", "int main() {\n#if defined LOCAL && !defined ONLINE_JUDGE\nreturn 1;\n#endif\n}")
    assert [kata("run", *flag, input="").returncode for flag in ((), ("--local",))] == [0, 1]
    assert verdict(folder_of_tests("t", ("1", "")), "a.cpp", "--local") == "RE"


@pytest.mark.slow
@needs("rustc")
def test_debug_catches_an_overflow_in_rust():
    write("a.rs", 'fn main() { println!("{}", i32::MAX + std::env::args().count() as i32); }')
    assert kata("run", "a.rs", input="").returncode == 0
    assert "overflow" in kata("run", "a.rs", "--debug", input="").stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "source"),
    [
        pytest.param(
            "a b.kt", "fun main() { println(readLine()!!.toInt() * 2) }", marks=needs("kotlinc")
        ),
        pytest.param(
            "a b.cs",
            "using System; class P { static void Main() { Console.WriteLine(System.Numerics.BigInteger.Parse(Console.ReadLine()) * 2); } }",
            marks=needs("mcs"),
        ),
    ],
)
def test_kotlin_and_c_sharp(name, source):
    assert (
        verdict(folder_of_tests("t", ("4", "8")), write(name, source), "--time-limit", 30) == "AC"
    )
    assert verdict("t", write(name, source + "}")) == "CE"


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        ("a.cpp:1:10: fatal error: 'bits/stdc++.h' file not found\n", "brew install gcc"),
        ("a.cpp:1:10: fatal error: atcoder/all: No such file or directory\n", "languages.toml"),
    ],
)
def test_a_missing_header_comes_with_advice(error, advice):
    assert advice in with_advice(Rejected(error)).words.removeprefix(error)


def test_on_macos_the_newest_gcc_of_homebrew_is_preferred(on_path, monkeypatch):
    on_path("g++-28", ""), on_path("g++-29", "")
    for platform, chosen in (("linux", "g++"), ("darwin", "g++-29")):
        monkeypatch.setattr(sys, "platform", platform)
        assert with_homebrew(("g++", "-O2")) == (chosen, "-O2")


@pytest.mark.parametrize(
    ("line", "is_fine"),
    [
        ("#define TEMPLATE_H", True),
        ('#define PROBLEM "https://a.b"', True),
        ("#define _GLIBCXX_DEBUG", False),
        ("#define NDEBUG", False),
        ("#define endl 10", False),
        ('#pragma GCC target("avx2")', False),
        ("using ll = long long;", False),
    ],
)
def test_the_header_is_forced_in_only_if_nothing_before_it_matters(line, is_fine):
    text = f'# 1 "<built-in>"\n#define NDEBUG\n# 1 "/usr/x.h" 1 3\nint x;\n# 1 "t.h" 1\n{line}\n'
    assert (first_obstacle(text, is_direct=False) is None) == is_fine


@pytest.mark.slow
@needs("g++")
def test_the_header_is_precompiled_through_the_users_own_and_an_obstacle_is_named_once(on_path):
    log = write("log", "").absolute()
    on_path("g++", f'echo "$@" >> {log}; exec {shutil.which("g++")} "$@"')
    write("t.h", "#ifndef T_H\n#define T_H\n#include <bits/stdc++.h>\n#endif")
    write("a.cpp", '#include "t.h"\nint main() { std::cout << 1; }')
    assert kata("run", "a.cpp", input="").stdout == "1"
    assert "-include bits/stdc++.h" in log.read_text()
    for is_first in (True, False):
        write("b.cpp", f'#pragma GCC optimize("O3")\n#include "t.h"\nint main() {{}} // {is_first}')
        assert ("not precompiled" in kata("run", "b.cpp", input="").stderr) == is_first
