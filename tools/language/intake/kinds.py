"""Telling a requirement from a list of them, and from what is no requirement at all."""

from tools.domain.reading import Intake
from tools.language.intake.lists import parts_of
from tools.language.intake.small_talk import asks_for_nothing


def read_input(text: str) -> Intake:
    if asks_for_nothing(text):
        return Intake(kind="other")
    parts = parts_of(text)
    return Intake(kind="several", parts=parts) if len(parts) > 1 else Intake(kind="requirement")
