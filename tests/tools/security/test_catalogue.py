import re

import pytest
from pydantic import ValidationError

from tools.security.catalogue import CONTROLS, OBLIGATIONS, THREATS, known_ids
from tools.security.triggers import Trigger
from tools.security.unsafe import RULES


def test_every_cited_id_is_known_and_every_control_is_cited():
    cited = {id for spec in THREATS.values() for id in spec.cwe + spec.controls}
    cited |= {id for rule in RULES for id in rule.refs}
    assert cited <= known_ids()
    assert CONTROLS.keys() <= cited
    assert "V99.1.1" not in known_ids()


def test_no_article_is_listed_twice():
    assert len({spec.id for spec in OBLIGATIONS}) == len(OBLIGATIONS)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_threats_hold_no_figure_and_no_slot_but_the_assets_and_the_rule(language):
    for id, spec in THREATS.items():
        scenario = [spec.test.given, spec.test.when, spec.test.then] if spec.test else []
        for text in (spec.title, spec.description, *scenario):
            assert not re.search(r"[\d{}]", text.say(language, assets="x", rule="x")), id


def test_a_misspelt_cue_is_an_error():
    with pytest.raises(ValidationError, match="encrypshun"):
        Trigger(about=["encrypshun"])
