# Classes of words that leave a requirement open. Patterns run on folded text, and <name> stands for an
# entry of contexts.yaml or of the reader's vocabulary. Where two classes match the same words, the first wins.
#
#   needs        a pattern that must stand earlier in the sentence
#   cleared_by   a pattern in the same sentence that shows the word is pinned down
#   measured_by  the dimensions of a figure in the same sentence that pins it down
#   question     an entry of questions.yaml
#   topic        that question's topic, where one answer covers every such word: they make one finding, a line
#                "topic: answer" pins them all down, and a playbook's question on the topic settles them too
#   droppable    the word can go without a change of meaning
#   only_for_people  it counts only where a person is allowed to do something
#   anywhere     it counts in a purpose or a note too
#   swappable    matched at the word: if it holds, any answer can take the word's place

# --- Placeholders
- id: placeholder
  kind: placeholder
  severity: major
  question: placeholder
  anywhere: true
  pattern:
    en: '\b(?:tb[dc]|to be (?:determined|decided|defined|specified)(?= ?(?:[.,;)\n]|$|later))|fixme|todo(?=:|\)|\]))\b|<blank>|\b(?:xx?|n)(?= (?:seconds|minutes|hours|days|ms|rows|items|users|times|mb|gb)\b)|\[(?:insert|enter|value|number)[^\]\n]{0,30}\]'
    zh: '(?<![等期对招接])待定(?![义位价制稿单])|(?:待确认|待补充|待讨论|待商定|待评估)(?= ?(?:[,。;)\n]|$))(?<![为到成、]待..)|(?:另行|后续|以后)(?:确定|补充|再定|讨论)|<blank>|(?<![a-z0-9])(?:tb[dc](?![a-z])|(?:xx?|n)(?= ?(?:秒|分钟|小时|天|条|次|个|行|元|人|%)))'
  swappable:
    en: '(?:(?<=: )|(?<= is )|(?<= be ))(?:tb[dc]|x+|_+)\.?(?:\n|$)'
    zh: '(?:(?<=[:为是])|(?<=: ))(?:待..?|tb[dc]|x+|_+)[。,]?(?:\n|$)'
  message:
    en: "“{word}” holds the place of something that has not been decided."
    zh: "“{word}”是占位内容，这里还没有定下来。"
  fix:
    en: "Fill it in, or name who decides it and by when."
    zh: "补上具体内容；暂时定不了的，写明由谁在何时确定。"

# --- Absolutes
- id: perfection
  kind: absolute
  severity: major
  pattern:
    en: '\b(?:never (?:fails?|crash(?:es)?|go(?:es)? down|be (?:down|unavailable|offline))|always (?:be )?(?:available|up|online|works?|accurate|correct)|(?:zero|no) (?:bugs|defects|latency|delay)|(?:bug|error|fault)[- ]free|(?:100 ?%|completely|totally|absolutely|perfectly) (?:secure|safe|reliable|accurate|correct)|unhackable|foolproof|flawless(?:ly)?|(?:available|up|online) (?:at all times|all the time))\b'
    zh: '(?:永不|永远不会?|绝不|绝对不[会能]?)(?:宕机|崩溃|出错|中断|掉线|故障|停机)|(?:绝对|百分之百|100 ?%) ?(?:安全|可靠|准确|正确|稳定)|万无一失|零(?:故障|缺陷|延迟|差错|bug)|(?:不能|不得|不允许|没有)(?:出现|有|存在)?任何 ?(?:错误|故障|问题|bug|漏洞|延迟)|杜绝一切'
  message:
    en: "No test of finite length can show “{word}”, and no system achieves it."
    zh: "“{word}”既做不到，也无法通过有限的测试证明。"
  fix:
    en: "State the rate that is acceptable and over what period, such as “at most 1 failure in 10,000 requests a month”."
    zh: "改成可接受的比例和统计周期，例如“每月失败率不超过 0.01%”。"
