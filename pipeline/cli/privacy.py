"""The options that say what is masked or left out."""

import os
import re
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from pipeline.cli.options import setting
from pipeline.cli.stores import default_store
from pipeline.errors import PipelineError
from pipeline.ingest import masking
from pipeline.ingest.masking import Masks, figures_key
from pipeline.privacy.secrets import Secrets
from pipeline.store.database import Store

_option = partial(setting, rich_help_panel="Privacy")
_NO_PATTERNS = Path("none")
# A path may have spaces in it, so a space parts two globs only where a path begins.
_BETWEEN_GLOBS = re.compile(
    r"\n|(?<!\b[A-Za-z])" + os.pathsep + r"|\s+(?=[/~]|\.\.?[/\\]|\w:[/\\])"
)

Mask = Annotated[bool, _option("mask/--no-mask", "Overwrite what looks like a secret.")]
MaskPatterns = Annotated[
    Path | None,
    _option(
        "mask-patterns",
        "A file of more secrets' regular expressions, one a line. They are remembered until you "
        "give none in its place.",
        metavar="FILE",
    ),
]
Keep = Annotated[
    Literal["transcripts", "figures"] | None,
    _option(
        "keep",
        "With figures, no prompt, code, output or file name is kept.",
        show_default="transcripts, but a figures-only session stays so",
    ),
]
Exclude = Annotated[
    list[str] | None,
    typer.Option(
        help="Leave out the projects that match. Repeatable. Also PIPELINE_EXCLUDE.",
        metavar="GLOB",
        rich_help_panel="Privacy",
    ),
]


def masks_of(store: Store | None, mask: bool, file: Path | None, keep: str | None = None) -> Masks:
    """With the patterns that the store was given before."""
    extra = patterns_in(file)
    if store is not None:
        if file == _NO_PATTERNS:
            masking.forget_patterns(store)
        masking.remember_patterns(store, extra)
        extra = masking.recalled_patterns(store)
    key = figures_key() if keep == "figures" else None
    return Masks(Secrets(extra) if mask else None, key, wants_text=keep == "transcripts")


def masks_for_showing(file: Path | None = None) -> Masks:
    """For text that comes straight from a log: with the usual store's patterns, if there is one."""
    extra = patterns_in(file)
    if file != _NO_PATTERNS and (db := default_store()):
        with Store.open(db, create=False) as store:
            extra += masking.recalled_patterns(store)
    return Masks(Secrets(extra), None)


def patterns_in(file: Path | None) -> list[str]:
    if file is None or file == _NO_PATTERNS:
        return []
    try:
        lines = map(_without_margins, file.read_text("utf-8-sig").splitlines())
        found = [line for line in lines if line and not line.startswith("#")]
        Secrets(found)
    except ValueError as error:
        raise PipelineError(f"--mask-patterns {file}: {error}") from None
    return found


def _without_margins(line: str) -> str:
    """A space that is escaped is meant."""
    text = line.strip()
    is_cut_escape = (len(text) - len(text.rstrip("\\"))) % 2 and line != line.rstrip()
    return text + " " * is_cut_escape


def globs_of(exclude: list[str] | None) -> list[str]:
    if exclude:
        return exclude
    globs = filter(
        None, map(str.strip, _BETWEEN_GLOBS.split(os.environ.get("PIPELINE_EXCLUDE", "")))
    )
    # Bare names may be several, or one with spaces. Leaving out too much is the safer mistake.
    return [
        each
        for glob in globs
        for each in dict.fromkeys([glob, *([] if re.search(r"[/\\]", glob) else glob.split())])
    ]
