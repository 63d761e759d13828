# <name> stands for another entry, here or in the reader's files.

# Before a verb: the product does it unasked, or offers it to be done.
by_itself:
  en: '\b(?:automatically|auto|every|daily|nightly)\b'
  zh: '自动|定时|定期|每[天日周月]|默认'
# With no subject, these are what the product does, and nothing that a person does with it.
product_deed:
  en: '(?:show|display|calculate|compute|validate|encrypt|mask|store|keep|back up|send|push|notify|log ?in (?:the |an? )?<role>)\b'
  zh: '显示|展示|计算|校验|加密|脱敏|存储|推送|通知'
offers:
  en: '\b(?:supports?|allows?|enables?|possible to|ability to|capability to|option to)\b'
  zh: '支持|允许|提供'

# --- Kinds of condition and limit
condition_wrapping:
  en: '(?i:^(?:only |even )?(?:when(?:ever)?|while|if|where|once|as soon as|as long as|in case(?! of)|in the event that|provided that|after(?= (?:(?:the|an?|each) \w+ (?:\w+ )?(?:is|are|has|have|\w+s(?: \w+|$))|they \w+)\b)) (?!\w+ing\b|\w+ed\b))'
  zh: '^(?:每?当|如果|若|假如|一旦|在)|(?:的时候|(?<![小超及实同定临按准工课])时|[之以]?后|的?情况下|状况下|条件下)$'
standing_condition:
  en: '^(?:while|where|as long as|during|unless|until|before|provided|with)\b'
  zh: '(?:情况下|状况下|条件下|期间|过程中|前)$|^在.*(?:并发|在线|负载)|^除非'
# A figure that counts down to a date has no near miss that could be named.
countdown:
  en: '\b(?:before|ahead of)\b'
  zh: '前 ?\d'
only_within:
  en: '(?<=\s)only (?=\w+ (?:their|his|her|my|its|the \w+ (?:they|that|assigned|in their))|their|my)'
  zh: '只能|仅能|只可以?|仅可'
# A figure the product must bear, which is no reason to refuse one more.
capacity_word:
  en: '\b(?:support|handle|accommodate|scale|sustain|serve|cope|process|concurrent|simultaneous|click|steps|(?:display|show)s? (?:only|at most|up to)|per page)'
  zh: '并发|同时|承载|承受|支撑|在线|吞吐|次点击|每页|最多[显展]示|\d ?步'
# What is allowed for a time, so that the time is a window and not how long it takes.
window_word:
  en: '\b(?:refund|return|cancel|undo|restore|recall|withdraw|dispute|edit|redeem)'
  zh: '退|取消|撤[回销]|恢复|修改|编辑|申诉|评价|核销'
# How long something can be used, which is no time that anything takes.
validity_word:
  en: '\b(?:valid|expires?|expired|expiry)\b'
  zh: '有效(?![率地的性])|过期|失效'
# A criterion that the author wrote out.
scenario:
  en: '\bgiven:? (?P<given>(?:(?!\bgiven\b)[\s\S]){3,300}?)[,\s*-]+when:? (?P<when>[\s\S]{3,300}?)[,\s*-]+then:? (?P<then>[^\n]{3,300}(?:\n[ *-]*and [^\n]{3,200}){0,4})'
  zh: '(?:假如|假设(?!\))|给定):? ?(?P<given>[^。]{2,120}?)[,\s*-]+当:? ?(?P<when>[^。]{2,120}?)[,\s*-]+(?:那么|则):? ?(?P<then>[^\n。]{2,160})'
# With no subject, these tell the team what to build, and are nothing that a user does.
to_the_team:
  en: 'add|create|update|change|remove|set|make|move|use|enable|disable|check|look|review|define|write|enter'
  zh: '新增|增加|添加|调整|优化|修复|移除|接入|对接'
# A condition that cannot stand as a clause by itself.
no_clause:
  en: '(?:after|before|upon|during|until|on|in case of|in the event of|<lead_time>)\b'
no_subject:
  en: '(?:when|while|if|once) (?=\w+(?:ing|ed) (?:<preposition>|<determiner>))'
past_event:
  en: '(?:after|upon|on|in case of|in the event of) (?!\w+ing\b|they\b|it\b)'
offer_wrapping:
  en: '(?i:^<light_verb> )'
  zh: '^(?:提供|实现|具备|具有|支持)(?:一?个)?|的?(?:功能|能力)$'
curiosity:
  en: '(?:<adverb> )?(?:(?:know|understand) (?!that )(?:about )?|(?:learn|find out) about |(?:see|check|find out|view|tell|learn|determine) (?=(?:if|whether|what|which|who|how|when|where|why) ))'
# What a person might try to do to a thing, as against what the product does with it.
attempt:
  en: 'edit|change|modify|delete|remove|cancel|export|view|see|access|share|reuse|transfer|refund|download'
  zh: '编辑|修改|更改|删除|取消|撤[回销]|导出|查看|访问|分享|转[让移]|退款|下载|叠加'
