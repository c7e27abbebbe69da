"""Every language, for real."""

import os
import sys

import pytest

from tests.helpers import ECHO, folder_of_tests, kata, needs, refusal, result, verdict, write

# Each recurses deeper than a default stack allows, and prints the depth.
DEEP = {
    ("gcc", ".c"): """#include <stdio.h>
        int f(int n) { volatile int pad[40]; pad[0] = 1; return n ? f(n - 1) + pad[0] : 0; }
        int main() { int n; scanf("%d", &n); printf("%d\\n", f(n)); }""",
    ("g++", ".cpp"): """#include <iostream>
        int f(int n) { volatile int pad[40]; pad[0] = 1; return n ? f(n - 1) + pad[0] : 0; }
        int main() { int n; std::cin >> n; std::cout << f(n); }""",
    ("rustc", ".rs"): """fn f(n: u32) -> u32 { if n == 0 { 0 } else { f(n - 1) + 1 } }
        fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();
        println!("{}", f(s.trim().parse().unwrap())); }""",
    ("go", ".go"): """package main
        import "fmt"
        func f(n int) int { if n == 0 { return 0 }; return f(n-1) + 1 }
        func main() { var n int; fmt.Scan(&n); fmt.Println(f(n)) }""",
    ("javac", ".java"): """package a.b; // public class Decoy
        class Helper { public static class Inner {} }
        public final class Answer { static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }
        public static void main(String[] a) {
        System.out.println(f(new java.util.Scanner(System.in).nextInt())); } }""",
    ("node", ".js"): """const f = n => n ? f(n - 1) + 1 : 0;
        console.log(f(+require("fs").readFileSync(0, "utf8")));""",
    ("ruby", ".rb"): "def f(n); n == 0 ? 0 : f(n - 1) + 1; end; puts f(gets.to_i)",
    (sys.executable, ".py"): ECHO,
    ("sh", ""): "#!/bin/sh\ncat",
}


@pytest.mark.parametrize(
    ("ending", "source"),
    [pytest.param(end, text, marks=needs(tool), id=end) for (tool, end), text in DEEP.items()],
)
def test_a_language_runs_under_any_file_name(ending, source):
    script = write(f"my work/-1 it's {{source}} $(x) é_test{ending}", source)
    script.chmod(0o755)
    tests = folder_of_tests("t", ("200000\n", "200000\n"))
    assert verdict(tests, script, "--time-limit", "10") == "AC"
    assert os.listdir("my work") == [script.name]
    if ending:
        assert verdict(tests, write(script, "this is ( no program")) == "CE"


@needs("gcc")
def test_a_changed_header_is_never_judged_by_a_stale_binary():
    script = write("s.c", '#include <stdio.h>\n#include "n.h"\nint main() { puts(N); }')
    write("n.h", '#define N "1"')
    assert verdict(folder_of_tests("t", ("", "1")), script) == "AC"
    write("n.h", '#define N "2"')
    assert verdict("t", script) == "WA"
    write("n.h", "")
    assert "undeclared" in kata("test", "t", script).stdout


@needs("g++")
def test_debug_builds_with_sanitizers():
    source = '#include <cstdio>\nint main(int c, char**) { volatile int n = 2147483647; n = n + c; puts("1"); }'
    words = folder_of_tests("t", ("", "1")), write("s.cpp", source)
    assert verdict(*words) == "AC"
    assert "signed integer overflow" in result(*words, "--debug")["cases"][0]["stderr"]
    assert verdict("t", write("s.cpp", source.replace("n + c", "n - c")), "--debug") == "AC"


def test_a_solution_may_share_its_name_with_a_module():
    script = write("bisect.py", "import bisect; print(bisect.bisect([0], 1))")
    assert (
        verdict(folder_of_tests("t", ("", "1")), script.rename(write("own/bisect.py", ""))) == "AC"
    )


def test_a_user_changes_a_command_and_a_source_is_built_once():
    log = write("log", "").absolute()
    write(
        ".config/kata/languages.toml",
        f"""
        [python]
        build = "sh -c 'echo built >> {log}'"
        run = "WORD=mine {{python}} {{source}}"
    """,
    )
    script = write("s.py", "import os; print(os.environ['WORD'])")
    assert verdict(folder_of_tests("t", *[("", "mine")] * 4), script) == "AC"
    assert log.read_text() == "built\n"


def test_a_missing_toolchain_or_language_is_one_line(monkeypatch):
    monkeypatch.setenv("PATH", "/nowhere")
    assert "needs rustc" in refusal("test", "ordf10", write("s.rs", ""))
    assert "known language" in refusal("test", "ordf10", write("s.cob", ""))
    monkeypatch.setenv("KATA_LANGUAGES", str(write("l.toml", "[cpp]\nrun = '{program}'")))
    assert "l.toml:2: run: unknown {program}" in refusal("test", "ordf10")
