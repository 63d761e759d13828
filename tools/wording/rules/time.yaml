# Words that stand where a time belongs.
# `Rule` in ../rule.py says what the fields do.

- id: deadline
  kind: vague_term
  severity: major
  title: {en: No deadline, zh: 没有时限}
  question: deadline
  words:
    pattern:
      en: '\b(?:as (?:soon|quickly|fast) as possible|(?<!this )asap|promptly|(?:in an? )?timely(?: (?:manner|fashion|way))?|(?:with)?in (?:an? )?(?:reasonable|acceptable|short) (?:amount of |period of )?time|without (?:undue )?delay|(?<!as )soon|shortly)\b'
      zh: '尽(?:量|可能)?[快早](?!地?(?:上线|发版|排期|开发|交付))地?|(?<![不涉以普])及时(?![间性长段])地?|第一时间|在?(?:合理|较短|很短|最短|短|可接受)的?时间(?:范围)?内'
    measured_by: [time]
    swappable:
      en: '(?:as \w+ as possible|asap|promptly|in a timely \w+|(?:with)?in [a-z ]{5,40}?time|without (?:undue )?delay)(?<=\w) ?(?:[.,;\n]|$|after|when|so\b)'
      zh: '(?!及时的).'
  message:
    en: "“{word}” sets no deadline: a second and a day would both pass."
    zh: "“{word}”没有给出时限，几秒和几天都说得通。"
  fix:
    en: "Give the longest acceptable delay."
    zh: "写明最长时限。"
  fails:
    - Notify the buyer **as soon as possible**.
    - Logs older than 30 days must be deleted **promptly**.
    - If a payment is 3 days late, notify the buyer **promptly**.
    - 支付成功后应**尽快**通知商家
    - 导入记录至少保留 30 天，导入结果应**尽快**通知管理员
  passes:
    - Notify the buyer promptly, within 5 minutes.
    - Add VAT to invoices. We need this asap.
    - 作为运营，我希望查看异常订单，以便及时处理
    - 运营可以批量发放优惠券，尽快上线

- id: freshness
  kind: vague_term
  severity: major
  title: {en: No limit on how old the data may be, zh: 没有延迟上限}
  question: freshness
  words:
    pattern:
      en: '\b(?:in )?(?:near[- ])?real[- ]?time\b'
      zh: '(?<![真核落确证属])准?实时'
    measured_by: [time]
  message:
    en: "“{word}” can mean an instant push or a periodic refresh, and they are built differently."
    zh: "“{word}”可以是秒级推送，也可以是每分钟刷新，两者的实现完全不同。"
  fix:
    en: "State how stale the data may be, such as “at most 5 seconds behind”."
    zh: "写明允许的最大延迟，例如“延迟不超过 5 秒”。"
  fails:
    - Show stock **in real time**.
    - 库存要**实时**同步到门店
  passes:
    - Show stock in real time, at most 5 seconds behind.
    - 库存实时同步到门店，延迟不超过 3 秒
    - 用户可以核实时间和地点

- id: haste
  kind: vague_term
  severity: minor
  title: {en: Few steps or a short wait, zh: 步骤少还是等待短}
  words:
    pattern:
      en: '\b(?:quickly|instantly|rapidly)(?= (?:and \w+ly )?(?!load|import|export|upload|download|search|generate)[a-z]+ )'
      zh: '(?:快速|迅速)地?(?!加载|导入|导出|上传|下载|搜索|检索|查询|生成|响应|打开|配送|充电|..入口)(?=<verb>)'
    measured_by: [time]
    only_for_people: true
  message:
    en: "“{word}” could mean few steps or a short wait, and gives no figure for either."
    zh: "“{word}”可能指步骤少，也可能指等待短，都没有给出标准。"
  fix:
    en: "Say which, such as “in at most 2 clicks”, or drop it."
    zh: "写明标准，例如“不超过 2 次点击”，否则删去。"
  fails:
    - Agents can **quickly** assign a ticket.
    - 运营可以**快速**定位异常订单
  passes:
    - As a buyer, I want to save my cart, so that I can check out quickly and easily.
    - 用户可以选择快速配送

