"""Chinese cut into words, each with as much of a part of speech as the grammar needs."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import rjieba

from tools.language.chinese.lexicon import ZH
from tools.language.stretch import Stretch

#: `verb_or_noun` is what the dictionary knows as both, and is taken for a verb only where one is due.
Kind = Literal["verb", "verb_or_noun", "preposition", "adverb", "person", "other"]

_VERBS, _PREPOSITIONS, _NO_DEEDS = ZH.words("verb"), ZH.words("preposition"), ZH.words("no_deed")
_KNOWN = ZH.compile("<verb>|<adverb>")


class Token(NamedTuple):
    start: int
    end: int
    text: str
    kind: Kind

    @property
    def is_verb(self) -> bool:
        return self.kind in ("verb", "verb_or_noun")


def tokens_of(words: Stretch) -> list[Token]:
    pieces = list(_pieces(words))
    ends = {end for _, end, _ in pieces}
    tokens: list[Token] = []
    for start, end, tag in pieces:
        if tokens and start < tokens[-1].end:
            continue
        # The segmenter cuts the words that it lacks, such as 解绑, into characters.
        known = _KNOWN.match(words.view, start, words.end)
        if known and known.end() in ends:
            end = max(end, known.end())
        text = words.view[start:end]
        if not text.isspace():
            tokens.append(
                Token(start, end, text, _kind(text, tag, is_adverb=bool(known and known[0] == text)))
            )
    return tokens


def names_people(noun_phrase: Stretch) -> bool:
    heads = noun_phrase.split(ZH.compile("[、和及与或]"))
    return any(tokens and tokens[-1].kind == "person" for tokens in map(tokens_of, heads[:1] + heads[-1:]))


def _pieces(words: Stretch) -> Iterator[tuple[int, int, str]]:
    cuts = [edge for found in words.matches(ZH["loose_word"]) for edge in found.span()]
    for start, stop in zip([words.start, *cuts], [*cuts, words.end], strict=True):
        for word, tag in rjieba.tag(words.view[start:stop], False):
            # The dictionary has phrases too: 发送邮件, 数据备份.
            is_phrase = len(word) > 3 and (word[:2] in _VERBS or word[-2:] in _VERBS) and word not in _VERBS
            cut = 2 if word[:2] in _VERBS else -2
            for piece in (word[:cut], word[cut:]) if is_phrase else (word,):
                yield start, start + len(piece), "n" if is_phrase else tag
                start += len(piece)


def _kind(text: str, tag: str, *, is_adverb: bool) -> Kind:
    if text in _VERBS:
        return "verb"
    if text in _PREPOSITIONS:
        return "preposition"
    if is_adverb:
        return "adverb"
    if ZH["role"].fullmatch(text) and (len(text) == 1 or tag != "v" or not ZH["role_ending"].search(text)):
        return "person"
    if text in _NO_DEEDS:
        return "other"
    return "verb" if tag == "v" and len(text) > 1 else "verb_or_noun" if tag in ("v", "vn", "vd") else "other"
