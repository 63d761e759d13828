# Replies that mean the same to every question. Each pattern is matched on the reply in canonical form.

# These decide nothing. A pattern must match the whole reply.
no_answer:
  - "(i |we )?(do ?n[o'’]?t|do not) (know|care|mind)( yet)?"
  - "(i[' ’]a?m )?(not sure|unsure)( yet)?|no idea|dunno|idk|unknown|undecided|not decided( yet)?"
  - "tb[acd]|to be (decided|determined|confirmed)|na|skip|pass|later|whatever|you decide|up to you|-+"
  - "(我|我们)?(还|也|暂时?)?(不知道|不清楚|不确定|没想好|没定|未定)"
  - "待定|待确认|再说|以后再说|随便|都行|都可以|无所谓|跳过|你定|你来定|你决定|看情况"

# These rule the question out. A reason may follow after a punctuation mark.
not_applicable:
  - "((it|this|that)( is |['’]s | ))?(n/a|n\\.a|not applicable|not relevant|does ?n[o'’]?t apply)( here| to us| to this (requirement|project))?"
  - "(这个问题|这个|这里|此处|此项|对?(本需求|本项目|我们))?不(适用|涉及)(于?(本需求|本项目))?"
