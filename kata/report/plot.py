"""Draw time and memory against size. The only module that needs matplotlib."""

import importlib
import io
import warnings
from itertools import cycle
from pathlib import Path

from kata.base.errors import KataError
from kata.base.stderr import escape
from kata.compare.entry import Comparison
from kata.problem.verdicts import Verdict

FORMATS = (".png", ".svg")
# Okabe and Ito's colours, which colour-blind readers can tell apart; the markers differ too.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
MARKERS = "os^DvPX*"


def require_plotting(path: Path) -> None:
    """Check the path and matplotlib now, before half a minute of measuring."""
    if path.suffix.lower() not in FORMATS:
        raise KataError(f"--plot {path}: expected a name that ends in .png or .svg")
    if path.is_dir() or not path.parent.is_dir():
        raise KataError(f"--plot {path}: expected a file in a folder that exists")
    try:
        importlib.import_module("matplotlib")
    except ImportError:
        raise KataError(
            "--plot needs the extra `plot`; install it with: python3 -m pip install matplotlib"
        ) from None


def plain(text: str) -> str:
    return escape(text).replace("$", r"\$")


def plot(title: str, comparison: Comparison, path: Path) -> None:
    import matplotlib
    from matplotlib.figure import Figure
    from matplotlib.ticker import LogLocator, NullFormatter

    entries = [entry for entry in comparison.entries if entry.points]
    if not entries:
        raise KataError(f"--plot {path}: no solution was right enough to be measured")
    figure = Figure(figsize=(9, 3.8 + 0.2 * (len(entries) // 4)), dpi=90, layout="constrained")
    time, memory = figure.subplots(1, 2)
    names = []
    for entry, colour, marker in zip(entries, cycle(COLOURS), cycle(MARKERS)):
        sizes = [float(point.size or 1) for point in entry.points]
        for axes, values in (
            (time, [point.median_s * 1000 for point in entry.points]),
            (memory, [point.peak_mib for point in entry.points]),
        ):
            axes.loglog(sizes, values, color=colour, marker=marker, ms=5, lw=1.2, fillstyle="none")
        verdict = "" if entry.verdict == Verdict.AC else f" ({entry.verdict})"
        names.append(plain(entry.solution.name + verdict))

    queries = entries[0].points[0].queries
    time.set_ylabel(f"ms for {f'{queries} queries' if queries > 1 else 'one input'}, with start-up")
    memory.set_ylabel("peak memory, MiB")
    for axes in (time, memory):
        axes.set_xlabel("size")
        low, high = axes.get_ylim()
        axes.set_ylim(low / 1.3, max(high, low * 4))  # or noise would look like a trend
        axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        axes.yaxis.set_major_formatter("{x:g}")
        axes.yaxis.set_minor_formatter(NullFormatter())
        axes.grid(alpha=0.25)
        axes.spines[["top", "right"]].set_visible(False)
    # A leading space, because matplotlib hides a label that starts with an underscore.
    labels = [f" {name}" for name in names]
    figure.legend(time.lines, labels, loc="outside lower center", ncols=4, frameon=False)
    figure.suptitle(plain(title))

    picture = io.BytesIO()
    with matplotlib.rc_context({"svg.fonttype": "none"}), warnings.catch_warnings(action="ignore"):
        figure.savefig(picture, format=path.suffix.lower()[1:], metadata={"Date": None})
    path.write_bytes(picture.getvalue())