- id: boundless
  kind: absolute
  severity: major
  question: amount
  pattern:
    en: '\b(?:unlimited|infinite(?! scroll)|any (?:number|amount) of|(?:of )?any size)\b'
    zh: '无限(?!滚动|循环|级|期|次)[量多制]?|不限(?:数量|大小|条数)|任意(?:大小|数量|多)'
  message:
    en: "“{word}” sets no size to design for or to test at."
    zh: "“{word}”没有给出设计和测试要覆盖的规模。"
  fix:
    en: "Name the largest size that must work; more may be allowed without being promised."
    zh: "写明必须保证的最大规模，超出部分可以允许但不作承诺。"
- id: every_case
  kind: absolute
  severity: minor
  pattern:
    en: '\b(?:under (?:all|any) (?:circumstances|conditions)|in (?:all|every|any) (?:situations?|circumstances?)|all possible)\b'
    zh: '(?:任何|所有|一切|各种)(?:情况|场景|条件)下|所有可能的?'
  message:
    en: "“{word}” covers more cases than anyone can test."
    zh: "“{word}”涵盖的情形测不完。"
  fix:
    en: "List the cases that matter, such as peak load or a lost connection."
    zh: "列出真正关心的情形，例如高峰期、断网。"

# --- Escape clauses
- id: free_choice
  kind: escape_clause
  severity: minor
  droppable: true
  only_for_people: true
  pattern:
    en: '\b(?:as (?:needed|required|necessary|desired)|(?:if|when) (?:needed|necessary|desired))(?= ?(?:[.,;\n]|$))'
    zh: '(?:(?<=可)|(?<=可以)|(?<=能够))(?:根据|视)需要'
  message:
    en: "“{word}” adds nothing: whoever may do this already chooses when."
    zh: "“{word}”是多余的：何时操作本来就由使用者决定。"
  fix:
    en: "Drop it, or state the condition if there is one."
    zh: "删去即可；如果确有前提条件，请写明。"
- id: occasion
  kind: escape_clause
  severity: major
  question: occasion
  pattern:
    en: '\b(?:(?:if|when|where|whenever|wherever|as) (?:(?:it is |deemed )?necessary|needed|appropriate|applicable|required(?! by))|in (?:some|certain|special) (?:cases|situations|circumstances))\b(?! (?:to|for|by|\w+ (?:is|are))\b)'
    zh: '(?:在?必要|在?需要|在?适当|在?合适)的?时候?(?![间长段])|[如若]有?(?:必要|需要)(?=,)|如有必要|[视看](?:具体|实际)?情况(?:而定)?|酌情|根据(?:实际|具体)?情况|根据(?:实际)?需要|在?(?:特殊|某些|特定|个别)情况下|适时'
  message:
    en: "“{word}” does not say when, so leaving it out altogether would pass too."
    zh: "“{word}”没有说明触发条件，完全不做也算满足。"
  fix:
    en: "Replace it with the condition itself: “when …”."
    zh: "把条件直接写出来：“当……时”。"
- id: best_effort
  kind: escape_clause
  severity: major
  question: commitment
  pattern:
    en: '\b(?:(?:if|where|when|whenever|wherever|as far as|as much as|to the extent) (?:at all )?(?:possible|feasible|practical|practicable)|if time (?:permits|allows)|ideally|preferably|(?:(?<=shall )|(?<=should )|(?<=will )|(?<=must ))(?:try|strive|endeavou?r) to|best[- ]effort)\b'
    zh: '(?:尽量|尽可能地?)(?!快|早)|原则上|最好(?=能|可以|是|支持|有|不)|(?:如果|若)?(?:条件|时间)允许(?:的话|时|的情况下)?|如果?可能的话|力求|争取|一般情况下'
  message:
    en: "“{word}” makes this optional: a release without it would still pass."
    zh: "“{word}”让这条要求可做可不做，没做到也无法判为不通过。"
  fix:
    en: "Drop the words if it is required; if it is not, lower its priority instead."
    zh: "必须做到就删去这个词；不是必须的，改用优先级来表达。"

