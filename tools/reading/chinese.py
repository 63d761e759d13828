"""Reading one Chinese sentence."""

from dataclasses import replace

from tools.domain.evidence import Span
from tools.reading.chinese_phrases import capabilities_of, noun_phrase, verbs_in
from tools.reading.grammar import ZH, Demand, without_purpose
from tools.reading.layout import split_outside_brackets
from tools.reading.stretch import Stretch

_MAX_SUBJECT = 40


def read_chinese(sentence: Stretch) -> Demand:
    demand, body = without_purpose(sentence, ZH)
    if story := body.match(ZH["story"]):
        role = body.group(story, "role").span()
        demand = replace(demand, voice="actor", actor=role, is_story=True, has_modal=True)
        demand, body = replace(demand, is_negated=bool(story["negation"])), body.after(story.end())
    while (condition := body.match(ZH["leading_condition"])) and body.after(condition.end()).size:
        demand = replace(demand, conditions=(*demand.conditions, body.group(condition).span()))
        body = body.after(condition.end()).past(ZH["tag"])
    return _clause(*_from_main_clause(demand, body))


def statements_in(sentence: Stretch) -> list[Stretch]:
    """Chinese joins sentences with commas. In 用户可以搜索商品，搜索结果按销量排序 nobody searches twice."""
    clauses = split_outside_brackets(sentence, ZH["comma"])
    for place, clause in enumerate(clauses):
        if not (place and clause.past(ZH["tag"]).match(ZH["own_subject"])):
            continue
        while place and clauses[place - 1].search(ZH["governing"]):
            place -= 1
        first = sentence.before(clauses[place].start)
        if first.search(ZH["modal"]) or first.match(ZH["own_subject"]):
            return [first, *statements_in(sentence.after(clauses[place].start))]
    return [sentence]


def _from_main_clause(demand: Demand, body: Stretch) -> tuple[Demand, Stretch]:
    """Skip clauses that set the scene, as in 对于大文件，系统应…, or say what the system responds to."""
    clauses = split_outside_brackets(body, ZH["comma"])
    if len(clauses) > 1 and clauses[1].match(ZH["response_opening"]) and _is_event(clauses[0]):
        return replace(demand, conditions=(*demand.conditions, clauses[0].span())), body.after(
            clauses[1].start
        )
    for clause in clauses:
        if clause.search(ZH["modal"]) or (verbs_in(clause) and not clause.match(ZH["scene"])):
            return demand, body.after(clause.start)
    return demand, body


def _is_event(clause: Stretch) -> bool:
    is_rule = clause.search(ZH["modal"]) or clause.search(ZH["waiver"])
    is_own = is_rule or clause.match(ZH["system_first"]) or clause.match(ZH["scene"])
    return not is_own and bool(verbs_in(clause) or clause.search(ZH["event_word"]))


def _clause(demand: Demand, body: Stretch) -> Demand:
    first = next(iter(split_outside_brackets(body, ZH["comma"])), body)
    modal = first.search(ZH["modals"])
    if modal and modal.start() - body.start <= _MAX_SUBJECT and body.after(modal.end()).size:
        subject, rest = body.before(modal.start()).until(ZH["subject_tail"]), body.after(modal.end())
        negated = demand.is_negated or bool(ZH["negation"].search(modal[0]))
        demand = replace(_with_subject(demand, subject), has_modal=True, is_negated=negated)
        if not subject.size and ZH["permitting"].match(modal[0]):
            demand = _with_actor_of_condition(demand, body)
        if ZH["wish"].fullmatch(modal[0]) and not rest.match(ZH["verb"]):
            return _clause(demand, rest)
        # 最多 in 每人最多可领 3 张 belongs with what it limits.
        bound = body.before(modal.start()).search(ZH["bound_before_modal"])
        demand = _predicate(*_granted(demand, rest, exclusive=bool(ZH["exclusive"].match(modal[0]))))
        return replace(demand, predicate=body.after(bound.start()).span()) if bound else demand
    if system := body.match(ZH["system_first"]):
        demand = replace(demand, voice="system", subject=body.group(system).span())
        return _predicate(*_granted(demand, body.after(system.end()), exclusive=False))
    role = body.match(ZH["role_first"])
    if role and not verbs_in(body.group(role)) and _acts(body.after(role.end())):
        return _predicate(_with_subject(demand, body.group(role)), body.after(role.end()))
    return _predicate(*_granted(demand, body, exclusive=False))


