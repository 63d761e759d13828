# How authors write acceptance criteria. Patterns on folded text.
criteria_heading:
  en: '(?:^|(?<=[\n.!?])|(?<=[.!?#*\[-] ))[*_\[]*(?:acceptance (?:criteri(?:a|on)|tests?)|acs?(?=\W*(?::|$))|ac ?-?\d+(?=[*_]*[:.)]))[*_\]]* ?(?:[:.)][*_]*|$)'
  zh: '(?:^|(?<=[\s。;!?、]))[*【\[]*验收(?:标准|条件|准则|要点)(?:如下)?[*】\]]* ?(?::\**|$|(?<=[】\]]))'
other_heading:
  en: '[*_]*(?:<aside>|description|details|dependencies|assumptions|risks|open questions|non-goals|design|links|technical notes)[*_]*(?::|$)'
  zh: '[*【]*(?:<aside>|说明|描述|依赖|风险|附件|不在范围内?)[*】]*(?::|$|(?<=】))'
scenario_title:
  en: '[*_]*(?:scenario(?: outline)?|example)(?: \d+)?[*_]*:'
  zh: '\**场景 ?[\d一二三四五六七八九十]*\**:'
no_criterion:
  en: '\W*(?:n/?a|not applicable|none(?: yet)?|tb[acd]|to ?do|to be (?:defined|determined|decided|confirmed)|see above)?\W*'
  zh: '\W*(?:暂?无|不适用|不涉及|待定|待补充|略|同上)?\W*'
step_given:
  en: '(?:^|(?<=\n)|(?<=[.:;)*-] ))[*_]*given\b[*_]*:?[*_]*'
  zh: '(?:^|(?<=[\s。:;、)]))\**(?:假如|假设(?!\))|假定|给定|前提(?:条件)?(?=\**:))\**:?'
step_when:
  en: '[*_]*\bwhen\b[*_]*:?[*_]*'
  zh: '(?:^|(?<=[\s,;。]))\**(?:当(?![前天日月年班事次场地期季值])|操作(?=\**:))\**:?'
step_then:
  en: '(?<!and )[*_]*\bthen\b[*_]*:?[*_]*'
  zh: '(?:^|(?<=[\s,;。]))\**(?:那么|则|预期(?:结果)?(?=\**:))\**:?'
step_more:
  en: '[*_]*(?P<word>and|but)\b[*_]*'
  zh: '\**(?P<word>而且|并且|同时|但是|且)\**'
item_end:
  en: '(?:^|(?<=\s))\(?\d{1,2}[.)] |; '
  zh: '(?:^|(?<=[\s;。:]))\(?\d{1,2}[.)、](?!\d)|;'
