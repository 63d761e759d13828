"""Search by meaning and by keyword, joined by reciprocal rank."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import ColumnElement, Select, Text, TextClause, any_, cast, func, literal, select, union_all
from sqlalchemy.dialects.postgresql import ARRAY, TSQUERY
from sqlalchemy.ext.asyncio import AsyncEngine

from app.requirements.indexing import terms_of, vector_of
from app.requirements.repository import COLUMNS, requirement_of
from app.storage.engine import single
from app.storage.tables import FEW_TERMS, MANY_TERMS, requirements
from tools.domain.backlog import Candidate
from tools.encoder.model import Encoder

#: A hit by meaning alone that is less alike than this has nothing to do with the query.
_LEAST_SCORE = 0.25
#: Reciprocal rank fusion's usual constant.
_RANK_OFFSET = 60
_MOST_TERMS = 64
#: Sketches are coarse, so this many more of them than hits are compared exactly.
_SPARE_SKETCHES = 180
_KEY_LIKE = re.compile(r"#?[A-Za-z0-9]+(?:[-_.][A-Za-z0-9]+)*")


async def search(
    engine: AsyncEngine, encoder: Encoder, text: str, where: Sequence[ColumnElement[bool]], limit: int
) -> list[Candidate]:
    """The best `limit` matches. A requirement whose key the text names comes first."""
    vector, terms = await asyncio.gather(vector_of(text, encoder), asyncio.to_thread(terms_of, text))
    async with single(engine) as connection:
        rows = (
            await connection.execute(hits_query(vector, terms[:_MOST_TERMS], _keys_in(text), where, limit))
        ).all()

    weights: dict[int, float] = defaultdict(float)
    ranks: dict[str, int] = defaultdict(int)
    by_words = {row.id for row in rows if row.way != "meaning"}
    for row in sorted(rows, key=lambda row: (row.place, row.distance, row.key)):
        if row.id in by_words or 1 - row.distance >= _LEAST_SCORE:
            ranks[row.way] += 1
            weights[row.id] += 1 if row.way == "key" else 1 / (_RANK_OFFSET + ranks[row.way])
    found = {row.id: row for row in rows}
    best = sorted(weights, key=lambda id: (-weights[id], found[id].distance))[:limit]
    return [
        Candidate(requirement=requirement_of(found[id]._mapping), score=round(1 - found[id].distance, 4))
        for id in best
    ]


def hits_query(
    vector: NDArray[np.float32],
    terms: Sequence[str],
    keys: Sequence[str],
    where: Sequence[ColumnElement[bool]],
    limit: int,
) -> Select[*tuple[Any, ...]]:
    """Each way reads a narrow index of the project, and only its best rows are fetched."""
    distance = requirements.c.embedding.cosine_distance(vector)
    signs = cast(
        literal("".join("01"[sign] for sign in (vector > 0).tolist()), Text), requirements.c.sketch.type
    )
    # Terms hold only letters and digits, so quoting them needs no escapes.
    any_term = cast(literal(" | ".join(f"'{term}'" for term in terms), Text), TSQUERY)

    def best(
        way: str, order: ColumnElement[float], *conditions: ColumnElement[bool] | TextClause
    ) -> Select[*tuple[Any, ...]]:
        place = order.label("place")
        found = select(literal(way).label("way"), place, requirements.c.id).where(*conditions)
        return found.order_by(place, requirements.c.id).limit(limit)

    sketched = select(requirements.c.id).where(*where).order_by(requirements.c.sketch.op("<~>")(signs))
    near = func.array(sketched.limit(_SPARE_SKETCHES + limit).correlate(None).scalar_subquery())
    ways = [best("meaning", distance, requirements.c.id == any_(near))]
    if terms:
        rank, matches = (
            -func.ts_rank(requirements.c.terms, any_term, 1),
            requirements.c.terms.op("@@")(any_term),
        )
        ways += [best("keyword", rank, *where, matches, length) for length in (FEW_TERMS, MANY_TERMS)]
    ways.append(best("key", literal(0.0), *where, requirements.c.key == any_(literal(keys, ARRAY(Text)))))
    hits = union_all(*ways).subquery()
    return select(hits, distance.label("distance"), *COLUMNS).join_from(
        hits, requirements, requirements.c.id == hits.c.id
    )


def _keys_in(text: str) -> list[str]:
    """What might be a key. A bare number in a sentence is a quantity, even where keys are numbers."""
    named = [word for word in _KEY_LIKE.findall(text) if re.search(r"\d", word) and not word[0].isdigit()]
    spellings = (spelling for word in [text[:100], *named[:_MOST_TERMS]] for spelling in (word, word.upper()))
    return list({variant for spelling in spellings for variant in (spelling, spelling.removeprefix("#"))})
