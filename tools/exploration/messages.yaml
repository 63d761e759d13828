label: {en: "{tool}: {subject}", zh: "{tool}：{subject}"}
tool.search: {en: Search, zh: 搜索}
tool.read: {en: Read, zh: 查看}
tool.check_conflicts: {en: Check for conflicts, zh: 检查冲突}
tool.check_wording: {en: Check the wording, zh: 检查表述}
tool.open_questions: {en: Find what is left open, zh: 查找待定事项}
tool.size: {en: Size, zh: 估算规模}
tool.baselines: {en: Compare with today, zh: 对比现状}
tool.threats: {en: Find threats, zh: 分析威胁}
tool.ask_user: {en: Ask, zh: 提问}
tool.create: {en: Add a requirement, zh: 新建需求}
tool.rewrite: {en: Rewrite, zh: 改写}
tool.link: {en: Link, zh: 关联}
tool.change_status: {en: Change the status, zh: 修改状态}
tool.answer: {en: Answer, zh: 回答}

unknown_tool: {en: "There is no tool “{tool}”. The tools are {tools}.", zh: "没有“{tool}”这个工具。可用的工具：{tools}。"}
bad_arguments: {en: "The arguments are wrong. {faults}", zh: "参数有误。{faults}"}
too_long: {en: "“{name}” is longer than {most} characters.", zh: "“{name}”超过了{most}个字符。"}
tool_failed: {en: "The tool failed ({kind}). Go on without it.", zh: "工具出错（{kind}），请换一种方式继续。"}
no_such_key: {en: "This project has no requirement {key}.", zh: "本项目没有编号为{key}的需求。"}
no_subject: {en: "Give a key, a text or both.", zh: "请提供 key 或 text。"}
repeated: {en: "Not run again: step {number} was the same call. {result}", zh: "与第{number}步相同，没有再次执行。{result}"}
needs_evidence:
  en: A change must cite the ids of evidence from earlier steps, and no others.
  zh: 提议修改时必须引用前面步骤得到的依据编号，且不能引用不存在的编号。
read_first: {en: "Read {key} before proposing to change it.", zh: "请先查看{key}，再提议修改。"}
already_says: {en: "{key} already has this text.", zh: "{key}已经是这段内容。"}
already_is: {en: "{key} is already {status}.", zh: "{key}的状态已经是“{status}”。"}
is_pinned:
  en: "{by} has pinned {key} as promised. The team must take that back before it can be put off or closed."
  zh: "{key}已由{by}置顶（已对外承诺），团队撤销置顶后才能延期或关闭。"
same_key: {en: A requirement cannot be linked to itself., zh: 需求不能与自身关联。}

requirement: {en: "{key} ({marks}): {text}", zh: "{key}（{marks}）：{text}"}
points: {en: "{points} points", zh: "{points}点"}
attributes: {en: "Also recorded for {key}: {attributes}", zh: "{key}的其他信息：{attributes}"}
demand:
  en: "Requests behind {key}: {count}. Customers: {customers}"
  zh: "{key}共有{count}条来源，客户：{customers}"
decided: {en: "On {key}, {by} decided: {what}.", zh: "关于{key}，{by}的决定：{what}。"}
nothing_decided: {en: "No decision on {key} is on record.", zh: "{key}没有相关的决定记录。"}
added: {en: "{key} was added to Reqlens on {day}, by {by}.", zh: "{key}由{by}于{day}录入。"}
last_changed: {en: "{key} was last changed on {day}, by {by}.", zh: "{key}最近一次由{by}于{day}修改。"}
draft: {en: "The draft “{text}”", zh: "草稿“{text}”"}
and_more: {en: "{result} (and {count} more)", zh: "{result}（另有{count}条）"}
scope: {en: " ({filters})", zh: "（{filters}）"}
search:
  en: "Nearest to “{query}” among {total} in the backlog{scope}: {keys}."
  zh: "需求池{scope}共{total}条，与“{query}”最接近的是{keys}。"
search.none:
  en: "Nothing is about “{query}” among {total} in the backlog{scope}."
  zh: "需求池{scope}共{total}条，没有与“{query}”相关的。"