# --- Open-ended lists
- id: and_so_on
  kind: open_ended
  severity: major
  question: rest_of_list
  pattern:
    en: '\b(?:etc\b|et cetera|and so (?:on|forth)|and (?:more|others|the like|similar)(?= ?(?:[.,;)\n]|$))|among others|and many (?:more|others?)|(?:but )?(?:is |are )?not (?:be )?limited to)'
    zh: '包括但不限于|诸如此类|之类的?|(?<![平相同均对高中初上下优劣次头坐稍久苦需要须在先再不一二三特])等等?(?![待候级于同价效比额号式分到着一会值距份你他位]|保(?![存护障证险])|量|[^,。;、\n]{0,1}(?:\d|[两二三四五六七八九十]+[种个项类]))(?<![,。;\n]等)(?<!^等)'
  needs: {zh: '[、,/和或与及]|如|等等|之类|不限于'}
  message:
    en: "“{word}” leaves the list open, so nobody can tell when it is all built."
    zh: "“{word}”让列举没有边界，无法判断做到哪里算完成。"
  fix:
    en: "List every item this release must cover."
    zh: "把本期要做的项逐一列全。"
- id: browsers
  kind: open_ended
  severity: major
  question: browsers
  topic: {en: Supported platforms, zh: 支持的平台}
  pattern:
    en: '\b(?:all |most )?(?:major|popular|common|modern|mainstream|standard|various|multiple|different|all|any|most) (?:(?:web|html|internet|desktop|mobile) )?browsers?\b'
    zh: '(?:主流|常见|常用|各种|各类|多种|各大|所有)的?浏览器'
  cleared_by: {en: 'chrom|firefox|safari|edge|explorer', zh: 'chrom|firefox|safari|edge|ie|谷歌|火狐'}
  message:
    en: "“{word}” does not say which browsers or versions."
    zh: "“{word}”没有说明是哪些浏览器、哪些版本。"
  fix:
    en: "Name each browser with its oldest supported version."
    zh: "逐一列出浏览器及最低版本。"
- id: unnamed_set
  kind: open_ended
  severity: major
  question: members
  measured_by: [count]
  pattern:
    en: '\b(?:all |most )?(?:(?:major|popular|common|modern|mainstream|standard|various|multiple|different|several) )(?:\w+ )??(?:platforms|operating systems|formats|file types|languages|currencies|payment methods|devices)\b'
    zh: '(?:主流|常见|常用|各种|各类|多种|各大)的?[^,。;、的\n]{0,2}?(?:操作系统|格式|机型|语言|币种|支付方式|登录方式|文件类型|平台|数据库)'
  cleared_by: {en: '[:(]|such as|including|namely|\w+, \w+', zh: '[:(、]|包括|如(?!果)'}
  message:
    en: "“{word}” does not say which ones, and each is separate work to build and test."
    zh: "“{word}”没有说明具体是哪些，而每多一种都要单独开发和测试。"
  fix:
    en: "Name them, with versions where those matter."
    zh: "逐一列出，涉及版本的写明最低版本。"

# --- Time
- id: deadline
  kind: vague_term
  severity: major
  question: deadline
  measured_by: [time]
  pattern:
    en: '\b(?:as (?:soon|quickly|fast) as possible|(?<!this )asap|promptly|(?:in an? )?timely(?: (?:manner|fashion|way))?|(?:with)?in (?:an? )?(?:reasonable|acceptable|short) (?:amount of |period of )?time|without (?:undue )?delay|(?<!as )soon|shortly)\b'
    zh: '尽(?:量|可能)?[快早](?!地?(?:上线|发版|排期|开发|交付))地?|(?<![不涉以普])及时(?![间性长段])地?|第一时间|在?(?:合理|较短|很短|最短|短|可接受)的?时间(?:范围)?内'
  swappable:
    en: '(?:as \w+ as possible|asap|promptly|in a timely \w+|(?:with)?in [a-z ]{5,40}?time|without (?:undue )?delay)(?<=\w) ?(?:[.,;\n]|$|after|when|so\b)'
    zh: '(?!及时的).'
  message:
    en: "“{word}” sets no deadline: a second and a day would both pass."
    zh: "“{word}”没有给出时限，几秒和几天都说得通。"
  fix:
    en: "Give the longest acceptable delay, such as “within 1 minute”."
    zh: "写明最长时限，例如“在 1 分钟内”。"
