# Patterns on folded text. <name> stands for another entry, here or in vocabulary.yaml.

# --- User stories
story:
  en: >-
    as (?:an? |the )?(?P<role>[^,\n]{2,80}?)(?: ?,\s*|\s+| ?, ?[^,]{3,80}?[,\s]+)(?:i|we)(?:'d| would| really| also| do)*(?P<negation> ?n[o']t)?(?: (?:want|like|love|need|wish|expect|require|can(?!not|'t)|should|must|have to|am|are)|'m|'re|(?= [a-z]))\b
  zh: '作为(?:一[名个位])?(?P<role>[^,\n]{1,20}?)(?:,\s*|\s*(?=我))(?:我们?)?(?P<negation>不)?(?:希望|想要|想|需要|期望|要|(?=可以|能))'
purpose:
  en: '[,\s]{1,4}(?:so that|in order (?:to|that)|so as to|so(?= (?:i|we|they|he|she|it|users?|the|my|our|(?!.*so that )(?:\w+ )?<role> can)\b)|because) (?:that )?'
  zh: ',? ?(?:(?<![可予加得])(?:以便(?![捷利])于?|以免(?![费除税]))|从而|目的是|这样(?:一来)?(?=我|就|可|能))|, ?(?:这样|方便|便于|为了|以(?=[防避确保提减弥满降发实]))'
leading_purpose:
  en: '(?:in order to|so that|to) (?P<purpose>[^,]{3,160}),'
  zh: '(?:为了|为(?=[防避确保提减方满降]))(?P<purpose>[^,]{2,60}),'

# --- Conditions
lead_time:
  en: '(?:\d{1,3}|an?|one|two|three) (?:business |working )?(?:minute|hour|day|week|month)s? (?:before|after)'
condition_word:
  en: '(?:only )?(?:when(?:ever)?|while|if|where|(?<!least )(?<!most )(?<!exactly )(?<!than )once(?! (?:again|and|an? (?:day|week|month|year|hour)|per|every))|after|before|unless|upon|during|until|as soon as(?! possible)|as long as|in case|in the event|provided that|on (?=failure|success|error))\b'
leading_condition:
  en: '<condition_word>[^,]{2,200}?(?:,(?: then\b)?| then\b|(?= the (?:\w+ ){0,2}<system> <modal>))'
  zh:
    - '(?:当(?![前天日月])|每当)(?:(?!<modal>|系统)[^()]|\([^()]{0,120}\)){2,80}?(?:时|的时候|之?后),'
    - '(?:当(?![前天日月])|每当|如果|若(?!干)|假如|一旦|如(?=[遇有需未无]))(?:[^,()]|\([^()]{0,120}\)){2,80}?(?:(?:的时候|(?<![小超及实同定临按准工课])时(?![间长段效区刻])|之?后(?![台端续]))(?:,|(?=.{3}))|,|(?=则|就|将会|系统|应))'
    - '(?:(?!<modal>)[^,]){2,40}?(?:(?<![小及实同定临按准工课])时|(?<![最然此售前先落滞])[之以]?后|(?<![目当提以售向])之?前|情况下|状况下|条件下|期间|过程中)(?:,|(?=<modal>|<system>|自动|立即|尽快|及时| ?\d{1,4} ?\S{1,2}内|<verb>(?![^,]*的时)|[给向由]|<role>))'
    - '(?:(?!<modal>)[^,]){0,30}?(?:超过|超时|未|达到|低于|到期|过期|失败)(?:(?!<modal>)[^,]){0,12}?(?=自动|则)'
    - '(?:(?!<modal>)[^,]){2,20}?[前后] ?\d{1,3} ?(?:天|个?小时|分钟)(?:,|(?=<verb>|自动|[给向]))'
    - '除非[^,]{2,40},(?:否则)?'
trailing_condition:
  en: ' (?:(?<!to )(?<!than )(?<!least )(?<!most )(?<!within )(?<!for )<lead_time>|(?:even )?(?!where|while|during|upon)<condition_word>) (?!necessary|needed|possible|desired|required|appropriate|applicable)(?=\S+ \S)'
# In "retry after 3 days, email the owner, and …", the condition would swallow what else is to be done.
further_deed:
  en: ',(?: and| then)? (?:<verb>|email|flag|mark|log|lock) (?:the|an?|them|it|their)\b'
# "know if" and "see when" ask a question: they set no condition.
asks_whether:
  en: '\b(?:know|see|check|indicate|determine|verify|tell|decide|understand|ask|show|find out|specify|choose|identify|confirm|record|track|of|about)(?: (?:me|us|them))?$'

# --- Modal verbs
modal:
  en: >-
    (?:shall|must|should|will|won't|can ?not|can't|can|could|may|mustn't|shouldn't|ought to|would like(?: to)?|(?:needs?|wants?|wish(?:es)?)(?: to)?|ha(?:s|ve) to|(?:is|are)(?= (?:not )?(?:able|allowed|permitted|required|expected) to))\b
  zh: >-
    不(?:得|能够?|可以?(?![用见逆])|应该?当?|允许|准|许|支持|要|会)|禁止|严禁|无法|(?<!尽)可能会|[也或]许会|希望|期望|想要|必须|(?<![响对相供适反效])应(?:该|当|(?![用答收付急聘]))|需要|(?<![按所无供刚])需(?!求)|(?<![无必])须(?!知)|(?<![功性智技可才职产节赋])能够?(?!力)|可以|(?<![许认不高])可(?![用靠视见能扩维选疑信读])|才能|才可以?|只能|(?<![主重需摘必纪概简只])要(?:求|(?![素点]))|将会|(?<![机社协工委年开参晚峰体学])会(?![员议话计签场])|允许|(?<![技术])支持
negation:
  en: "(?:not|never|no longer)\\b"
  zh: '不|禁止|严禁|无法'
negative_modal:
  en: "won't|can ?not|can't|mustn't|shouldn't"
exclusive:
  en: 'only\b'
  zh: '只有|仅限?|只(?=允许|限|有)限?'
ability:
  en:
    - '(?:to )?(?:be |being )?(?:able|allowed|permitted|possible|authori[sz]ed) to\b'
    - '(?:to )?(?:be )?capable of\b'
    - '(?:to )?(?:(?:have|provide|offer|support|add|include|give) )?(?:the |an? )?(?:ability|capability|option|possibility|means|way) (?:to|of)\b'
# The system lets someone do it, or stops them.
grant:
  en:
    - '(?:allows?|enables?|permits?|helps?|(?P<refusal>prevents?|prohibits?|stops?|forbids?)) (?:for )?(?P<who>(?:[^ ,]+ ){1,8}?)(?:the ability )?(?:to|from) (?=[a-z])'
    - '(?:provides?|gives?|offers?) (?P<given>(?:[^ ,]+ ){1,6}?)(?:with )?(?:the|an?) (?:ability|capability|option|means|way|facility) to '
    - '(?:provides?|supports?|adds?) (?:the|an?) (?:ability|capability|option|means|way) for (?P<meant>(?:[^ ,]+ ){1,6}?)to '
    - 'lets? (?P<let>(?:[^ ,]+ ){0,4}?(?:<role>|me|us|them)) '
  zh: '(?:(?<=允许)|(?<=支持)|(?<=禁止)|(?<=需要)|(?<=[需须])|由|经过?|让|(?P<refusal>防止|阻止))(?P<who>(?:(?!<verb>(?![^,]{0,8}的))[^,]){0,16}?(?:<role>))(?![的信数名列账资画行权管中端])(?=.{2})'
passive:
  en: '(?:to )?(?:be|is|are|get) (?:<adverb> )*(?P<verb><participle>)\b'
participle:
  en: '[a-z-]+[a-df-z]ed|freed|sent|shown|kept|made|given|written|hidden|built|set|reset|held|paid|read|run|taken|seen|done|found|put|chosen|drawn|sold|told|split|lost|withdrawn'
# "I want the page to load …"
wanted_subject:
  en: '(?P<subject>(?:[^ ,]+ ){1,9}?)(?P<negation>not )?to (?=[a-z])'
# Verbs that only introduce what is asked for.
light_verb:
  en: '(?:add support for|support for|supports?|allows?|enables?|provides?|offers?|implements?|have|has)\b'
  zh: '(?:提供|实现|具备|具有|支持|有(?!效)|做|加(?=一?个)|(?:新增|增加)(?=.{2,20}(?:功能|能力)$))(?:一?个)?'

# Verbs that make a sentence's deeds the steps of one task.
gesture:
  en: '(?:click|tap|press|type|key in|paste)'
  zh: '点击|单击|双击|点选|按下|输入|粘贴'

# --- Noun phrases
particle:
  en: ' (?:up(?! to)|out|off|down|back)\b'
governed_preposition:
  en: '(?:(?<=search )for|(?<=look )(?:for|at)|(?<=apply )for|(?<=pay )for|(?<=ask )for|(?<=subscribe )to|(?<=comment )on|(?<=reply )to|(?<=access )to|(?<=browse )through|(?<=know )about|(?<=click )on|(?<=register )for|(?<=sign up )for)\b'
amount:
  en: '(?:(?:up to|at most|at least|more than|no more than|a (?:maximum|minimum) of) )?\d[\d,.]{0,15}(?:[km]| thousand| [mb]illion)? |(?:a )?(?:(?:large|huge|high) (?:numbers?|amounts?|volumes?)|lots?) of\b'
  zh: '(?:最多|至少|最少|不超过|超过)? ?(?:\d[\d,.]{0,15}|[两二三四五六七八九十百千]+) ?[万千亿w]? ?[个条份张项笔名位行]的?'
object_end:
  en: >-
    [,;:()\[]| [-/] | of (?:his|her) or| (?:<preposition>|<condition_word>|(?:that|which|who|whose|whom|so|but|i|we|they|you|is|are|was|has|have|can|will|shall|must|should|etc|including|containing|showing|more|less|online|offline|again|together|back|available|here|there|anywhere|fast|instead|rather|prior|even|only|up|(?:similar|specific|related|relevant|associated|useful|pertinent|unavailable|responsible|compatible) (?=to|with|for)|every|each|the|an?|my|their|once|twice)\b|(?:and|or) (?=<determiner>)|[a-z]{3,}ly\b(?<!family)(?<!supply)(?<!reply)(?<!daily)(?<!weekly)(?<!monthly)(?! [a-z]+ed [a-z]+s\b)|be\b|(?!(?:re)?set\b|run\b|split\b)(?:<participle>|heard)(?=$| <preposition>| <determiner>)|(?:relating|belonging|pertaining|matching|resulting|supporting)\b)
  zh: '[,;:(]|(?:的|等)?(?:功能|能力)$|等(?![级待于保])|以便|用于|进行|(?<![迟签达收看得提找])到(?![期账货达店])|(?<![甚截])至(?![少多])|(?<![行作因认成])为(?![空准])|(?<![完生集组构达分])成(?![绩员本功果交品])|给(?![出予])|(?<=..)把(?=...)| ?\d[\d、 或]{0,12}个月$|(?:时|后|前)$|(?<![合兼])并且?(?!行|发(?![布送起放给货表现出]))|且|<modal>|(?:太|很|非常|过于)(?![^的]*的)|[<>=]| ?\d{1,6} ?(?:秒|分钟|小时|天)(?![^的]*的)|(?<=..)(?:重新|再次|(?<![已未])完成(?=<verb>|实名))|无[需须](?![^的]*的)'
not_a_thing:
  en: >-
    (?:it|them|me|us|him|you|itself|myself|that|what|how|who|whom|which|why|where|when|whether|if|sure|something|anything|everything|more|less|no|not|be|and|or|there|i|we|they|fast|well)\b|<preposition>|<condition_word>|[a-z]+ly$|(?:milli)?seconds?$|minutes?$|hours?$|days?$|times$|\W|\d+$|<participle>$
  zh: '[了着于的和与或及、]|地(?![址图区点铁理域块方])|过(?![滤期程])|得(?!分)|在(?![线职途])|(?:它|他们|它们|这|那|一下|扫码$|起来|出来|成功|失败|完成|太|很|非常|是否|如何|怎么|功能$|操作$|速度$|时间$)|有(?!效)|后(?![台端续])|采用|使用(?!记录|情况|说明)|[对上](?![账话象级传月周个])|\W|\d'

# --- Sentences
label:
  en: '(?P<label>[^:,.]{2,60}): +(?=\S)'
  zh: '(?P<label>[^:,。()]{2,24}):(?!//|\d\d) ?(?=\S)'
tag:
  en: '(?:\[[^\]]{1,30}\] ?|(?:please|pls|also|additionally|then|and|but)\b,? )+'
  zh: '(?:【[^】]{1,20}】|\[[^\]]{1,20}\]|请(?![求假])|麻烦|另外,?|此外,?|同时,|并且?(?!行|发(?![布送起放给货表现出]))|而且?|且|但是?|然后|则|就)+'
constraint:
  en: >-
    \b(?:(?:within|in under|in less than|no (?:more|less|later|longer|fewer) than|not (?:to )?exceed(?:ing)?|at (?:most|least)|up to|a (?:maximum|minimum) of|(?:less|more|fewer) than|under|every|limited to)(?= (?:\d|one|two|three|four|five|six|seven|eight|nine|ten|an? hour|a day))|only|without|except|in (?:accordance|compliance) with)\b(?:(?! (?:and|or|when|if|so|shall|must|can|may|should|will|with|for|to)\b)[^,;:().\n]|[,.](?=\d)){2,80}
  zh: '(?:在 ?)?(?:\d[\d.]{0,12}|[一两二三四五六七八九十半]{1,6}) ?(?:个?工作日|个?小时|个月|毫秒|分钟|[秒天周年]|m?s)[以之]?内|(?:不得?超过|不能超过|不[少低高多大小]于|最[多少大长]|至少|上限|仅限?|只有|只能|只允许|除了)(?:(?!才|<modal>)[^,;。()\n]|,(?=\d)){2,24}'
unfinished:
  en: '\b(?:an?|the|to|of|and|or|that|with|for|shall|must|should|be)$|(?:^|(?<=[ \n]))as an? [^,.\n]{2,40}$'
  zh: '[的和与或及、]$'
continuation:
  en: '(?:so that|in order to|and|or|but|which)\b'
  zh: '以便|从而|这样|并且'
ears:
  en: '(?:(?:when|while|if|where)\b.{3,300}?[, ])?(?:then )?the (?:[\w-]+ ){0,4}?(?:<system> shall|(?<!\w)(?!<role> )[\w-]+ shall(?! be ))'
  zh: '(?:(?:当|如果|若|在).{2,120}?,则?)?本?<system>(?:应|必须|须|要|不得|不应)'
# A sentence that tells of today's trouble, unless it goes on to ask for something.
complaint:
  en: "(?!.*\\b(?:want|need|should|must|shall|please|let's)\\b)(?:(?:currently|today|right now|at the moment),? |we (?:keep|often|are|have been|'ve been) (?:get|receiv|hear)|(?:\\w+ ){1,3}(?:keep |often |have |are )complain|(?:many|some|several) \\w+ (?:complain|have (?:asked|reported)))"
  zh: '(?!.*(?:希望|需要|应|必须|想要|支持|请|可以))(?:最近|近期|目前|现在|经常有?|(?:很多|不少|有些?)<role>(?:反馈|反映|抱怨|投诉))'
# The label of a line that says nothing about behaviour.
aside:
  en: 'background|context|why|rationale|notes?|priority|estimate|owner|title|summary|problem|goal|source|requested by|out of scope|actual(?: result)?|https?'
  zh: '(?:需求|业务)?(?:背景|目标|名称|来源)|目的|现状|备注|优先级|负责人|提出人|标题|实际结果'
