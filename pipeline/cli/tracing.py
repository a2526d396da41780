"""The command that follows some words through a session's compactions."""

import typer

app = typer.Typer()
