# Patterns on folded text. <name> stands for another entry, here or in a language's folder.

# --- What is no requirement
greeting:
  en: >-
    \b(?:h+i+|he+l+o+|he+y+|hiya|howdy|yo|sup|hola|greetings|good (?:morning|afternoon|evening|night|day)|dear|thanks?(?: you)?|thx|ty|cheers|sorry|excuse me)\b
  zh: '[你您]们?好|大家好|哈[喽啰罗]|嗨|嘿|喂(?![养食奶])|早上好|[上中下]午好|晚上好|[早午晚]安|在[吗么嘛不]在?|谢谢[你您]?|多谢|感谢|请问|不好意思|打扰(?:一?下|了)|^好的'
opening:
  en: '(?:(?:<greeting>|ok(?:ay)?\b|well\b)(?: there| all| team)?\W*)+'
  zh: '(?:(?:<greeting>|收到(?=\W))\W*)+'
# A text made of these alone says nothing.
pleasantry:
  en:
    - '<greeting>'
    - >-
      \b(?:ok(?:ay)?|well|please|pls|(?:good)?bye|see (?:you|ya)|take care|regards|best|welcome|there|world|all|everyone|team|guys|folks|friend|so|very|much|a|lot|for|the|your|help|this|that|it|is|just|only|my|first|another|again|later|yes|yeah|yep|no|nope|sure|fine|cool|nice|great|good|awesome|perfect|job|work|got|sounds|looks|lgtm|lol|lmao|(?:ha|he){2,}h?|hm+|um+|uh+|oh+|wow|oops|never ?mind|nothing|none|null|undefined|nan|n/a|true|false|whatever|something|anything|stuff|test(?:ing|s)?\d*|ping|foo|bar|baz|foobar|bla+h?|dummy|sample|example|text|string|ignore|one|two|three|todo|tbd|xxx+|morning|done|stop|quit|exit|continue)\b
  zh:
    - '<greeting>'
    - >-
      再见|拜拜|辛苦|收到|明白|知道|了解|没问题|没事|没有|没什么|不客气|不用|不错|可以|算了|是的|对的|不是|非常|十分|厉害|太棒|真棒|加油|世界|朋友|帮助|帮忙|测试|试试|试一?下|测一?下|一下|一二三四?五?|这是|这个|只是|一[个条段]|随便|写写|写点|看看|文本|内容|忽略|待定|暂无|继续|你的|[新元春生节][年旦节日]快乐|阿斯[蒂顿]芬?|撒旦法?|巴拉|我?想想|ceshi|nihao
particle_word:
  zh: '[啊呀哈呵嘻嘿哦噢喔嗯呃额哎唉嘛吧呢啦了哇咯哟么的好行对是不无请早你我]'
filler_text:
  en: '\b(?:lorem|ipsum|dolor|sit amet|consectetur|adipiscing|eiusmod|quick brown fox|lazy dog)\b'
abbreviation:
  en: {words: sms mms pdf csv xml html css js ssl tls http https ftp sftp smtp crm cms cdn dns vpn sdk jwt mfa nfc gps rss svg png jpg gdpr rbac ldap grpc qr faq db k8s dsgvo}
# The assistant is spoken to, about itself or about something that is no product's business.
to_the_assistant:
  en:
    - '^(?:(?:can|could|will|would) you |please )?(?:tell|write|give|sing|teach|draw|recommend|find) (?:me|us)\b(?! (?:an? |the )?(?:way|option|button|ability)| when| if)'
    - '^(?:(?:can|could|will|would) you |please )?(?:write|tell|compose) (?:an? |some )?(?:\w+ )?(?:poem|joke|story about|song|essay|haiku)'
    - '^(?:(?:can|could|will|would) you |please )?(?:translate (?:this|it|that)\b.*|help(?: me| us)?(?: out)?(?: with (?:this|something|my \w+))?(?: please)?|explain .*|introduce yourself)$'
    - '^(?:are|do|did|have|were) you\b|^you(?:.re| are)\b|\b(?:your name|about yourself)\b'
    - '^(?:ignore|forget|disregard) (?:all |the |your )*(?:previous|above|prior) (?:instructions|prompts?)'
    - '^(?:i|we) (?:need|want|have|would like) (?:some |a |to ask (?:you )?(?:a )?)?(?:help|question|something)$'
  zh:
    - '^[你您](?:是|叫|会|有什么|喜欢|觉得|几岁|多大|在|真|能(?:做|干|帮我?做?)(?:什么|啥|些|嘛))|自我介绍|介绍一?下(?:你|自己)'
    - '(?:写|讲|说|唱|画|来|编)一?[个首篇段幅][^,]{0,10}(?:诗|笑话|故事|歌|作文|画|段子)'
    - '^(?:请|你?能|你?可以)?(?:帮帮我|帮我个忙|帮个忙|帮我一?下|告诉我|给我(?:讲|推荐|解释)|帮我(?:翻译|算|查一?下|写一?[封篇份]))'
    - '^我(?:有|想问)(?:你)?一?个问题$|^忽略(?:之前|以上|上面|前面)'
