# Patterns that only Chinese needs. <name> stands for another entry, here or in the other files.

# --- Subjects
comma: {zh: ',(?!\d{3})'}
modals: {zh: '(?:(?:[也都均还就则]|只|仅)?<modal> ?)+'}
permitting: {zh: '可|能'}
wish: {zh: '希望|期望|想要|要求'}
speaker: {zh: '[我你他她]们?|每个?人'}
everyone: {zh: '所有的?|任何|每[个位名]|同一个?|单个|一个|全部'}
role_last: {zh: '(?:<role>)$|(?<=仅|有)(?:<role>)角色$'}
role_first: {zh: '(?![给向为对把将按当由]|<adverb>[给向为])(?:<exclusive>)?[^,的向给]{0,6}?(?:<role>){1,2}(?![的信数名列账资画行权中端])'}
not_grantee: {zh: '[对把将按给向为]|.*\d'}
system_name: {zh: '(?:本|该|整个)?[^,的]{0,6}?<system>'}
system_first: {zh: '(?:本|该)?<system>(?!管理|日志|消息|通知$|设置$|的|列表|详情)(?:将(?=<verb>))?'}
place: {zh: '在[^,]{1,10}?(?:界面|页面|[页中上里])(?=.{2})'}
measure_last: {zh: '(?:时间|速度|时长|数量|次数|比例|率)$'}
bound_before_modal: {zh: '(?:每[天日周月年次]|一次|单次)?(?:最多|至多|至少|最少)$|<window>$'}
window: {zh: '在? ?\d{1,4} ?个?(?:分钟|小时|天|日|工作日|周|月|年)[之以]?内'}
subject_tail: {zh: '(?:[也都均还就则才只仅即]|每[天日周月年次]|一次|单次|最[多少长大]|至[多少]|一律|目前|现在|暂时|尽量|最好|原则上)+$|<window>$'}
scene: {zh: '对于|针对|关于|目前|现在|由于|因为|根据|按照|除了'}
response_opening: {zh: '则|就|自动|(?:本|该)?系统(?!管理)'}
waiver: {zh: '无[需须]|不[必用]'}
event_word: {zh: '失败|成功|超过|超时|达到|低于|到期|过期|错误|不足'}
# A clause that opens with a verb, and yet has a subject of its own: 导出应…, 搜索结果按…, 导入记录至少保留….
own_subject:
  zh:
    - '(?!查看|浏览|选择|填写|列出|显示|展示|提示|提醒|通知|告知|确认)<verb>(?:(?!<verb>|[时后并且的]).){0,4}?(?:[也都均]|只|仅)?(?!支持|允许|要求|希望)<modal>(?![^,]*的)(?=.{2})'
    - '(?!查看|浏览|查询|删除|清[空除])<verb>(?:结果|记录|进度|日志|历史|状态)(?:<adverb>|至[少多]|最[多少长]|默认|[仅只按以]|通过|包[含括]|保[留存]|显示|展示|通知|推送)(?![^,]*的$)(?=.{2})'
    - '<verb>(?:文件|内容|数据|任务|链接)(?:至[少多]|最[多少长]|默认|[仅只]|包[含括]|保[留存](?= ?[\d一两三半]))(?=.{2})'
# A clause that is the condition of the next.
governing: {zh: '^(?:当|如果|若|一旦|假如)|[时后前]$'}

# --- Verbs
adverbs: {zh: '(?:<adverb> ?)+'}
disposal: {zh: '[把将]|对于|(?<![针相绝核校面])对(?![比账接应象话外方])'}
verb_lead_in: {zh: '<preposition>|<disposal>|<adverb>|最[多少]|至[多少]|一次'}
# A verb that neither describes a noun (已发布的) nor names a person, a measure or a control (管理员, 响应时间).
free_verb:
  zh: '(?<![已未待被所的])(?<!已经)(?!<intransitive>(?:密码|账号|信息|日志|记录|方式|页|金额|渠道|状态|名|宝))<verb>(?!(?:流程|页面|界面|功能|规则)(?:优化|改版|调整)|过?的|员(?!工)|者|人(?![员工脸数])|器|码|率|量|栏|框|单(?![个条据位号])|时间(?![段范])|速度|时长|时效|逻辑|中心|按钮|入口|成功|失败)'
# After a verb in the middle of a phrase, these make it part of a name.
name_ending: {zh: '界面|页面?|方式|权限|状态|结果|规则|流程|历史|记录|接口|工具|列表|功能模块|效率|体验|性能|优化|改版|[太很]'}
compound_verb: {zh: '(?:加密|脱敏|压缩)(?:存储|储存|保存|传输|显示|展示|处理)'}
doing: {zh: '进行|做出|作出|予以'}
named_deed: {zh: '的(?P<verb><verb>)(?:$|[、和与及或])'}
phrase_closer: {zh: '(?<=记录|通知|提醒|评论|反馈|评价|配置|设置|统计|分类|订阅|收藏)<verb>|[^,]{0,4}的方式|[上中下里时后](?![传载架单间台])'}
empty_verb: {zh: '达到|超过|低于|高于|小于|大于|保证|确保|满足|符合|保持|具有|具备|提供|使用|采用|通过|进行|实现|完成|没有|应该|需要|包含|包括|做到|尽量|出现|存在'}
phrase_joint: {zh: '<comma>|(?<![合兼])并且?(?!行|发(?![布送起放给货表现出]))|然后|同时(?=<modal>)'}
verb_joint: {zh: '(?:以及|或者|[、/和与及或])(?=(?:<adverb>){0,2}<verb>)'}
clause_opening: {zh: '(?:<tag>|[也都还再]|(?!不|禁止|严禁|无法)<modal>| )+'}
no_further_deed: {zh: '[时后前]$|<negation>|[时后](?![间台端长])(?=.{2})|(?<=,)保留|原路'}
# What follows these is no part of what is done.
remark: {zh: '(?<=..)无[需须](?![^的]*的)|[,(](?:如(?!果)|例如|比如|包括|其中)|(?:太|很|非常|有点|比较)[慢卡难麻繁复]'}

# --- Nouns
noun_opening: {zh: '(?:(?:了(?!解)|出(?![库差入货勤纳行租口售生发版])|好(?![友评])) ?|(?!自己名下)<determiner>|<amount>|某一?[个条些]?)+'}
noun_tail: {zh: '(?:<adverb>|进行|(?<=..)(?<![已未])完成|密文|明文|操作(?=$)(?<=.{4})|[的来即])+$'}
inner_preposition: {zh: '(?<![现所存正实])在(?!线)|通过|按照|按(?!钮)|根据|以(?![及上下内前后])|从'}
relative_clause: {zh: '.*的(?=.{2})'}
# 通知用户领取 tells a person; the rest is what they are told.
person_told: {zh: '(?:<role>|对方|好友|朋友|同事)(?=是否|已|去|<adverb>|<verb>(?![^,]*的)(?!<name_ending>|信息|数据|日志))'}
# What shows that these words are a clause, and no noun.
clause_mark: {zh: '(?:是否|已经|[不没](?!良|同|动产)|未完|[太很])(?![^的]*的)|\d ?(?:秒|分钟|小时|m?s)|[<>=]|[或和与及时]$'}
