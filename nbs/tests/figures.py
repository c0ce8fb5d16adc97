"""A figure that the reader can move, in Jupyter and on the site alike, with no kernel behind it."""

import base64
import html
import io
import json
from collections.abc import Callable, Iterable
from typing import Any

import matplotlib.pyplot as plt
from IPython import get_ipython
from IPython.display import HTML
from PIL import Image

_SHOW_FRAME = (
    "const box = this.closest('.slider'), frame = JSON.parse(box.dataset.frames)[this.value];"
    "box.querySelector('img').src = frame.image; box.querySelector('output').textContent = frame.text"
)


def _as_png(figure: Any, colours: int) -> bytes:
    """`figure` in this many colours, which takes a fraction of the room of full colour."""
    figure.savefig(full := io.BytesIO(), format="png")
    few = Image.open(full).convert("RGB").quantize(colours, Image.Quantize.FASTOCTREE)
    few.save(small := io.BytesIO(), format="png", optimize=True)
    return small.getvalue()


def _as_image(figure: Any) -> str:
    """`figure` as a data URL, in few colours, since the notebook keeps every frame."""
    png = _as_png(figure, 64)
    plt.close(figure)
    return "data:image/png;base64," + base64.b64encode(png).decode()


def store_figures_small() -> None:
    """Have this notebook keep its still figures in 256 colours, the most that a PNG's palette holds."""
    plt.close(plt.figure())  # the first figure installs Matplotlib's own formatter, which would replace ours
    formatter = get_ipython().display_formatter.formatters["image/png"]
    formatter.for_type(plt.Figure, lambda figure: _as_png(figure, 256))


def slider(draw: Callable[[Any], Any], values: Iterable[Any], label: str, start: Any = None) -> HTML:
    """The figure that `draw(value)` makes, with a slider over `values`. It opens at `start`, or else at the first.

    `draw` should fix its axes' limits, so that only the data move. Where scripts do not run, the opening frame shows.
    """
    values, frames = list(values), []
    for value in values:
        draw(value)
        frames.append(
            {"text": f"{value:,g}" if isinstance(value, float) else f"{value}", "image": _as_image(plt.gcf())}
        )
    assert len({frame["image"] for frame in frames}) > 1, "the figure does not move"
    at = 0 if start is None else values.index(start)
    return HTML(
        f"<div class=\"slider\" data-frames='{json.dumps(frames)}'>"
        f'<label>{html.escape(label)} <input type="range" min="0" max="{len(frames) - 1}" value="{at}" '
        f'autocomplete="off" style="width: 18em; vertical-align: middle" oninput="{_SHOW_FRAME}"> '
        f"<output>{frames[at]['text']}</output></label><br>"
        f'<img src="{frames[at]["image"]}" alt="A figure that changes with {html.escape(label)}" style="max-width: 100%">'
        "</div>"
    )