- id: freshness
  kind: vague_term
  severity: major
  question: freshness
  measured_by: [time]
  pattern:
    en: '\b(?:in )?(?:near[- ])?real[- ]?time\b'
    zh: '(?<![真核落确证属])准?实时'
  message:
    en: "“{word}” can mean an instant push or a periodic refresh, and they are built differently."
    zh: "“{word}”可以是秒级推送，也可以是每分钟刷新，两者的实现完全不同。"
  fix:
    en: "State how stale the data may be, such as “at most 5 seconds behind”."
    zh: "写明允许的最大延迟，例如“延迟不超过 5 秒”。"
- id: haste
  kind: vague_term
  severity: minor
  only_for_people: true
  measured_by: [time]
  pattern:
    en: '\b(?:quickly|instantly|rapidly)(?= (?:and \w+ly )?(?!load|import|export|upload|download|search|generate)[a-z]+ )'
    zh: '(?:快速|迅速)地?(?!加载|导入|导出|上传|下载|搜索|检索|查询|生成|响应|打开|配送|充电|..入口)(?=<verb>)'
  message:
    en: "“{word}” could mean few steps or a short wait, and gives no figure for either."
    zh: "“{word}”可能指步骤少，也可能指等待短，都没有给出标准。"
  fix:
    en: "Say which, such as “in at most 2 clicks”, or drop it."
    zh: "写明标准，例如“不超过 2 次点击”，否则删去。"
- id: speed
  kind: no_measure
  severity: major
  question: speed
  measured_by: [time, rate, data_rate]
  pattern:
    en: '\b(?:(?:very |too |really |super )?(?:fast(?:er)?(?![- ](?:forward|track|food|lane|shipping|delivery|charg))|quick(?:ly|er)|(?:(?<=be )|(?<=is ))quick|rapidly|speedy|snappy|slow(?:ly)?(?! (?:quer|motion|down|network|connection))|sluggish|laggy)|instant(?:ly|aneous(?:ly)?)|performant|(?:high|good|great|acceptable|optimal)[- ](?:performance|speed)|(?:low|minimal)[- ](?:latency|delay)|(?:short|reasonable|acceptable|quick|good)(?: \w+)? (?:response|load(?:ing)?) times?|(?:noticeable|significant) (?:delay|lag))\b'
    zh: '快速(?!入口|通道|入门|开始|排序|登录|回复|配送|充电|..入口)地?|迅速地?|(?:[要很更够较]|足够|非常)快(?![递捷照车件速])|速度快|响应快|[太很较好偏]慢|(?:不能|不要|不得|不|无|避免|没有)(?:出现|有)?(?:明显的?)?卡顿|[太很]卡|流畅|秒开|高性能|性能(?:要|应)?(?:良好|好|优异|高)|低延[迟时]'
  swappable:
    en: '(?:(?<=load )|(?<=loads )|(?<=respond )|(?<=open )|(?<=return )|(?<=results ))(?:very )?(?:fast|quickly|instantly) ?(?:[.,;\n]|$|and (?!\w+ly)|when|after|on\b)|quickly ?(?:[.;\n]|$)'
    zh: '(?<!的)(?:快速|迅速)地?<verb>'
  message:
    en: "“{word}” gives no time to test against."
    zh: "“{word}”没有对应的时间指标，测试无法判断是否达标。"
  fix:
    en: "Give the longest acceptable wait, such as “within 2 seconds”."
    zh: "写明最长等待时间，例如“2 秒内”。"
- id: frequency
  kind: vague_term
  severity: major
  question: frequency
  cleared_by:
    en: '\b(?:every|each|per|daily|nightly|weekly|monthly|hourly|quarterly|yearly|annually|once|twice|configur\w+)\b'
    zh: '每|[日周月]度|可配置|设置|设定'
  pattern:
    en: '\b(?:regularly|periodically|on a (?:regular|periodic) basis|at regular intervals|from time to time|(?:regular|periodic|frequent)(?= (?:backup|update|report|check|reminder|sync|scan|review)))\b'
    zh: '(?<![不约规指固预锁绑确设特给])定期(?![存理间限])|不定期|周期性地?'
  swappable:
    en: '(?:regularly|periodically|on a \w+ basis|at regular intervals|from time to time) ?(?:[.,;\n]|$)'
    zh: '(?:不?定期|周期性地?)(?:自动|对|将|把|向|<verb>)'
  message:
    en: "“{word}” does not say how often."
    zh: "“{word}”没有说明多久一次。"
  fix:
    en: "Give the interval, such as “every 24 hours”."
    zh: "写明周期，例如“每 24 小时一次”。"