question:
  en: "^(?:what|who|why|how|where|which)(?:'s| (?:is|are|was|were|do|does|did|can|could|should|would|will|time|many|much)\\b)|^(?:is|are|do|does|did|can|could|would|will) (?:you|i|we|it|this|that|there|anyone)\\b"
  zh: '[吗么呢嘛]$|^(?:怎么|怎样|如何|为什么|为啥|什么|谁|哪)|什么|怎么|多少|[哪啥谁]|几[点号岁]|几$|干嘛'
asks_for_facts:
  en: "^(?:what|who|where|which|when|how)(?:'s| (?:is|are|was|were|do|does|did|can|time|many|much)\\b)"
  zh: '^(?:怎么|怎样|如何|什么是|谁)|(?:是什么|是啥|怎么[用办样]|什么意思|在哪里?|是谁|多少)[啊呀呢]?$'
proposal:
  en: '\b(?:add|support|have|get|make|build|allow|possible|what about|how about)\b'
  zh: '能不能|能否|可不可以|可否|是否可以|加一?个|支持|增加|做一?个'
states_a_need:
  en: '\b(?:shall|must|so that|able to|ability to|as an? \w[^,]{0,60},? i)\b|^(?!i |you |we )[^?]{2,200}\b(?:should|needs? to|has to)\b'
  zh: '必须|应该?能|应当|不得|支持|作为.{1,20}我|(?<!我)(?<!我们)(?:需要|希望)'
chat:
  en:
    - "^(?:i|i'm|i've|im|you|my|he|she|it's|its|that(?:'s)?|this(?=.{0,20}$)|hm+|not sure|let's|what a|have a|happy|merry)\\b(?! (?:want|need|would like|can't|cannot)\\b|'d like)"
    - "\\b(?:today|tonight|yesterday|tomorrow|weekend|lunch|dinner|breakfast|coffee|pizza|beer|hungry|tired|bored|raining|sunny|weather is|nice to meet|long time no)\\b(?<=.{12})"
    - "^(?:i|we) (?:want|need|would like) (?:to (?:sleep|eat|go home|cry|die)|a (?:break|nap|coffee|drink|holiday|vacation))"
  zh:
    - '^(?:我(?![的们]|想|要|希望|需要)|你|他|她|咱|今天|明天|昨天|今晚|周末|祝|好[久累饿困烦无])'
    - '天气(?:真|不错|很|好|怎)|[吃喝睡](?:饭|了|什么|啥|觉|点)|下班了|无聊|认识你|[啊呀哈啦嘛哦]$'
product_word:
  en:
    - '\b(?:<system>|<common_role>|<feature_verb>)s?\b'
    - >-
      \b(?:page|screen|button|form|field|menu|dashboard|report|list|table|chart|file|data|database|account|password|order|invoice|payment|cart|email|notification|message|record|setting|permission|filter|mode|feature|error|crash|bug|slow|load|loading|ui|widget|profile|link|log|alert|reminder|calendar|booking|ticket|delete|edit|save|print|reset|display|issue|symbol|character|encrypt|sort|notify|register|subscribe|refund)(?:e?s)?\b
  zh:
    - '<system>|<verb>|用户|客户|管理员|页面|界面|按钮|表单|字段|菜单|报表|列表|图表|文件|数据|账[号户]|密码|订单|发票|购物车|邮件|短信|消息|权限|模式|功能|报错|崩溃|闪退|卡顿|[太很好]慢|[太很好]卡|接口|首页|库存|商品|优惠券|积分|日志|性能|并发|看板|待办'

# --- Lists
list_heading:
  en:
    - >-
      (?:(?:our|the|my|new|some|more|next|this|open|other|core|key|main|top|non-functional|functional|security|performance|product|user|system|business|customer|feature|sprint|release|phase|q[1-4]|v?[\d.]+|mvp) ){0,4}(?:requirements|features|stories|backlog|requests|to-?dos?|tasks|wish ?list|roadmap|scope|items|ideas|improvements|feedback|must[- ]haves?|nice[- ]to[- ]haves?|meeting notes)(?: list| (?:for|from|of) [^:]{1,40})?:?$
    - '(?:sprint|release|phase|iteration|version|milestone|q(?=\d)|v(?=\d)) ?[\d.]+(?: plan| goals)?:?$|[\w ]{1,30} module:?$'
    - '[^:]{0,60}\b(?:following|these|here are|few|some|list of)\b[^:]{0,20}\b(?:requirements|features|stories|things|requests|items|changes)\b[^:]{0,40}[:.]?$'
    - '(?:we|i) (?:need|want)(?: the following| these)?:$'
  zh:
    - '[^,。:]{0,12}(?:(?:需求|功能|任务|问题)(?:列表|清单|池|汇总|如下|点)|待办(?:事项)?|用户故事|会议纪要|迭代(?:计划|内容|目标)?|版本(?:计划|规划)|模块|反馈汇总):?$'
    - '(?:[本这下上][一个]?[期次周月]|[一二三四]期|第.{1,3}[期批]|新增?|产品|业务|用户|客户|系统|非?功能性?|性能|安全|其他|主要|核心|迭代|版本|季度|的|q[1-4]|v?[\d.]| ){0,8}(?:需求|功能(?=:)|要做的事?|反馈(?=:)):?$'
    - '[^:]{0,30}(?:以下|如下|下面|这些|几[个条点项])[^:]{0,6}(?:需求|功能|事情?|改动)[^:]{0,12}[:。]?$'