- id: speed
  kind: no_measure
  severity: major
  title: {en: No response time, zh: 没有响应时间}
  question: speed
  words:
    pattern:
      en: '\b(?:(?:very |too |really |super )?(?:fast(?:er)?(?![- ](?:forward|track|food|lane|shipping|delivery|charg))|quick(?:ly|er)|(?:(?<=be )|(?<=is ))quick|rapidly|speedy|snappy|(?:(?<=be )|(?<=is )|(?<=are )|(?<=feel )|(?<=feels )|(?<=too )|(?<=very )|(?<=ly ))slow|slowly|sluggish|laggy)|instant(?:ly|aneous(?:ly)?)|performant|(?:high|good|great|acceptable|optimal)[- ](?:performance|speed)|(?:low|minimal)[- ](?:latency|delay)|(?:short|reasonable|acceptable|quick|good)(?: \w+)? (?:response|load(?:ing)?) times?|(?:noticeable|significant) (?:delay|lag)|(?:(?<=take )|(?<=takes ))too long)\b'
      zh: '快速(?!入口|通道|入门|开始|排序|登录|回复|配送|充电|..入口)地?|迅速地?|(?:[要很更够较]|足够|非常)快(?![递捷照车件速])|速度快|响应快|[太很较好偏]慢|(?:不能|不要|不得|不|无|避免|没有)(?:出现|有)?(?:明显的?)?卡顿|[太很]卡|太久|流畅|秒开|高性能|性能(?:要|应)?(?:良好|好|优异|高)|低延[迟时]'
    measured_by: [time, rate, data_rate, ratio, factor]
    only_as_demand: true
    swappable:
      en: '(?:(?<=load )|(?<=loads )|(?<=respond )|(?<=open )|(?<=return )|(?<=results ))(?:very )?(?:fast|quickly|instantly) ?(?:[.,;\n]|$|and (?!\w+ly)|when|after|on\b)|(?<!and )(?<!how )(?<!as )(?<!more )(?:very )?quickly(?: ?(?:[.,;\n]|$)| (?:and (?!\w+ly)|when|after|on|even|for)\b)'
      zh: '(?<!的)(?:快速|迅速)地?<verb>'
  message:
    en: "“{word}” gives no time to test against."
    zh: "“{word}”没有对应的时间指标，测试无法判断是否达标。"
  fix:
    en: "Give the longest acceptable wait, such as “within 2 seconds”."
    zh: "写明最长等待时间，例如“2 秒内”。"
  fails:
    - The page should load **fast**.
    - The API must respond **quickly** and logs are kept 30 days.
    - The API must respond **quickly** and keep logs for at least 30 days.
    - The system must import 10,000 rows **quickly**.
    - 导出**太慢**了
    - 接口要**快速**响应，日志保留 30 天
  passes:
    - "Search must be fast: within 200 ms at p95."
    - The page must load quickly. It shall take at most 2 seconds.
    - Builds must be 50% faster.
    - Show a spinner when the supplier is slow.
    - Hosts can turn on Fast Checkout.
    - "Users can export orders.\nBackground: doing it by hand is too slow."
    - 快速搜索，500 毫秒内返回结果
    - 首页显示“快速开始”按钮