- id: retention
  kind: vague_term
  severity: major
  question: retention
  measured_by: [time]
  needs: {en: '\b(?:keep|kept|retain|stor|archiv)', zh: '保留|保存|留存|存储|归档'}
  pattern:
    en: '(?<=\bfor )(?:a (?:long |certain )?(?:while|time|period(?: of time)?)|some time)\b'
    zh: '(?<=保留|保存|留存|存储)(?:一段时间|一定的?(?:时间|期限)|较长时间)'
  swappable: {en: '.', zh: '.'}
  message:
    en: "“{word}” does not say when the data may, or must, be deleted."
    zh: "“{word}”没有说明数据何时可以删除、何时必须删除。"
  fix: {en: "Give the period, such as “180 days”.", zh: "写明保留期限，例如“180 天”。"}
- id: unanswered
  kind: vague_term
  severity: major
  question: timeout
  measured_by: [time]
  pattern: {en: '(?<=not respond for )(?:a (?:long )?(?:time|while)|too long)\b', zh: '(?:较|过)?长时间(?=[无未没]有?响应)'}
  swappable: {en: '.', zh: '.'}
  message: {en: "“{word}” does not say when to stop waiting.", zh: "“{word}”没有说明等多久算超时。"}
  fix: {en: "Give the timeout, such as “10 seconds”.", zh: "写明超时时间，例如“10 秒”。"}
- id: duration
  kind: vague_term
  severity: major
  question: duration
  measured_by: [time]
  pattern:
    en: '\b(?:a (?:(?:short|long|little) while|(?:long|short|certain) (?:period(?: of time)?|time)|period of (?:time|inactivity))|(?:(?<=for )|(?<=after ))(?:a while|some time)|(?:(?<=take )|(?<=takes ))too long)\b'
    zh: '(?<![任意某这那])一段时间|一定的?(?:时间|期限)|(?<![最时延])(?:较长|很长|过长|长)时间(?![无未没]有?响应)|若干(?:天|小时|分钟)|太久'
  cleared_by: {en: 'configur|specif|chosen|select', zh: '可配置|设置|指定|选择|查询|统计'}
  swappable: {en: '(?!a period of in|too).', zh: '(?!太久).'}
  message:
    en: "“{word}” does not say how long."
    zh: "“{word}”没有说明具体多久。"
  fix:
    en: "Give the length of time, such as “30 minutes”."
    zh: "写明时长，例如“30 分钟”。"
- id: recency
  kind: vague_term
  severity: minor
  measured_by: [time, count]
  pattern:
    en: '\b(?:recent|old|stale|inactive)(?= (?:orders|records|files|data|logs|accounts|users|items|messages|activity|transactions)\b)'
    zh: '近期|即将(?=到期|过期|开始|超时)|不活跃'
  message:
    en: "“{word}” has no cut-off."
    zh: "“{word}”没有明确的时间界限。"
  fix:
    en: "Give the cut-off in days."
    zh: "写明以多少天为界。"

# --- Amounts
- id: load
  kind: no_measure
  severity: major
  question: load
  measured_by: [count, rate]
  pattern:
    en: '\b(?:(?:high|heavy|massive)[- ](?:traffic|load|concurrency|throughput)|(?:many|lots of|a (?:large|high) number of) (?:concurrent|simultaneous) \w+|(?:(?<=be )|(?<=is ))(?:highly )?scalable)\b'
    zh: '高并发|大并发|大流量|高负载|高吞吐量?|大量(?:的?用户)?(?:并发|同时)'
  message:
    en: "“{word}” gives no load to size for or to test at."
    zh: "“{word}”没有给出具体量级，无法估算容量，也无法压测。"
  fix:
    en: "Give the peak, such as “1,000 concurrent users” or “200 requests a second”."
    zh: "写明峰值，例如“1000 人同时在线”或“每秒 200 次请求”。"
