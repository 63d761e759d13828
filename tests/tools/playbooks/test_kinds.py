"""What must hold for every built-in playbook."""

import re

import pytest

from tools.clarify.answers import settle
from tools.language.quantities.parse import find_quantities
from tools.playbooks.library import Match, Playbooks, playbook_advice, playbook_inquiries
from tools.playbooks.nouns import slots_for
from tools.reading.statement import read
from tools.text.normalise import HAN, canonical, language_of

LIBRARY = Playbooks()
LANGUAGES = ("en", "zh")
FIGURE = re.compile(r"(?<![:+\d])(\d+)( 万)?")
OWN_WORDS = {"en": "ask Finance, at most 42 items", "zh": "问一下财务，不超过 42 个"}


@pytest.fixture(params=LIBRARY.ids)
def playbook(request):
    return LIBRARY[request.param]


def reading_of(text):
    return read(text, language_of(text))


def example(playbook, language):
    return next(text for text in playbook.examples if language_of(text) == language)


def matches_of(text, playbook):
    return LIBRARY.match(reading_of(text), playbook.match.quality)


def all_inquiries(playbook, language):
    reading = reading_of(example(playbook, language))
    slots = slots_for(reading, playbook, None)
    return [(spec, spec.inquiry(spec.id, reading, slots)) for spec in playbook.questions]


def rewritten(text, clauses):
    return "\n- ".join([text, *(clause.text for clause in clauses)])


def test_examples_lead_with_their_playbook(playbook):
    leads = {text: [match.id for match in matches_of(text, playbook)][:1] for text in playbook.examples}
    assert {text: lead for text, lead in leads.items() if lead != [playbook.id]} == {}


def test_near_misses_do_not_match(playbook):
    assert playbook.counter_examples or playbook.match.quality
    wrong = [
        text
        for text in playbook.counter_examples
        if playbook.id in {m.id for m in matches_of(text, playbook)}
    ]
    assert wrong == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_bare_requirement_is_asked_something(playbook, language):
    text = example(playbook, language)
    assert playbook_inquiries(reading_of(text), matches_of(text, playbook))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_clause_of_any_answer_closes_its_question(playbook, language):
    for spec, inquiry in all_inquiries(playbook, language):
        ungated = spec.model_copy(update={"only_if": []})
        assert ungated.is_open("")
        for answer in [*inquiry.question.options, OWN_WORDS[language]]:
            _, outcome = settle(inquiry, answer, language)
            assert answer in outcome.clauses[0].text
            assert answer in outcome.criteria[0].given + outcome.criteria[0].then
            assert not ungated.is_open(rewritten("", outcome.clauses))


def test_a_text_that_states_an_option_in_prose_is_not_asked(playbook):
    still_asked = [
        (spec.id, text)
        for spec in playbook.questions
        for option in spec.options
        for _, text in option.text
        if spec.model_copy(update={"only_if": []}).is_open(text)
    ]
    assert still_asked == []


def test_an_accepted_rewrite_keeps_its_playbooks_and_raises_no_question(playbook):
    for text in playbook.examples:
        matches = matches_of(text, playbook)
        inquiries = playbook_inquiries(reading_of(text), matches)
        for choice in range(3):
            answers = [(each, (each.question.options * 2)[choice]) for each in inquiries]
            clauses = [settle(each, answer, language_of(text))[1].clauses[0] for each, answer in answers]
            rewrite = rewritten(text, clauses)
            again = matches_of(rewrite, playbook)
            assert [match.id for match in again] == [match.id for match in matches], rewrite
            assert [each.id for each in playbook_inquiries(reading_of(rewrite), again)] == [], rewrite


def test_an_option_offers_the_same_figures_in_both_languages(playbook):
    """A question may be answered in one language and written into a rewrite in the other."""
    for option in (option for spec in playbook.questions for option in spec.options):
        en, zh = (
            sorted(
                int(digits) * (10_000 if wan else 1) for digits, wan in FIGURE.findall(text.replace(",", ""))
            )
            for _, text in option.text
        )
        assert en == zh, option.text


def test_advice_holds_no_figure_of_ours(playbook):
    texts = [part for case in playbook.edge_cases for part in (case.given, case.when, case.then)]
    texts += [risk.description for risk in playbook.risks]
    for spec in playbook.questions:
        texts += [spec.criterion.given, spec.criterion.when, spec.criterion.then]
        texts += [risk.description for risk in (spec.if_assumed, *(o.risk for o in spec.options)) if risk]
    figures = [
        q.span.text for text in texts for _, words in text for q in find_quantities(words) if q.value > 1
    ]
    assert figures == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_is_filled_in_and_in_the_language_of_the_report(playbook, language):
    text = example(playbook, "zh" if language == "en" else "en")
    reading = read(text, language)
    matches = [Match(playbook, match.span, match.object) for match in matches_of(text, playbook)[:1]]
    advice = playbook_advice(reading, matches)
    said = [risk.description for risk in advice.risks] + [driver.text for driver in advice.drivers]
    said += [part for case in advice.criteria for part in (case.given, case.when, case.then)]
    said += [each.question.question for each in playbook_inquiries(reading, matches)]
    assert advice.drivers
    for sentence in said:
        assert "{" not in sentence
        assert bool(re.search(f"[{HAN}]", sentence)) == (language == "zh"), sentence


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_questions_share_a_topic(language):
    topics = [canonical(spec.topic.say(language)) for id in LIBRARY.ids for spec in LIBRARY[id].questions]
    assert len(set(topics)) == len(topics)
