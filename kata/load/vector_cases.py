"""Turn a file's vectors into cases."""

from dataclasses import replace
from pathlib import Path

from kata.judge.cases import largest_of, write_case
from kata.load.vectors import Vector
from kata.problem.cases import Case
from kata.problem.record import Problem


def vector_cases(problem: Problem, path: Path, vectors: list[Vector], scratch: Path) -> list[Case]:
    """One case for all the vectors that can share a process, and one for each of the rest."""

    def case(name: str, group: list[Vector], per_line: bool) -> Case:
        queries, answers = [v.query for v in group], [v.expected for v in group]
        return replace(
            write_case(name, queries, answers, per_line, scratch),
            size=largest_of(problem, ((v.line, v.query) for v in group), path),
            labels=[vector.index for vector in group],
        )

    together: list[Vector] = []
    apart = []
    for vector in vectors:
        is_line = vector.query.strip() and "\n" not in vector.query + vector.expected
        if problem.settings.one_query_per_line and is_line:
            together.append(vector)
        else:
            apart.append(case(vector.index, [vector], per_line=False))
    return [case(path.stem, together, per_line=True), *apart] if together else apart