- id: file_size
  kind: vague_term
  severity: major
  question: file_size
  measured_by: [bytes]
  pattern:
    en: '\b(?:very )?(?:large|big|huge|oversized) (?:\w+ )??(?:files?|attachments?|images?|videos?|uploads?|documents?)\b'
    zh: '(?<![放最扩增加])(?:超大|较大的?|过大的?|大)(?:文件|附件|图片|视频)'
  message:
    en: "“{word}” gives no size, and megabytes and gigabytes need different designs."
    zh: "“{word}”没有说明多大，MB 级和 GB 级的做法完全不同。"
  fix:
    en: "Give the largest size, such as “up to 500 MB”."
    zh: "写明大小上限，例如“不超过 500 MB”。"
- id: amount
  kind: vague_term
  severity: major
  question: amount
  measured_by: [count, bytes, rate]
  pattern:
    en: '\b(?:an? )?(?:very )?(?:large|huge|massive|high|vast|great) (?:numbers?|amounts?|volumes?|quantit(?:y|ies)) of\b|\b(?:a lot of|lots of|tons of|numerous|(?<!how )(?<!as )(?<!too )(?<!to-)many(?!-)|(?:very )?(?:large|huge)(?= data(?: ?sets?)?\b))\b'
    zh: '(?<![最加扩增])大量的?|海量的?|大批量|大规模|大数据量|很多|众多'
  needs:
    en: '\b(?:handl|support|accommodat|stor|process|import|export|upload|download|includ|load|display|show|list|send|manag|archiv|delet|migrat|sync|search|cop[ei]|scal)'
  message:
    en: "“{word}” gives no figure: hundreds and millions need different designs."
    zh: "“{word}”没有给出量级，几百和几百万的做法完全不同。"
  fix:
    en: "Give the largest number that must work, such as “up to 100,000”."
    zh: "写明需要支持的最大数量，例如“最多 10 万条”。"
- id: attempts
  kind: vague_term
  severity: major
  question: attempts
  measured_by: [count]
  cleared_by: {en: 'configur|threshold', zh: '可配置|阈值'}
  pattern:
    en: '\b(?:too many|several|multiple|repeated|a few|a (?:certain )?number of)(?= (?:(?:failed|wrong|incorrect|unsuccessful|invalid) \w+|(?:\w+ )?(?:attempts|tries|retries|failures))\b)'
    zh: '多次(?=[^,。]{0,6}(?:失败|错误|输错))|(?<=错误|失败|输错)(?:多次|次数过多)|一定的?次数'
  message: {en: "“{word}” does not say how many times.", zh: "“{word}”没有说明具体几次。"}
  fix: {en: "Give the count, such as “5 times in a row”.", zh: "写明次数，例如“连续 5 次”。"}
- id: threshold
  kind: vague_term
  severity: major
  question: threshold
  measured_by: [count, money, ratio]
  cleared_by: {en: 'configur|threshold|limit', zh: '可配置|阈值|设[置定]'}
  pattern:
    en: '\b(?:too (?:many|often|frequently)|a certain (?:number|amount)(?: of)?|(?:(?<=stock )|(?<=balance )|(?<=inventory ))(?:runs|is|gets) low|(?:high|large)[- ](?:value|amount)(?= (?:orders?|payments?|transactions?|transfers?|refunds?)))\b'
    zh: '(?<![通超经])过多|过于频繁|一定的?(?:数量|金额|比例|额度)|大额|金额(?:较大|过大)|(?:过|较|偏)[低高](?=时|的)'
  message:
    en: "“{word}” does not say where the line is, so the case cannot be set up in a test."
    zh: "“{word}”没有给出阈值，测试无法构造这种情形。"
  fix:
    en: "Give the figure at which it applies."
    zh: "写明达到多少时生效。"
- id: few
  kind: vague_term
  severity: minor
  measured_by: [count, time]
  pattern:
    en: '\b(?:several|a few|a couple of|a handful of|(?:with)?in (?:a few )?(?:seconds|minutes)|almost all|nearly all|the majority of)\b'
    zh: '若干|少量|少数|绝?大(?:部分|多数)'
  message: {en: "“{word}” is not a number.", zh: "“{word}”不是确定的数量。"}
  fix: {en: "Give the number or the share.", zh: "写明具体数量或比例。"}
