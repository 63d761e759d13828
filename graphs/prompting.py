"""Prompts, which are files in each graph's `prompts` folder."""

from functools import cache
from importlib.resources import files

from tools.domain.base import Language
from tools.text.messages import load_data

LANGUAGE_NAMES: dict[Language, str] = load_data(__package__, "languages.yaml")


@cache
def prompt_of(graph: str, name: str) -> str:
    return files(f"graphs.{graph}").joinpath(f"prompts/{name}.md").read_text(encoding="utf-8")