- id: frequency
  kind: vague_term
  severity: major
  title: {en: No interval, zh: 没有周期}
  question: frequency
  words:
    pattern:
      en: '\b(?:regularly|periodically|on a (?:regular|periodic) basis|at regular intervals|from time to time|(?:regular|periodic|frequent)(?= (?:backup|update|report|check|reminder|sync|scan|review)))\b'
      zh: '(?<![不约规指固预锁绑确设特给])定期(?![存理间限])|不定期|周期性地?'
    cleared_by:
      en: '\b(?:every|each|per|daily|nightly|weekly|monthly|hourly|quarterly|yearly|annually|once|twice|configur\w+)\b'
      zh: '每|[日周月]度|可配置|设置|设定'
    swappable:
      en: '(?:regularly|periodically|on a \w+ basis|at regular intervals|from time to time) ?(?:[.,;\n]|$)'
      zh: '(?:不?定期|周期性地?)(?:自动|对|将|把|向|<verb>)'
  message:
    en: "“{word}” does not say how often."
    zh: "“{word}”没有说明多久一次。"
  fix:
    en: "Give the interval, or say who sets it."
    zh: "写明周期，或说明由谁设定。"
  fails:
    - Back up the database **regularly**.
    - 数据需**定期**备份
  passes:
    - Back up the database regularly, every night.
    - 用户可以购买定期存款

- id: retention
  kind: vague_term
  severity: major
  title: {en: No retention period, zh: 没有保留期限}
  question: retention
  words:
    pattern:
      en: '(?<=\bfor )(?:a (?:long |certain )?(?:while|time|period(?: of time)?)|some time)\b'
      zh: '(?<=保留|保存|留存|存储)(?:一段时间|一定的?(?:时间|期限)|较长时间)'
    needs: {en: '\b(?:keep|kept|retain|stor|archiv)', zh: '保留|保存|留存|存储|归档'}
    measured_by: [time]
    swappable: {en: '.', zh: '.'}
  message:
    en: "“{word}” does not say when the data may, or must, be deleted."
    zh: "“{word}”没有说明数据何时可以删除、何时必须删除。"
  fix: {en: "Give the period, such as “180 days”.", zh: "写明保留期限，例如“180 天”。"}
  fails:
    - Logs are kept for **a while**.
    - 日志保留**一段时间**
  passes:
    - Logs are kept for 90 days.
    - 日志保留一段时间（180 天）

- id: timeout
  kind: vague_term
  severity: major
  title: {en: No timeout, zh: 没有超时时间}
  question: timeout
  words:
    pattern: {en: '(?<=not respond for )(?:a (?:long )?(?:time|while)|too long)\b', zh: '(?:较|过)?长时间(?=[无未没]有?响应)'}
    measured_by: [time]
    swappable: {en: '.', zh: '.'}
  message: {en: "“{word}” does not say when to stop waiting.", zh: "“{word}”没有说明等多久算超时。"}
  fix: {en: "Give the timeout, such as “10 seconds”.", zh: "写明超时时间，例如“10 秒”。"}
  fails:
    - Retry if the gateway does not respond for **a long time**.
    - 网关**长时间**无响应时提示重试
  passes:
    - Retry if the gateway does not respond for 10 seconds.
    - 网关 10 秒无响应时提示重试

- id: idle_time
  kind: vague_term
  severity: major
  title: {en: No idle time for a session, zh: 没有会话时长}
  question: idle_time
  words:
    pattern:
      en: '\b(?:a (?:(?:short|long|little) while|(?:long|short|certain) (?:period(?: of time)?|time)|period of (?:time|inactivity))|(?:(?<=for )|(?<=after ))(?:a while|some time))\b'
      zh: '(?<![任意某这那])一段时间|一定的?(?:时间|期限)|(?<![最时延])(?:较长|很长|过长|长)时间(?![无未没]有?响应)|若干(?:天|小时|分钟)'
    needs:
      en: 'inactiv|idle|session|(?:log|sign)\w* (?:\w+ ){0,2}?(?:out|off)'
      zh: '[未无不]操作|没有操作|空闲|会话|退出|登出|锁屏'
    cleared_by: {en: 'configur|specif|chosen|select', zh: '可配置|设置|指定|选择|查询|统计'}
    measured_by: [time]
    swappable: {en: '(?!a period of in).', zh: '.'}
  message:
    en: "“{word}” does not say when the session ends."
    zh: "“{word}”没有说明多久之后结束会话。"
  fix:
    en: "Give the length of time, such as “30 minutes”."
    zh: "写明时长，例如“30 分钟”。"
  fails:
    - Sign users out after **a period of inactivity**.
    - "**长时间**未操作时自动退出"
  passes:
    - Sign users out after a period of inactivity of 15 minutes.
    - 30 分钟未操作时自动退出