- id: roughly
  kind: vague_term
  severity: minor
  pattern:
    en: '\b(?:approximately|roughly|about|around|nearly|almost)(?= \d)'
    zh: '(?:大约|大概|(?<![预合签节契违])约)(?= ?\d)|(?<=[\d秒钟时天条个万人次元%sb])左右(?!滑|切|两|侧|移|拖)'
  message:
    en: "“{word}” leaves open how far off the figure may be."
    zh: "“{word}”没有说明允许多大偏差。"
  fix: {en: "Make it a bound or a range.", zh: "改成上限、下限或区间。"}

# --- Qualities
- id: improvement
  kind: no_measure
  severity: major
  measured_by: [time, ratio, rate, count, bytes]
  pattern:
    en: '\b(?:improve|optimi[sz]e|enhance|boost|increase|better|maximi[sz]e)s? (?:the )?(?:[\w-]+ ){0,2}?(?:performance|speed|usability|experience|ux|efficiency|stability|reliability|conversion|engagement)\b'
    zh: '(?:提升|提高|优化|改善|增强|加快)[^,。;\n]{0,8}?(?:性能|速度|体验|效率|稳定性|转化率|易用性|安全性)|(?:性能|体验)优化'
  message:
    en: "“{word}” has no starting point or target, so any change would count."
    zh: "“{word}”没有现状和目标值，做任何改动都算完成。"
  fix:
    en: "Name the measure, its value today and the value to reach."
    zh: "写明衡量指标、当前值和目标值。"
- id: dependability
  kind: no_measure
  severity: major
  question: dependability
  measured_by: [ratio, time]
  pattern:
    en: '\b(?:(?:(?<=be )|(?<=is )|(?<=remain ))(?:very |highly )?(?:reliable|stable|robust|resilient)|highly available|high (?:availability|reliability|uptime))\b'
    zh: '高可[用靠]性?|稳定可靠|(?:稳定|可靠)地?运行|运行(?:稳定|可靠)|(?:(?<=[要应须很])|(?<=保持|保证|足够))(?:稳定|可靠)性?'
  message:
    en: "“{word}” does not say how much failure is acceptable."
    zh: "“{word}”没有说明能容忍多少故障。"
  fix:
    en: "Give the availability and its period, such as “99.9% a month”."
    zh: "写明可用率和统计周期，例如“每月 99.9%”。"
- id: safety
  kind: no_measure
  severity: major
  pattern:
    en: '(?:(?<=\bbe )|(?<=\bis ))(?:very |highly |kept )?(?:secure|safe)\b(?! (?:from|against|by|with|using|to)\b)|\b(?:high(?:est)?|adequate|strong|good|proper) (?:(?:level|degree) of )?security\b'
    zh: '(?:保证|确保|保障)[^,。;\n]{0,8}?安全性?(?=[,。;\n]|$)|(?:要|足够|必须)安全(?=[,。;\n]|$)|安全可靠'
  cleared_by: {en: 'encrypt|tls|https|authenticat|hash|only', zh: '加密|https|tls|认证|鉴权|脱敏|只有|权限'}
  message:
    en: "“{word}” does not say what is protected from whom."
    zh: "“{word}”没有说明保护什么、防范谁。"
  fix:
    en: "Name the data and what must not be possible, such as “no customer can read another's orders”."
    zh: "写明要保护的数据和不允许发生的事，例如“用户无法查看他人的订单”。"
- id: ease
  kind: vague_term
  severity: major
  question: ease
  topic: {en: Usability test, zh: 易用性的验收标准}
  measured_by: [ratio, time, count]
  pattern:
    en: '\b(?:user[- ]friendly|intuitive|(?:easy|simple|straightforward)[- ]to[- ](?:use|learn|understand|navigate|operate)|ease of use|self-explanatory|(?:(?<=be )|(?<=is ))(?:very )?(?:easy|simple|convenient)(?! to)|(?:good|great|seamless|smooth) (?:user experience|ux|usability))\b'
    zh: '(?:用户)?(?<!好)友好(?!的?(?:错误)?提示)|简单易用|易于?(?:使用|操作|上手|理解|学习)|(?<![交容贸])易用(?!性)|容易上手|人性化|(?:操作|界面|流程)(?:要|应)?(?:简单|简便|方便|便捷|直观)|(?:良好|好|更好|极致)的(?:用户|使用|交互)?体验|体验(?:要|应)?(?:良好|好)'
  message:
    en: "“{word}” is an opinion: testers could disagree and all be right."
    zh: "“{word}”是主观感受，不同的人会得出不同结论。"
  fix:
    en: "Say what a user must manage, such as “9 in 10 new users finish the task unaided”."
    zh: "改成可观察的标准，例如“90% 的新用户无需帮助即可完成任务”。"
