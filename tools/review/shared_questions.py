"""The questions that several items of a review have open, each once."""

from collections import defaultdict
from collections.abc import Iterable

from tools.decisions.questions import question_identity
from tools.domain.items import Question
from tools.domain.review import ReviewItem, SharedQuestion

#: Every essential one is asked. Those that are only worth considering fill up to this many.
ENOUGH_FOR_A_MEETING = 10


def shared_questions(items: Iterable[ReviewItem]) -> list[SharedQuestion]:
    """Two items share a question only if it reads the same of both, options and all."""
    groups: dict[object, dict[str, Question]] = defaultdict(dict)
    for item in items:
        for question in item.questions:
            if not question.owner:
                reads = question.general or question.question, tuple(question.options)
                groups[question_identity(question, is_shared=True), reads][item.key] = question
    shared = sorted(
        (group for group in groups.values() if len(group) > 1),
        key=lambda group: (not _is_essential(group), -len(group)),
    )
    return [
        _as_one(f"Q{number}", group)
        for number, group in enumerate(shared, start=1)
        if number <= ENOUGH_FOR_A_MEETING or _is_essential(group)
    ]


def _is_essential(group: dict[str, Question]) -> bool:
    return any(question.essential for question in group.values())


def _as_one(id: str, group: dict[str, Question]) -> SharedQuestion:
    first = next(iter(group.values()))
    return SharedQuestion(
        **first.model_dump(include={"topic", "why", "options", "recommended", "origin"}),
        id=id,
        question=first.general or first.question,
        essential=_is_essential(group),
        keys=list(group),
        question_ids={key: question.id for key, question in group.items()},
    )
