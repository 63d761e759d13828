"""The patterns by which a text is taken for a list, or for no requirement."""

from tools.language.grammar import GRAMMAR

INTAKE = {language: grammar.extended(__package__, "patterns.yaml") for language, grammar in GRAMMAR.items()}
