"""The options that say what is masked or left out."""

import os
import secrets
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from pipeline import state
from pipeline.cli.options import setting
from pipeline.errors import PipelineError
from pipeline.model.secrets import Secrets
from pipeline.processing.masking import Masks

_option = partial(setting, rich_help_panel="Privacy")

Mask = Annotated[bool, _option("mask/--no-mask", "Overwrite what looks like a secret.")]
MaskPatterns = Annotated[
    Path | None,
    _option(
        "mask-patterns", "A file of more secrets' regular expressions, one a line.", metavar="FILE"
    ),
]
Keep = Annotated[
    Literal["transcripts", "figures"],
    _option("keep", "With figures, no prompt, code, output or file name is kept."),
]
Exclude = Annotated[
    list[str] | None,
    _option("exclude", "Leave out the projects that match. Repeatable.", metavar="GLOB"),
]


def masks_of(mask: bool, patterns: Path | None, keep: str = "transcripts") -> Masks:
    return Masks(
        _secrets(patterns) if mask else None, _figures_key() if keep == "figures" else None
    )


def _secrets(patterns: Path | None) -> Secrets:
    try:
        lines = [] if patterns is None else patterns.read_text("utf-8-sig").splitlines()
        return Secrets([line for line in lines if line.strip() and not line.startswith("#")])
    except ValueError as error:
        raise PipelineError(f"--mask-patterns {patterns}: {error}") from None


def globs_of(exclude: list[str] | None) -> list[str]:
    return [os.path.expanduser(glob) for glob in exclude or []]  # noqa: PTH111 (no path, but a glob)


def _figures_key() -> bytes:
    """It stays on this machine, so that no reader of the store can try a guess at a path."""
    if shared := os.environ.get("PIPELINE_FIGURES_KEY"):
        return os.fsencode(shared)
    return state.kept_secret(state.folder() / "figures.key", secrets.token_hex(32))
