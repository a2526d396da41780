"""Commands about what fills a context, and what compacting cost."""

import typer

app = typer.Typer()
