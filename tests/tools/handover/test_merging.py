import pytest

from tools.domain.handover import Sheet
from tools.handover.merging import merge
from tools.reading.statement import read
from tools.stories.criteria import main_criteria


def ids_by_words(*texts):
    """The ids of the last text’s criteria, after the criteria of each text were accepted in turn."""
    sheet = Sheet()
    for text in texts:
        accepted = [each.id for each in sheet.criteria]
        sheet = merge(sheet, main_criteria(read(text, "en")), text, accepted)
    return {each.words: each.id for each in sheet.criteria}


def id_of(words, *texts):
    [found] = [id for said, id in ids_by_words(*texts).items() if words in said]
    return found


@pytest.mark.parametrize(
    ("old", "before", "new", "after"),
    [
        (
            "Users can attach at most 5 files.",
            "exactly 5",
            "Signed-in users can attach at most 20 files.",
            "exactly 20",
        ),
        (
            "Users can upload photos. A photo must not exceed 5 MB. A video must not exceed 50 MB.",
            "exactly 5 MB",
            "Users can upload photos. A video must not exceed 80 MB. A photo must not exceed 8 MB.",
            "exactly 8 MB",
        ),
        (
            "Admins can lock and delete accounts.",
            "deletes",
            "Admins can delete, lock and rename accounts.",
            "deletes",
        ),
    ],
)
def test_a_criterion_keeps_its_id_through_new_figures_words_and_order(old, before, new, after):
    assert id_of(after, old, new) == id_of(before, old)


def test_another_limit_in_the_same_template_gets_another_id():
    old, new = "Users can attach at most 5 files.", "Users can attach files of at most 5 MB."
    assert id_of("exactly 5 MB", old, new) not in ids_by_words(old).values()