def _acts(rest: Stretch) -> bool:
    """用户登录 and 用户上传头像 say what a user does; 用户管理 and 用户头像上传 name features."""
    verbs = verbs_in(rest)
    if not verbs:
        return False
    leads = verbs[0].start == rest.start or bool(rest.match(ZH["verb_lead_in"]))
    has_object = rest.size > verbs[0].size and not rest.after(verbs[0].end).fullmatch(ZH["name_ending"])
    return leads and (has_object or bool(rest.fullmatch(ZH["intransitive"])))


def _with_subject(demand: Demand, subject: Stretch) -> Demand:
    subject = subject.past(ZH["place"])
    if not subject.size:
        return demand
    if subject.fullmatch(ZH["speaker"]):
        return replace(demand, voice="actor")
    demand = replace(demand, subject=subject.span())
    if subject.search(ZH["role_last"]):
        return _with_actor(demand, subject)
    role = subject.match(ZH["role_first"])
    if (
        role
        and subject.after(role.end()).match(ZH["verb_lead_in"])
        and not subject.search(ZH["measure_last"])
    ):
        return _with_actor(demand, subject.group(role))
    return replace(demand, voice="system")


def _with_actor_of_condition(demand: Demand, body: Stretch) -> Demand:
    """In 顾客扫码后可以点餐, whoever met the condition is the one who may."""
    if demand.actor or not demand.conditions:
        return demand
    condition = body.cut(demand.conditions[0].start, demand.conditions[0].end)
    role = condition.match(ZH["role_first"])
    return _with_actor(demand, condition.group(role)) if role else demand


def _with_actor(demand: Demand, who: Stretch) -> Demand:
    name = who.past(ZH["exclusive"]).past(ZH["everyone"])
    return replace(
        demand,
        voice="actor",
        actor=demand.actor if demand.is_story else name.span(),
        is_exclusive=demand.is_exclusive or bool(who.match(ZH["exclusive"])),
    )


def _granted(demand: Demand, rest: Stretch, *, exclusive: bool) -> tuple[Demand, Stretch]:
    """In 系统允许管理员删除帖子, it is the administrator who acts."""
    grant = rest.match(ZH["grant"])
    if not grant or rest.group(grant, "who").match(ZH["not_grantee"]):
        return demand, rest
    who, goal = rest.group(grant, "who"), rest.after(grant.end())
    if not (_acts(goal) or goal.fullmatch(ZH["verb"]) or goal.match(ZH["verb_lead_in"])):
        return demand, rest
    negated = demand.is_negated != bool(grant["refusal"])
    thing = _thing(demand, rest)
    demand = replace(demand, subject=who.span(), topic=thing, is_negated=negated, is_exclusive=exclusive)
    return _with_actor(demand, who), goal.past(ZH["modals"])


def _is_about_a_thing(demand: Demand, rest: Stretch) -> bool:
    """Whether the subject is neither a person nor the product."""
    if not demand.subject or demand.voice == "actor":
        return False
    return not rest.cut(demand.subject.start, demand.subject.end).fullmatch(ZH["system_name"])


def _thing(demand: Demand, rest: Stretch) -> Span | None:
    if demand.subject and _is_about_a_thing(demand, rest):
        return noun_phrase(rest.cut(demand.subject.start, demand.subject.end))
    return demand.topic


def _predicate(demand: Demand, rest: Stretch) -> Demand:
    if not rest.size:
        return replace(demand, voice="state")
    capabilities = capabilities_of(rest, expects_verb=demand.has_modal or demand.subject is not None)
    thing = _thing(demand, rest)
    demand = replace(demand, predicate=rest.span(), capabilities=tuple(capabilities), topic=thing)
    if not capabilities:
        if _is_about_a_thing(demand, rest) or demand.is_negated or demand.conditions:
            return demand if demand.voice == "actor" else replace(demand, voice="state")
        return replace(demand, voice="title", topic=noun_phrase(rest.past(ZH["light_verb"])))
    first = capabilities[0]
    if thing and not first.object and not ZH["intransitive"].fullmatch(first.action.text):
        filled = tuple(item.model_copy(update={"object": item.object or thing}) for item in capabilities)
        return replace(demand, voice="actor" if demand.voice == "actor" else "passive", capabilities=filled)
    is_name = first.action.end == rest.end and not demand.has_modal and not demand.subject
    return replace(demand, voice="title") if is_name and not demand.conditions else demand
