# Patterns on folded text. <name> stands for another entry, here or in the language's own lists.
blank:
  en: '(?<![\w*-])(?:x{3,9}(?![\w*@-])|_{3,30}(?!\w))|(?<= )\?{2,9}(?= [a-z])'
  zh: '(?<![a-z0-9*-])(?:x{3,9}(?![a-z0-9*@-])|_{3,30})|\?{2,9}(?= ?[秒分小天条次个行元人%])'
# A quoted word, and then what it stands for.
definition:
  en: '"(?P<word>[^"\n]{1,80})"(?: (?:means|stands for|covers|is defined as|applies|is met)\b|:)'
  zh: '"(?P<word>[^"\n]{1,80})"(?:是?指|即|包[括含]|的[^,。:\n]{1,8}:|:)'
# Actions for which it matters who is entitled to them,
entitled_action:
  en: {words: approve review reject delete cancel edit modify change assign refund override publish unlock export authorise authorize}
  zh: {words: 审批 审核 批准 驳回 删除 取消 撤销 修改 编辑 分配 指派 退款 解锁 发布 导出}
# unless a party or a time is named that may account for them.
by_itself:
  en: '\b(?:by|before|after)\b|automatic|\d'
  zh: '<role>|由|自动|系统|\d'
# Verbs that only say that a feature shall exist.
empty_action:
  en: {words: support provide offer implement have handle}
  zh: {words: 支持 提供 实现 具备 具有 有 做}
any_verb: {en: '\b(?:<verb>|<feature_verb>)', zh: '<verb>'}
bare_pronoun:
  en: '(?:it|they|this|these|he|she)(?= <modal>(?! (?:not |also )?be possible))'
  zh: '(?:它们?|[他她]们?|这个|那个)(?=<modal>)'
condition_alone:
  en: '(?:when(?:ever)?|if|while|once) (?:(?!\b(?:<modal>|then|<system>|don.t|do not)\b)[^,:]){1,50}$'
  zh: '(?:(?:当(?![前天日月])|每当)[^,:]+(?:时|的时候|之?后)|(?:如果|假如)(?:(?!<modal>|则|就|<system>|自动|提示|显示)[^,:])+)$'
# A goal that already says what it is for: "use tags to find files".
own_purpose:
  en: '\bto \w+ .*\bto (?:<verb>)\b|\bso\b|\bfor \w+ing\b'
  zh: '用于|来<verb>'
