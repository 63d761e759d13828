# Pieces that any pattern may use as <name>. A piece may use the ones above it.
fragments:
  number: '(?<![\d.,])\d[\d,.]{0,14} ?[kw万千百亿]?|\b(?:an?|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty|fifty|sixty|ninety|hundred|thousand|million)\b|[一二两三四五六七八九十百千万半]{1,6}'
  figure: '(?!an?\b)<number>'
  duration: '<number>[ -]?(?:business |working |calendar )?(?:(?:ms|s|sec|second|min|minute|h|hr|hour|day|week|month|year)s?\b|个?(?:毫秒|秒|分钟|小时|工作日|自然日|天|日|周|星期|月|年))'
  period: '\b(?:hourly|daily|nightly|weekly|monthly|quarterly|yearly|annually|(?:every|each|per|once an?) (?:hour|day|night|morning|week|month|quarter|year|\w{3,6}day))\b|every <duration>|每隔? ?<duration>|每个?(?:小时|天|日|晚|周|月|季度?|年)'
  bytes: '<figure> ?(?:[kmgt]i?b\b|[mg]\b|(?:mega|giga|kilo)bytes?|兆)'
  money: '[$€£¥] ?\d|<figure> ?(?:元|块|(?:usd|eur|gbp|cny|rmb|dollars?|euros?|yuan)\b)'
  limit: '\b(?:up to|at most|no more than|not exceed\w*|max(?:imum)?|limit(?:ed|s)?|capped|more than|fewer than|less than|exceed\w*)\b|[<≤]|最多|至多|不得?超过|不能超过|上限|最大|限制?|超过'
  no_limit: '\b(?:no (?:\w+ )?limit|unlimited|any (?:size|number|length))|不限|无限制|[无不]设?上限'
  cap: '<figure> ?(?:\w+ ){0,2}(?:per (?:file|import|export|batch|upload|run)|at (?:a time|once|(?:the )?most)|or (?:less|fewer)|max)|<figure> ?\S{0,2}(?:以内|以下|之内|封顶)|(?:每|单|一)[次批] ?<figure>'
  at_once: '\b(?:immediate\w*|instant\w*|at once|(?:right|straight) away|on the spot|without delay)\b|立[即刻马]|马上|即时|实时|直接'
  failure: '\b(?:fail\w*|errors?|crash\w*|unsuccessful|declin\w+|time[sd]? ?out|goes wrong|go through|unreachable|is down)\b|失败|出错|异常|不成功|超时'
  again: '\b(?:again|retr(?:y|ie)\w*|re-?(?:sen[dt]|submit|run|attempt)\w*)\b|重[试新发]|再次'
  refused: '\b(?:refus\w+|reject\w*|denied|blocked|not allowed|turned away|cannot|can''t)\b|拒绝|不允许|禁止|不[能可得]|无法'
  role: '\b(?:admin\w*|manager|owner|author|creator|supervisor|lead|staff|moderator|editor|finance|approver|agent|role|operator|head)s?\b|管理员|主管|经理|负责人|上级|领导|作者|创建[人者]|本人|财务|客服|运营|角色|总监'
  channel: '\b(?:e-?mail\w*|sms|text messages?|push|in-app|in the app|slack|teams|wechat|whatsapp|voice|spoken|phone|banner|pop-?up|on[ -]screen|sound|vibrat\w+)\b|邮件|邮箱|短信|站内|应用内|推送|微信|企微|钉钉|飞书|公众号|弹窗|电话|语音|红点|气泡'
  file_type: '\b(?:csv|tsv|excel|xlsx?|pdf|json\w*|xml|docx?|word|pptx?|txt|zip|png|jpe?g|gif|webp|svg|tiff?|heic|mp[34]|mov|wav|html|markdown|yaml|rdf|ics|ofd|spreadsheets?)\b'
  # The stretch between two words of one sentence.
  near: '[^.。;\n]{0,50}?'
  # What may stand between a verb and the head of its object, in English and in Chinese.
  words: '(?:(?!(?:of|for|from|to|in|on|at|with|that|which|who|by|about|and|or|if|when|how|what|whether|is|are|as)\b)[\w''/-]{1,30} ){0,4}'
  # The end of an English noun phrase: "create a customer<end>" is not "create a customer portal".
  end: 's?(?=$|[,.;:]| ?\(| (?:based|per|of|for|from|to|in|into|on|at|with|that|which|by|and|or|via|using|so)\b)'
  chars: '(?!的)[^,;。:、\n并或]{0,8}?'

# The words around a `features` or a `cues` pattern.
wording:
  # Verbs that leave it to their object to say what is asked for.
  providing: >-
    have|provide|support|offer|add|need|want|use|implement|build|enable|allow|include|introduce|manage|handle|perform|do|configure|set\x20up|create|generate|define|like
    |支持|提供|实现|增加|新增|添加|需要|希望|想要|具备|具有|开发|上线|接入|使用|进行|申请|发起|完成|管理|配置|设置|创建|生成|做|有
  # Words that make a feature of the noun before them.
  feature_word: >-
    \x20(?:features?|function\w*|capabilit\w+|facilit\w+|modules?|options?|support|mechanisms?|process|flow|system|tools?|management)$|(?:管理)?的?(?:功能|模块|能力|机制|服务|流程|操作|入口|管理|系统)$
  timetable: '(?-x:<period>)'
