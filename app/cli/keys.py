"""`keys`."""

import typer

commands = typer.Typer(help="Make, list and revoke keys.", no_args_is_help=True)
