"""A figure that the reader can move, in Jupyter and on the site alike, with no kernel behind it."""

import base64
import html
import io
import json
from collections.abc import Callable, Iterable
from typing import Any

import matplotlib.pyplot as plt
from IPython.display import HTML
from PIL import Image

_SHOW_FRAME = (
    "const box = this.closest('.slider'), frame = JSON.parse(box.dataset.frames)[this.value];"
    "box.querySelector('img').src = frame.image; box.querySelector('output').textContent = frame.text"
)


def _as_image(figure: Any) -> str:
    """`figure` as a data URL, in few colours, since the notebook keeps every frame."""
    figure.savefig(full := io.BytesIO(), format="png")
    plt.close(figure)
    few = Image.open(full).convert("RGB").quantize(64, Image.Quantize.FASTOCTREE)
    few.save(small := io.BytesIO(), format="png", optimize=True)
    return "data:image/png;base64," + base64.b64encode(small.getvalue()).decode()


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
