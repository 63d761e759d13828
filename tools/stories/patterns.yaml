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
  en: '\b(?:supports?|allows?|enables?|possible to|ability to|capability to)\b'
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
  en: '\b(?:support|handle|accommodate|scale|sustain|serve|cope|process|concurrent|simultaneous|click|steps)'
  zh: '并发|同时|承载|承受|支撑|在线|吞吐|次点击|\d ?步'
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
  en: '(?:after|before|upon|during|until|on|in case of|in the event of)\b'
past_event:
  en: '(?:after|upon|on|in case of|in the event of) (?!\w+ing\b|they\b|it\b)'
offer_wrapping:
  en: '(?i:^<light_verb> )'
  zh: '^(?:提供|实现|具备|具有|支持)(?:一?个)?|的?(?:功能|能力)$'
curiosity:
  en: '(?:know|understand) (?:about )?|(?:see|check|find out|view|tell|learn|determine) (?=(?:if|whether|what|which|who|how|when|where|why) )'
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
gesture:
  en: '(?:click|tap|press|type|key in)'
  zh: '点击|单击|双击|点选|按下|输入'
