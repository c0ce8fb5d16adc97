"""What the notebooks' checks share."""

import inspect
import io
import json
import os
import re
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from scipy import stats

# Runs of many minutes wait for their make target, so that "Run All" is quick and changes no file.
REMAKE_TABLES = os.environ.get("LONG_RUNS") == "tables"
BENCHMARK = os.environ.get("LONG_RUNS") == "bench"


def refuses(cause: str, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> None:
    """Assert that the call raises a `ValueError` whose message holds `cause`."""
    try:
        function(*args, **kwargs)
    except ValueError as error:
        assert cause in str(error), f"expected {cause!r} in: {error}"
    else:
        raise AssertionError(f"no error, where one about {cause!r} was due")


def close(got: Any, expected: Any, rtol: float = 1e-10, atol: float = 0.0) -> None:
    """Assert that two numbers or arrays agree. NaN agrees with nothing."""
    np.testing.assert_allclose(got, expected, rtol=rtol, atol=atol, equal_nan=False)


def agrees_with_rate(share: float, runs: int, rate: float) -> bool:
    """Whether a short run's `share` could come from a stored `rate`. Any seed passes, but for a chance of 1 in 10,000."""
    rate = min(max(rate, 0.005), 0.995)  # a stored 0 or 1 is itself only an estimate
    return bool(stats.binomtest(round(share * runs), runs, rate).pvalue > 1e-4)


def rough_sample(rng: np.random.Generator, low: float = -5, high: float = 5) -> Any:
    """A short random sample in [low, high] that usually has ties."""
    return rng.choice(rng.uniform(low, high, rng.integers(1, 8)), rng.integers(1, 25))


def slope(x: Any, y: Any) -> float:
    """The least-squares slope of log y against log x."""
    return float(np.polyfit(np.log(x), np.log(y), 1)[0])


def documented_members(thing: Any, inherited: bool = False) -> dict[str, Any]:
    """The public methods and properties of a class: those with a docstring that does not start with "Internal."."""
    names = (dir(thing) if inherited else vars(thing)) if inspect.isclass(thing) else ()
    members = {name: getattr(thing, name) for name in names if name[0] != "_"}
    return {
        name: member
        for name, member in members.items()
        if (inspect.isroutine(member) or isinstance(member, property | cached_property))
        and not (member.__doc__ or "Internal.").startswith("Internal.")
    }


def solutions_in(notebook: str | Path) -> list[str]:
    """The Python code in each folded solution of a notebook."""
    cells = json.loads(Path(notebook).read_text(encoding="utf-8"))["cells"]
    prose = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    folded = re.findall(r"<summary>Solution</summary>(.*?)</details>", prose, re.DOTALL)
    return ["\n".join(re.findall(r"```python\n(.*?)```", solution, re.DOTALL)) for solution in folded]


def run_solutions(notebook: str, names: dict[str, Any]) -> None:
    """Run each solution, as a reader would at the end of the chapter, with its `names` at hand. Each must assert."""
    for number, code in enumerate(solutions_in(notebook), 1):
        assert re.search(r"\bassert |\bclose\(", code), f"solution {number} checks nothing"
        with redirect_stdout(io.StringIO()):
            exec(compile(code, f"solution {number}", "exec"), dict(names))
