"""An event, and what the text says will follow it."""

from tools.language.rewording.retelling import is_event, response_to
from tools.stories.bounds import just_inside
from tools.stories.frames import Case, Frames


def trigger_case(frames: Frames) -> Case | None:
    sentence = frames.sentence
    clauses = sentence.clauses
    if sentence.story_role or not clauses or not clauses[0].conditions:
        return None
    clause, condition = clauses[0], clauses[0].conditions[0]
    if condition.is_necessary or not is_event(condition):
        return None
    # What someone may do or would like to do is no response.
    is_choice = clause.modality in ("may", "wish") and not clause.is_negated
    if clause.voice == "title" or is_choice or not all(each.is_sure for each in clauses):
        return None
    response = response_to(frames.text, condition, sentence)
    if response is None:
        return None
    figures = [each for each in clause.quantities if each.span.overlaps(condition.span)]
    given = just_inside(frames, clause, figures[0]) if len(figures) == 1 else ""
    return Case("main", given, frames.own(condition.body), frames.own(response), sentence.span)