- id: duration
  kind: vague_term
  severity: major
  title: {en: No length of time, zh: 没有时长}
  question: duration
  words:
    pattern:
      en: '\b(?:a (?:(?:short|long|little) while|(?:long|short|certain) (?:period(?: of time)?|time)|period of (?:time|inactivity))|(?:(?<=for )|(?<=after ))(?:a while|some time))\b'
      zh: '(?<![任意某这那])一段时间|一定的?(?:时间|期限)|(?<![最时延])(?:较长|很长|过长|长)时间(?![无未没]有?响应)|若干(?:天|小时|分钟)'
    cleared_by: {en: 'configur|specif|chosen|select', zh: '可配置|设置|指定|选择|查询|统计'}
    measured_by: [time]
  message:
    en: "“{word}” does not say how long."
    zh: "“{word}”没有说明具体多久。"
  fix:
    en: "Give the length of time, or say who sets it."
    zh: "写明时长，或说明由谁设定。"
  fails:
    - Delete members who left **a long time** ago.
    - 订单**长时间**未支付时自动取消
  passes:
    - Managers can pause orders for a period of time that they specify.
    - 财务可以查询一段时间内的流水

- id: recency
  kind: vague_term
  severity: minor
  title: {en: No cut-off, zh: 没有时间界限}
  words:
    pattern:
      en: '\b(?:(?<!most )recent|old|stale|inactive)(?= (?:orders|records|files|data|logs|accounts|users|items|messages|activity|transactions)\b)'
      zh: '近期|即将(?=到期|过期|开始|超时)|不活跃'
    measured_by: [time, count]
  message:
    en: "“{word}” has no cut-off."
    zh: "“{word}”没有明确的时间界限。"
  fix:
    en: "Give the cut-off in days."
    zh: "写明以多少天为界。"
  fails:
    - Archive **old** orders.
    - 提醒**即将**到期的会员续费
  passes:
    - Show the 10 most recent orders.
    - 提醒 7 天内即将到期的会员续费

- id: time_unit
  kind: no_unit
  severity: major
  title: {en: A time with no unit, zh: 时间没有单位}
  question: time_unit
  blames_words: false
  words:
    pattern:
      en: '\b(?:(?:time-?out|latency|(?:response|load|wait) time|delay|duration|interval)\b[a-z <=]{1,28}?|(?:respond|load|expire|time out|complete|finish|return)s? (?:with)?(?:in|after) (?:under |less than )?)(?<![a-z\d.])(?P<word>(?!0(?!\.\d))\d+(?:\.\d+)?)(?= ?(?:[,;\n]|\.(?!\d)|$|and\b|at\b|for\b|when\b))(?!,\d)'
      zh: '(?:时间|时长|耗时|延[迟时]|超时|有效期|间隔)[^\d,。;、\n]{0,8}?(?<![a-z\d.])(?P<word>(?!0(?!\.\d))\d+(?:\.\d+)?)(?= ?(?:[。;\n]|,(?!\d)|$|[以之]?内|以下))'
    swappable: {en: '.', zh: '.'}
  message:
    en: "“{word}” has no unit: it could be milliseconds, seconds or minutes."
    zh: "“{word}”没有单位，可能是毫秒、秒或分钟。"
  fix:
    en: "Add the unit, as in “{word} seconds”."
    zh: "补上单位，例如“{word}秒”。"
  fails:
    - The session timeout shall be **30**.
    - 接口响应时间不超过 **２００**
  passes:
    - The timeout shall be 1,500 ms.
    - Response time is measured at p95
    - 响应时间的统计口径为 P95