list: {en: "The backlog{scope} holds {total}. The newest: {keys}.", zh: "需求池{scope}共{total}条，最新的是{keys}。"}
list.whole:
  en: "The backlog{scope} holds {total} in all, newest first: {keys}."
  zh: "需求池{scope}只有这{total}条，从新到旧是{keys}。"
list.none: {en: "The backlog{scope} holds nothing.", zh: "需求池{scope}中没有需求。"}
relation.conflict: {en: "conflicts with {key}", zh: "与{key}冲突"}
relation.possible_conflict: {en: "may conflict with {key}", zh: "可能与{key}冲突"}
relation.duplicate: {en: "duplicates {key}", zh: "与{key}重复"}
relation.extends: {en: "extends {key}", zh: "扩展了{key}"}
relation.depends_on: {en: "depends on {key}", zh: "依赖{key}"}
relation.similar: {en: "is similar to {key}", zh: "与{key}相似"}
related:
  en: "{subject} {relation} ({status}: “{text}”). {reason}"
  zh: "{subject}{relation}（{status}：“{text}”）。{reason}"
no_conflict: {en: "{subject}: no conflict with the backlog was found.", zh: "{subject}：未发现与需求池冲突。"}
no_clash: {en: "{subject}: no conflict and no duplicate was found.", zh: "{subject}：未发现冲突或重复。"}
check_conflicts.none:
  en: "{subject}: no conflict, duplicate or other relation was found."
  zh: "{subject}：未发现冲突、重复或其他关联。"
finding: {en: "{subject}: {message} {fix}", zh: "{subject}：{message}{fix}"}
check_wording.none: {en: "{subject}: no fault of wording was found.", zh: "{subject}：未发现表述问题。"}
open: {en: "{subject} leaves open: {question} {why}", zh: "{subject}没有说明：{question}{why}"}
open_questions.none:
  en: "{subject}: the checks raise no question on it."
  zh: "{subject}：对照检查清单，没有发现待定事项。"
size:
  en: "{subject}: size {label}, about {points} points ({low} to {high}). {basis}"
  zh: "{subject}：规模{label}，约{points}点（{low}至{high}点）。{basis}"
size.given: {en: "{subject}: the team gave it {points} points.", zh: "{subject}：团队给出的点数为{points}。"}
size.none:
  en: "{subject}: there is nothing to size it by. It needs points from the team."
  zh: "{subject}：没有估算依据，需要团队给出点数。"
drivers: {en: "It comes from: {drivers}.", zh: "主要因素：{drivers}。"}
target: {en: "{subject}: {target} {today}", zh: "{subject}：{target}{today}"}
baseline: {en: "Measured for {subject}: {value} ({marks}).", zh: "{subject}的实测值：{value}（{marks}）。"}
baselines.none: {en: "{subject} states no measurable target.", zh: "{subject}没有给出可度量的指标。"}
baselines.all.none: {en: The project has no baselines., zh: 本项目还没有录入现状数据。}
threat: {en: "{subject}: {threat} {control}", zh: "{subject}：{threat}{control}"}
duty: {en: "{subject}, {law} {article}: {duty}", zh: "{subject}，{law} {article}：{duty}"}
threats.none: {en: "{subject}: no threat from the catalogue applies.", zh: "{subject}：威胁目录中没有适用的条目。"}

your_answer: {en: Your answer, zh: 你的回答}
answered: {en: "{question} Answer: {answer}", zh: "{question}回答：{answer}"}
assumed: {en: "{question} Not answered, so assumed: {answer}", zh: "{question}未回答，按推荐答案假设：{answer}"}
create: {en: "Add the requirement “{text}”", zh: "新建需求“{text}”"}
create.effect:
  en: It joins the backlog as proposed, under a new key. Nothing else changes.
  zh: 它会以新的编号进入需求池，状态为待评审。其他需求不受影响。
rewrite: {en: "Rewrite {key}", zh: "改写{key}"}
rewrite.effect:
  en: "This becomes version {version} of {key}. The old wording stays in its history, and reports on it become stale."
  zh: "这会成为{key}的第{version}版。旧表述保留在历史中，基于旧表述的报告会标为过期。"