- id: looks
  kind: vague_term
  severity: major
  question: looks
  topic: {en: Design reference, zh: 设计依据}
  cleared_by: {en: 'style guide|design system|mock-?up|figma|guidelines', zh: '设计稿|规范|原型'}
  pattern:
    en: '\b(?:attractive|beautiful|(?:visually )?appealing|(?:aesthetically )?pleasing|elegant|sleek|looks? (?:good|nice|great|modern|professional)|(?:modern|professional|clean|nice) (?:look|design|appearance|interface|ui))\b'
    zh: '美观(?:大方)?|好看|漂亮|简洁(?:大方|明了)?|高大上|大气(?![污压质])|炫酷|酷炫|科技感'
  message:
    en: "“{word}” is a matter of taste, with nothing to check it against."
    zh: "“{word}”因人而异，没有可对照的标准。"
  fix:
    en: "Point to the mock-up or style guide it must match."
    zh: "指明要对照的设计稿或设计规范。"
- id: helpful_message
  kind: vague_term
  severity: minor
  pattern:
    en: '\b(?:helpful|meaningful|clear|friendly|informative|appropriate|proper|useful)(?= (?:[\w-]+ )?(?:errors?|messages?|warnings?|feedback)\b)'
    zh: '(?:友好|明确|清晰|相应|合适|适当)的?(?=(?:错误)?提示)'
  message:
    en: "“{word}” does not say what the message tells the reader."
    zh: "“{word}”没有说明提示里要写什么。"
  fix:
    en: "Give the text, or what it must name: the cause and the next step."
    zh: "给出提示文案，或写明要包含原因和下一步操作。"
- id: manner
  kind: vague_term
  severity: minor
  pattern:
    en: '\b(?:easily|effortlessly|seamlessly|efficiently|effectively|conveniently|smoothly|gracefully|in an? (?:simple|easy|efficient) (?:way|manner))\b'
    zh: '(?:方便|便捷|高效|灵活|轻松)地|轻松|无缝|灵活(?=<verb>)'
  message:
    en: "“{word}” cannot be checked, so it will be ignored."
    zh: "“{word}”无法验证，实现时多半会被忽略。"
  fix:
    en: "Say what it means here, such as “without leaving the page”, or drop it."
    zh: "写出具体含义，例如“无需离开当前页面”，否则删去。"
- id: judgement
  kind: vague_term
  severity: minor
  pattern:
    en: '\b(?:appropriate(?:ly)?|adequate(?:ly)?|(?<!a )sufficient(?:ly)?(?! (?:funds|balance|stock))|reasonabl[ey]|suitable|acceptable|significant(?:ly)?)\b'
    zh: '(?<![符结配整组])合理(?![财论解])|适当|合适|足够|必要的|重要的?(?=数据|信息|操作|参数)'
  message:
    en: "“{word}” leaves the standard to whoever builds it."
    zh: "“{word}”把判断标准留给了实现的人。"
  fix:
    en: "State the rule that decides it."
    zh: "写明判断的依据。"

# --- References
- id: elsewhere
  kind: unclear_pronoun
  severity: major
  pattern:
    en: '\b(?:(?:the )?same as (?:before|above|last time|the old one)|as (?:previously )?(?:discussed|agreed)|like (?:before|last time))\b'
    zh: '^同上|[和跟与同](?:之前|以前|上次|原来)的?(?:一样|那样)|按(?:之前|上次|会上)(?:说|讨论|沟通)的|老样子'
  message:
    en: "“{word}” points to something that is not in the requirement."
    zh: "“{word}”指向的内容不在这条需求里。"
  fix:
    en: "Write out what is meant, or give the key of the requirement that says it."
    zh: "把所指的内容写出来，或注明对应需求的编号。"