having:
  en: 'have|get|use|provide|support'
  zh: '提供|获取'
# A purpose that a tester can watch being done.
observable:
  en: '(?:[\w-]+ ){1,3}?(?:can|(?:am|is|are) able to) (?:<adverb> )?(?!(?:ensure|understand|know|make|be|have|learn|improve|help|avoid|work|plan|provide|maintain|achieve|feel|trust|rely|stay|focus|better|more|spend|increase|reduce|meet|do|not)\b)[a-z]+ |<verb> '
  zh: '[^,]{0,6}?(?:<verb>|核对|了解)'
ability_word:
  en: '\b(?:can|able to)\b'
  zh: '能|可'
# What follows a verb where the reader gave up on an object that is there.
long_object:
  en: ' (?!<preposition>|and\b|or\b|an? more|it\b|them\b|me\b|that\b)(?:\S+ ){2}'
naming_tail:
  en: ' (?:with|for|to|from|between|of|on) [^,;]{2,60}'
  zh: '的[^,]{2,16}'
often_a_noun:
  zh: '记录|分类|标记|标注|检测|识别|通知|提醒|存储|评论|评价|关联|限制|选择|访问|验证|禁用|定位|监控|响应|提示'
before_a_verb:
  zh: '^(?:<verb_lead_in>|<light_verb>)|(?:<adverb>|<modal>|进行|[时后并来]) ?$'
time_opening:
  zh: '在[^,]{2,24}[前后内时]'
# After a time: it counts down to an event.
notice:
  en: ' (?:before|ahead|in advance|prior)\b'
  zh: '[之以]?前'
# Without one of these, a lower bound says when a rule applies, as in 满 99 元包邮, and refuses nothing.
enforcing:
  en: '\b(?:must|shall|should|needs?|ha(?:s|ve) to|at least|minimum|only|requires?d?|cannot|no (?:less|fewer))\b'
  zh: '必须|须|应|需|至少|最[低少小短]|不[得能可少低小]|才|起|[≥>]'
permission:
  en: '\b(?:can|may)\b'
  zh: '(?<![许认不高])可(?![用靠视见能])|允许'

# --- What is no outcome, and what is one
# Repeating such words in a criterion would only hide that nothing is testable.
opinion:
  en: '\b(?:properly|appropriate\w*|correctly|eas(?:y|ily)|simple|helpful|quick(?:ly)?|fast|better|good|nice|clear|intuitive|friendly|in some way|as possible|necessary)\b'
  zh: '尽快|尽量|友好|美观|方便|合理|适当|良好|更好|简单|太[慢卡难]|麻烦'
background:
  en: "\\b(?:currently|today|now|at the moment|so far|i|we|our|my|us|you|was|were|had|been|would|could|because|asked|asking|complain\\w*|often|always|many|most|some|e\\.g|for example|see|https?|this|these|that's|there|manually|by hand|too)\\b"
  zh: '目前|现在|现状|当前只|之前|以前|因为|由于|我们|反馈|抱怨|投诉|经常|很多|谢谢|参考|详见|(?<![^,])(?:如|例如|比如)|等$|[吗呢吧]$'
fact:
  en: "(?:the|an?|all|each|every|any|no|only|its?|they|their|\\w+ed \\w+s|people)\\b.*? (?:is|are|gets?|goes|go|stays?|remains?|no longer|(?:<verb>|<verb_or_noun>)e?s (?:<determiner>|<preposition>))\\b|(?!this|plus)\\w{3,}s (?:(?:over|above|under|with|without|of|from) (?:\\S+ ){1,3})?(?:are|stay|remain|<verb>) "
  zh: '(?:不?包[含括]|由|原路).{2}|[^,]{0,16}?(?:不再|不能|无法|自动|立即|即可|仍|会|将|均|全部|默认|收到|看到|显示|保留|跳转|生成|通知|变为|转[到为入]|生效|失效|内有效|(?<![作因认成行])为|(?<![主重需])要(?!求)|不(?:<verb>|[扣收计])).{0,40}'
# A purpose that names an effect on the product, and no benefit.
effect:
  en: "\\b(?:no longer|(?<!can and )(?:can ?not|can't)|nobody can|no one can|loses? access|(?:stays?|remains?)$)"
  zh: '不再|无法|不能'
platform:
  en: 'windows|linux|macos|ios|android|browsers?|chrome|firefox|safari|edge|operating systems?|computers?|phones?|tablets?|desktops?'
  zh: 'windows|linux|macos|ios|android|安卓|鸿蒙|浏览器|chrome|firefox|safari|edge|操作系统|手机|平板|移动端|pc ?端'
# Something that a tester can open and look at.
artefact:
  en: '(?:chart|graph|report|form|button|page|screen|link|list|field|menu|map|dashboard|table|view|log|calendar|summary|information)s?'
  zh: '图表|报表|报告|表单|按钮|页面|链接|列表|菜单|地图|看板|日历|汇总|分析|建议|明细'