link: {en: "Record that {key} {relation}", zh: "记录{key}{relation}"}
link.effect:
  en: Later analyses and reviews show this relation, until the words that it rests on change. No text or status changes.
  zh: 之后的分析和评审都会显示这一关系，直到它所依据的表述改动。两条需求的内容和状态都不变。
change_status: {en: "Mark {key} as {status}", zh: "将{key}标为“{status}”"}
change_status.retired:
  en: "{key} no longer binds anyone: no conflict with it is reported, and reviews leave it out. It stays in the backlog."
  zh: "{key}不再生效：不再报告与它的冲突，评审也不再包含它。它仍保留在需求池中。"
change_status.committed:
  en: "{key} counts as promised: from now on, a requirement that conflicts with it is blocked."
  zh: "{key}将被视为已承诺：此后与它冲突的需求会被阻塞。"
change_status.undecided:
  en: "{key} counts as undecided: a conflict with it is reported, and blocks nothing."
  zh: "{key}将被视为尚未决定：与它的冲突仍会报告，但不会造成阻塞。"
clashes: {en: "It {relation}. {reason}", zh: "它{relation}。{reason}"}
is_committed: {en: "{key} is {status}, so people may be relying on it.", zh: "{key}的状态是“{status}”，可能已经有人依赖它。"}
applied: {en: "Approved and done: {change}.", zh: "已批准并完成：{change}。"}
created: {en: "Approved and added as {key}: {text}", zh: "已批准，新建为{key}：{text}"}
refused: {en: "Declined, so not done: {change}.", zh: "未获批准，没有执行：{change}。"}
void:
  en: "Not done, because the backlog is not as it was shown for approval: {change}."
  zh: "需求池与提请批准时所示的情况不一致，批准失效，没有执行：{change}。"
their_reason: {en: "Reason: {reason}", zh: "理由：{reason}"}

fault.empty: {en: The answer makes no claim., zh: 回答中没有任何结论。}
fault.uncited: {en: "“{claim}” cites no evidence.", zh: "“{claim}”没有引用依据。"}
fault.unknown_evidence: {en: "“{claim}” cites {what}, which no step gave.", zh: "“{claim}”引用的{what}不存在。"}
fault.invented: {en: "“{claim}”: its evidence does not hold {what}.", zh: "“{claim}”：所引依据中没有{what}。"}
fault.language: {en: "“{claim}” is not in English.", zh: "“{claim}”没有用中文。"}
fault.unrelated: {en: "“{claim}” has nothing to do with its evidence.", zh: "“{claim}”与所引依据无关。"}
fault.unsupported: {en: "“{claim}” does not follow from its evidence.", zh: "“{claim}”不能由所引依据得出。"}
fault.unmet: {en: "The answer does not meet the question. {why}", zh: "回答没有完整回应问题。{why}"}

halt.step_limit:
  en: "It reached its limit of {steps} steps. Retry to go on, or raise REQLENS_EXPLORATION_STEPS."
  zh: "已达到{steps}步的上限。重试可以继续，也可以调大 REQLENS_EXPLORATION_STEPS。"
halt.circling:
  en: The model kept repeating its calls. Retry, or ask a narrower question.
  zh: 模型一直在重复同样的调用。可以重试，或者把问题问得更具体。
halt.unverified:
  en: The answer did not pass its check, so only what was verified is given. Retry to go on.
  zh: 回答没有通过核对，这里只给出已核实的部分。重试可以继续。
next_step: {en: "The next step would have been this. {step}.", zh: "原本的下一步是：{step}。"}
full_stop: {en: ".", zh: "。"}
answer.partial: {en: "There is no full answer yet. Verified so far:", zh: "还没有完整的答案。目前已核实："}
answer.none: {en: Nothing could be verified., zh: 没有得到任何已核实的结论。}
answer.advice: {en: "Suggestion: {text}", zh: "建议：{text}"}
answer.missing: {en: "Still missing: {text}", zh: "尚未完成：{text}"}
