"""Texts that ask nothing of a product: greetings, chat, noise and questions to the assistant.

Turning a real requirement away is the worse mistake, so a text is one unless something shows that it is not.
"""

import re

import rjieba

from tools.language.grammar import word_lists
from tools.language.layout import sentences_in
from tools.language.sentences import read_sentence
from tools.language.stretch import Stretch
from tools.text.normalise import HAN, fold, language_of

_PATTERNS = word_lists(__package__, "patterns.yaml")
_ADDRESS = re.compile(
    r"(?:https?://|www\.)[!-~]+|(?<![\w.+-])[\w.+-]{1,64}@[a-z0-9.-]+|</?[a-z]{1,8}/?>", re.ASCII
)
_LETTER = re.compile(r"[^\W\d_]")
_LATIN_WORD = re.compile(r"[a-zA-Z]+")
_HAN_RUN = re.compile(f"[{HAN}]+")
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "abcdefghijklmnopqrstuvwxyz", "qazwsxedc")
_KEY_RUNS = frozenset(
    keys[start : start + 3] for row in _KEY_ROWS for keys in (row, row[::-1]) for start in range(len(row) - 2)
)
_UNSPEAKABLE = re.compile(
    r"^[^aeiouy]+$|[^aeiouy]{6}|(.)\1\1|q[^ul]|j[^aeious]|[fghkpvwxz]j|[fkv]d|sd[fg]|df[^aeioul]|[fk]g"
)
_REPEATED = re.compile(r"(.{1,4}?)\1{2,}|(.{3,4})\2")
#: An acronym, or the letters in "i18n" and "200ms".
_SHORT_NAME = re.compile(
    r"(?<![a-zA-Z])(?:[A-Z]{2}[a-zA-Z]{0,3}|[a-z]{1,2}(?=\d)|(?<=\d)[a-z]{1,2})(?![a-zA-Z])"
)
_MAX_SENTENCES = 40
#: In characters. "Have a nice weekend" has the form of one too.
_SHORTEST_ORDER = 40


def asks_for_nothing(text: str) -> bool:
    text = _ADDRESS.sub(" ", text)
    if len(_PATTERNS["en"]["filler_text"].findall(fold(text))) >= 2 and not _about_a_product(fold(text)):
        return True
    return all(map(_is_idle, sentences_in(text)[:_MAX_SENTENCES]))


def _is_idle(sentence: Stretch) -> bool:
    said = _without_pleasantries(sentence.folded)
    if len(_LETTER.findall(said)) < 2:
        return True
    patterns = _PATTERNS[language_of(said)]
    if patterns["to_the_assistant"].search(said) and not patterns["states_a_need"].search(said):
        return True
    is_question = fold(sentence.source)[sentence.end : sentence.end + 1] == "?" or patterns[
        "question"
    ].search(said)
    if is_question and patterns["asks_for_facts"].search(said):
        return True
    if _about_a_product(said) or patterns["states_a_need"].search(said):
        return False
    if is_question:
        return not patterns["proposal"].search(said)
    # What follows a greeting and says nothing of a product is a name, or more of the greeting.
    is_greeting = patterns["greeting"].search(sentence.folded) and not patterns["proposal"].search(said)
    is_chat = patterns["chat"].search(said) and not _gives_an_order(sentence)
    return bool(is_greeting or is_chat) or _is_noise(said, sentence.text)


def _gives_an_order(sentence: Stretch) -> bool:
    """ "Forecast tomorrow's demand from the weather" has the words of small talk, and not its form."""
    first = next(iter(read_sentence(sentence).clauses), None)
    if first is None or len(sentence.text) < _SHORTEST_ORDER:
        return False
    return first.modality == "must" or (first.voice == "active" and not first.subject and bool(first.object))


def _without_pleasantries(folded: str) -> str:
    """What is left if the text is nothing but pleasantries is empty. Otherwise only those in front go."""
    rest = folded
    for patterns in _PATTERNS.values():
        rest = patterns["pleasantry"].sub(" ", rest)
    if not _LETTER.search(_PATTERNS["zh"]["particle_word"].sub("", rest)):
        return ""
    for patterns in _PATTERNS.values():
        if opening := patterns["opening"].match(folded):
            folded = folded[opening.end() :]
    return folded


def _about_a_product(folded: str) -> bool:
    return any(patterns["product_word"].search(folded) for patterns in _PATTERNS.values())


def _is_noise(said: str, original: str) -> bool:
    names = {word.lower() for word in _SHORT_NAME.findall(original)}
    words = [word for word in _LATIN_WORD.findall(said) if len(word) > 1 or word in names]
    verdicts = [_follows_keys(word) or (word not in names and _is_unspeakable(word)) for word in words]
    verdicts += [_is_jumbled(run) for run in _HAN_RUN.findall(said)]
    if not verdicts:
        return bool(_LATIN_WORD.search(said))
    return sum(verdicts) * 2 > len(verdicts)


def _follows_keys(word: str) -> bool:
    """A short word needs more than half of its letters in a row: "were" and "port" are words."""
    triples = [word[start : start + 3] for start in range(len(word) - 2)]
    in_a_row = sum(triple in _KEY_RUNS for triple in triples)
    return (in_a_row > 0 and in_a_row * 2 >= len(triples) + (len(word) < 6)) or bool(
        _REPEATED.fullmatch(word[:60])
    )


def _is_unspeakable(word: str) -> bool:
    return bool(_UNSPEAKABLE.search(word)) and not _PATTERNS["en"]["abbreviation"].fullmatch(word)


def _is_jumbled(run: str) -> bool:
    """It repeats a few characters, or hardly any of them make a word."""
    run = run[:60]
    if len(run) > 2 and len(set(run)) * 2 <= len(run):
        return True
    in_words = sum(len(piece) for piece in rjieba.cut(run, False) if len(piece) > 1)
    return len(run) > 4 and in_words * 4 < len(run)