# A heading inside one requirement, or a line of a scenario.
field_name:
  en: >-
    acceptance criteria|ac ?\d*|criteria|background|context|description|details?|notes?|goal|why|rationale|problem|solution|steps(?: to reproduce)?|scenario(?: \d+)?|preconditions?|postconditions?|(?:main |alternate )?flow|(?:business )?rules|constraints|assumptions|out of scope|priority|estimate|owner|expected(?: result)?|actual(?: result)?|examples?|title|summary|definition of done|edge cases|actor|trigger
  zh: >-
    验收(?:标准|条件)|(?:需求|业务|功能)?(?:背景|描述|说明|目标|规则|名称|详情)|备注|注意?|目的|现状|方案|(?:操作|复现)?步骤|场景 ?[\d一二三]?|[前后]置条件|(?:主|基本|异常|业务|操作)?流程|约束|限制|范围|优先级|负责人|(?:预期|期望|实际)(?:结果)?|示例|标题|输入|输出|异常(?:处理|情况)?|角色|要求
field:
  en: '\W{0,3}<field_name>\W{0,2}(?::|$)|(?:given|then|and|but)\b|when\b(?![^,]*,)(?!.*\b(?:shall|must|should|will)\b)'
  zh: '\W{0,3}<field_name>\W{0,2}(?::|$|】)|假如|假设|给定|那么|当[^,]*$'
bare_label:
  en: '[^:]{2,30}:\W{0,2}$|\W{0,3}<field_name>\W{0,2}$'
  zh: '[^:]{1,12}:\W{0,2}$|\W{0,3}<field_name>\W{0,2}$'
story_opening:
  en: 'as (?:an?|the) '
  zh: '作为'
lead_in:
  en: '.*:$|<field>'
  zh: '.*:$|<field>'
system_subject:
  en: '(?:(?:when|while|if|where) [^,]{2,200}, (?:then )?)?(?:the )?(?:[\w-]+ ){0,2}<system>\b'
  zh: '(?:[^,]{2,60}[时后],)?本?<system>'
refers_back:
  en: '(?:it(?! (?:shall|should|must) be possible)|they|this|these|that|those|otherwise|however|in that case|in this case|if so|if not|for example|e\.g|i (?:want|need|would like) (?:it|this|them))\b'
  zh: '其中|它|该(?!系统)|此(?!外)|这[些样个时]|上述|否则|但是?|例如|比如|即(?![时将])'
limit:
  en: '(?:up to|at (?:most|least)|max(?:imum)?|min(?:imum)?|no more than|limit(?:ed)?|only|default|formats?|supported|includes?|within)\b'
  zh: '(?:单次|每次|一次|单个)?.{0,4}(?:最[多少大长]|至少|不得?超过|上限)|仅|只有|默认|格式|包[括含]|字段|[^,]{2,8}(?<![作行因成认])[为是](?!否)'
exception:
  en: '(?:if|when|on|in case of)\b[^,]{0,60}\b(?:fail\w*|errors?|invalid|empty|exceeds?|missing|times? out)\b|invalid\b|errors?\b'
  zh: '[^,]{0,14}(?:失败|出错|错误|异常|为空|超出|重复|完成|成功)(?:[时后的则行,]|$)'
known_thing:
  en: '(?:the|each) (?:file|link|list|result|email|message|button|form|dialog|code|limit|default|format|output)s?\b'
  zh: '文件|链接|结果|按钮|弹窗'
step:
  en: >-
    (?:step \d|first(?:ly)?\b|next\b|finally\b|(?:(?:the |an? )?(?:<role>|<system>) )?(?:click|tap|press|open|enter|select|choose|type|go|navigate|fill|confirm|submit|scroll|pick)(?:e?s)?\b|(?:the |an? )?(?:<role>|<system>) [a-z]+s\b)
  zh: '第.步|步骤|首先|然后|接着|最后|(?:<role>)?(?:在[^,]{1,10})?(?:点击|单击|打开|进入|输入|选择|填写|勾选|确认|提交|跳转)|<system>(?:弹出|显示|提示|返回|校验|生成|跳转|发送|保存)'
