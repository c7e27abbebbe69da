"""What our sizes for Java's heap cost in time, and save in memory: python3 -m benchmarks.java"""

import re
import statistics
import sys
from dataclasses import replace

from benchmarks.timing import ratio
from kata.build.compiler import Rejected
from kata.build.programs import build
from kata.problem.limits import Limits
from kata.run.records import Command, Usage
from kata.run.runner import Runner

TURNS = 5
PROGRAMS = {
    "no work": "",
    "short-lived strings": "long n = 0; for (int i = 0; i < 20_000_000; i++)"
    " n += Integer.toString(i).hashCode(); System.out.println(n);",
    "a large TreeMap": "java.util.TreeMap<Integer, Integer> map = new java.util.TreeMap<>();"
    " for (int i = 0; i < 1_500_000; i++) map.put(i, i);",
    "80 MB kept, 1.6 GB dropped": "long[][] kept = new long[100][];"
    " for (int i = 0; i < 2000; i++) kept[i % 100] = new long[100_000];",
}
LIMITS = Limits(memory_mib=256)
ROOMY = Limits(time_s=60, memory_mib=1024)  # so that the other heap is measured, not stopped


def with_the_whole_limit(command: Command) -> Command:
    java, *rest = (word for word in command.words if not re.match("-Xm[nsx]", word))
    return replace(command, words=(java, f"-Xmx{int(LIMITS.memory_mib)}m", *rest))


def usage(command: Command, runner: Runner) -> Usage:
    with runner.run(command, None, ROOMY) as run:
        if run.failure:
            sys.exit(f"{run.reason}\n{run.stderr}")
        return run.usage


def main() -> None:
    print(f"under {LIMITS.memory_mib:g} MiB: our flags, then -Xmx at the limit and nothing else")
    with Runner(1) as runner:
        for name, body in PROGRAMS.items():
            source = runner.scratch / "Main.java"
            source.write_text(f"class Main {{ public static void main(String[] a) {{ {body} }} }}")
            ours = build(source, runner, LIMITS)
            if isinstance(ours, Rejected):
                sys.exit(ours.words)
            rivals = ours, with_the_whole_limit(ours)
            turns = [[usage(command, runner) for command in rivals] for _ in range(TURNS)]
            times, row = [], f"  {name:<28}"
            for usages in zip(*turns, strict=True):
                times.append([each.cpu_s for each in usages])
                peak = max(each.peak_mib for each in usages)
                row += f"{statistics.median(times[-1]):7.2f} s{peak:5.0f} MiB"
            print(f"{row}   CPU time × {ratio(*times):.2f}")


if __name__ == "__main__":
    main()
