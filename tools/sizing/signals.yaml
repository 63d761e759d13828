# Words that say how soon the work is needed, as patterns on the folded text. The first signal that matches
# decides, and its id names a message. They describe the request, not the feature: "mark a ticket as urgent"
# and "notify customers of an outage" must not match.

# A priority written into the text.
written: '(?:^(?=p[0-3] ?[:|-])|[\[(【](?=p[0-3][\])】])|priority(?:: ?| is )|优先级(?::|为|是|定为) ?)(?P<priority>p[0-3])(?![a-z0-9]| ?[的时]| [a-z])'

signals:
  - id: optional
    priority: P3
    patterns:
      - '\bnice[ -]to[ -]have\b|\bwould be nice\b|\bif time (?:permits|allows)\b|(?:^|[.,;(] ?|this is |it is )(?P<quote>not urgent)\b|\bno rush\b'
      - '(?:^|[\[(]|[.;] |\b(?:this|it) is |\bit''s )(?P<quote>low[ -]priority)(?! [a-z])|\bpriority: ?low\b'
      - '不着?急(?![的于])|不紧急(?!的)|锦上添花|有(?:空|时间|余力)再|优先级(?:较低|不高|:? ?低(?!的))|(?:后续|以后|下期)再(?:做|说|考虑)'
  - id: incident
    priority: P0
    patterns:
      - '\b(?:production|prod|the site|the service|checkout) is (?:currently |now )?(?:down|broken|failing)\b'
      - '\b(?:is|are) (?:currently |now |still )?(?:losing (?:money|orders|data|sales|revenue)|being (?:exploited|charged twice|double[ -]charged))\b'
      - '\b(?:currently|right now|since \w+day),? (?:\w+ ){1,3}(?:cannot|can''t) (?:log ?in|sign in|pay|check ?out|order)\b'
      - '(?:^|\[)(?:hotfix|sev ?[01]|production (?:outage|incident))\b|\bongoing (?:outage|incident)\b'
      - '(?:^|[\[【])(?:线上|生产)(?:故障|事故)(?=[\]】:])|(?:线上|生产环境)(?:已经?|正在)[^,。;]{0,6}(?:故障|宕机|报错|崩溃)|已经?(?:造成|导致|出现)[^,。;]{0,6}(?:资损|损失|泄露|丢失)|紧急修复'
      - '(?:目前|现在)[^,。;]{0,8}无法(?:登录|支付|下单)'
  - id: legal_deadline
    priority: P1
    patterns:
      - '\b(?:regulatory|legal|statutory|compliance) deadline\b|\b(?:law|regulation|act|directive|mandate) (?:takes effect|comes into (?:force|effect))\b|\brequired by (?:law|the regulator)\b'
      - '\bbefore the (?:[a-z0-9]+ ){0,2}audit\b(?! (?:log|trail|record))'
      - '监管(?:部门|机构)?要求[^,。;]{0,12}前|限期整改|整改(?:期限|通知)|新规[^,。;]{0,12}(?:生效|施行|实施)|法定期限'
  - id: urgent
    priority: P1
    patterns:
      - '(?:^|[\[(]|[.;] |\b(?:this|it) is |\bit''s )(?P<quote>urgent|(?:top|highest|high)[ -]priority)(?! [a-z])|\bpriority: ?(?:high|urgent)\b'
      - '\burgently need(?:s|ed)?\b|\bneeded urgently\b|\b(?:need|ship|fix|release) (?:this|it) (?:asap|urgently)\b'
      - '(?:^|[\[(【。;]|,(?=非常|很|十分|比较|[^,]{2,4}$))(?P<quote>(?:非常|很|十分|比较)?(?:紧急|加急)|高优先?级?)(?=[\])】:,。!]|$)|紧急需求|急需|亟需|尽快上线|优先级(?:最高|:? ?高(?![的于]))'
  - id: commitment
    priority: P1
    patterns:
      - '\b(?:promised|committed) (?:this |it )?to (?:\w+ ){0,3}(?:customer|client)s?\b|\bwe(?: have|''ve)? promised\b|\bcontractual(?:ly)? (?:deadline|commitment|required|obliged)\b'
      - '\b(?:renewal|deal) depends on\b|\bthreaten(?:s|ing|ed)? to (?:cancel|leave|churn)\b'
      - '已经?(?:向|对|跟)[^,。;]{0,8}承诺|已经?(?:承诺|答应)[^,。;]{0,4}客户|合同(?:约定|要求)[^,。;]{0,12}(?:上线|交付)|影响(?:续约|续费|签约|验收)'
  - id: blocking
    priority: P1
    patterns:
      - '\b(?:blocks|blocking|blocker for) (?:the |our )?(?:next )?(?:release|launch|go-live)\b|\b(?:release|launch) blocker\b'
      - '(?:阻塞|卡住)了?[^,。;]{0,6}(?:上线|发版|发布)'
