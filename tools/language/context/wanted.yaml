# Patterns on folded text, which may use those of each language's grammar.

# A negative that ends right before the thing it does without.
waiver:
  en: "\\b(?:(?:<modal>|is|are|needs?|do|does) ?)?(?:<denial>|n't|<modal>)(?: (?:need|have|required?|needed))?(?: (?:to|for))?(?: (?:be|being|an?|any|their))?$"
  zh: '(?:无[需须]|不(?:需要?|用|必|做|经过?)?|免|永不)(?:进行|输入|任何|再次?)?$'
# Before a thing, in its clause: it is to be got rid of, or hunted for.
riddance:
  en: '\b(?:avoid|prohibit|forbid|ban(?:s|ned)?\b|disallow|disabl|reject|refus|block|prevent|stop|drop|remov|strip|exclud|eliminat|deprecat|retir|phas\w+ out|turn off|replac|migrat|re-?hash|re-?encrypt|detect|scan.{0,30} for\b|flag|alert|warn|(?:upgrad|mov|switch|convert)\w* .{0,40}(?:from|off)\b|(?:newer|stronger|higher|later) than|out of\b)'
  zh: '禁用|停用|弃用|废弃|淘汰|杜绝|避免|防止|拒绝|关闭|下线|移除|去除|去掉|清除|清理|剔除|过滤|取代|替代|代替|替换|高于|检测|扫描|排查|告警'
# What follows one of these takes its place, and is wanted.
turn:
  en: '\b(?:(?:migrat|upgrad|mov|switch|convert)\w* .{0,60} to|replac\w+ .{0,40}(?<!hashed)(?<!encrypted) (?:with|by))\b'
  zh: '而是|改[用为成]|(?:替换|升级|迁移|切换)[为成到至]'
# The same, said after the thing.
riddance_after:
  en: '\b(?:(?:is|are|be|gets?) (?:banned|disabled|rejected|refused|removed|blocked|retired|deprecated|unacceptable|insecure|replaced|migrated|upgraded|re-?hashed|re-?encrypted|converted)|(?:gets?|receives?|sees?) an? (?:error|warning)|<modal> fail)\b'
  zh: '禁用|停用|弃用|废弃|淘汰|下线|[以被]拒绝|不安全|(?:<modal>|一律)(?:关闭|拒绝|整改|清除)|(?:替换|升级|迁移|切换|更换|改造)[为成到至]|改[用为成]'
pause: {en: '[,;]', zh: '[,;]'}
# It ends the sentence, and turns down what came before.
verdict:
  en: '[,:] (?:(?:which|that|this) )?(?:(?:is|are) )?(?:(?:not|never) (?:allowed|permitted|acceptable)|forbidden|prohibited)\W*$'
  zh: '[,:](?:这种?(?:做法)?)?是?(?:绝对|一律)?(?:不允许|不可以|不行|禁止|严禁)的?\W*$'
# A description of today is no demand, if the text goes on to ask for a change.
of_today:
  en: '\b(?:currently|current(?! password)|today|at present|existing|legacy|old(?! password)|still)\b'
  zh: '目前|当前(?!密码)|现在|现有|原有|原来|存量|历史|旧(?!密码)|老系统'
change:
  en: '\b(?:migrat|upgrad|replac|re-?hash|switch|move[sd]?\b|chang|fix|stop|instead)'
  zh: '迁移|升级|替换|[改转][用为成造]|整改|修复|切换'
