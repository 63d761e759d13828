# What a figure can measure. Of the entries that fit its dimension and size, the one whose cue stands
# nearest in its clause wins, and on a tie the one listed first. An entry with no `kind` is not a target.
# Cues match folded text.
#
# operator     for a figure with no bound word. With `needs_bound` there must be one
# general      its cues are also said of other measures, so they yield to those
# nearest_only a cue names one figure: in "40 million records with 200 concurrent users", only the users
# least_alone  below this it is a business rule, unless another target stands beside it or its clause matches `alone_if`

# Lengths of time
- id: setting
  dimension: time
  cue: '\block|expir|\bvalid\b|time[sd]? ?-?out|\binactiv|\bidle|log(ged|s)? ?(out|off)|\bttl\b|debounce|cool-?down|\bcached? for|\bretr(y|ie)|锁定|冻结|过期|失效|有效|超时|无操作|未操作|不操作|间隔|倒计时|防抖|重复|重试|缓存(时间|时长)'
- id: think_time
  nearest_only: true
  least_alone: .inf
  dimension: time
  kind: other
  operator: "="
  cue: 'think time|思考时间'
  label: {en: think time, zh: 思考时间}
- id: recovery_time
  dimension: time
  kind: other
  operator: "<="
  cue: '\brto\b|\bmttr\b|recover(y|ed|s)?\b(?! point)|\brestored?\b|fail ?-?over|back (up|online)|(?<=(be|is|re) )back (with)?in\b|takes? over|running again|切换?到(灾备|备用)|恢复(?!点)|[单每]次(故障|中断)|(故障|主备|容灾)(自动)?(切换|转移)'
  most: 259200
  label: {en: recovery time, zh: 故障恢复时间}
- id: data_loss
  nearest_only: true
  dimension: time
  kind: other
  operator: "<="
  cue: '\brpo\b|recovery point|data loss|data\b.{0,12} lost|回档|\blose\b|恢复点|丢失'
  label: {en: data lost in a failure, zh: 故障时丢失的数据}
- id: time_between_failures
  dimension: time
  kind: other
  operator: ">="
  cue: '\bmt[bt]f\b|between failures|无故障|故障间隔|(连续|稳定)运行'
  label: {en: time between failures, zh: 无故障运行时间}
- id: maintenance
  dimension: time
  kind: other
  operator: "<="
  cue: '(?<!un)(planned|scheduled) (down ?time|outage)|maintenance|停机(维护|升级)|维护|(?<!非)计划内?停机'
  most: 604800
  label: {en: planned downtime, zh: 计划内停机时间}
- id: downtime
  dimension: time
  kind: other
  operator: "<="
  cue: 'down ?time|outage|unavailable|interruption|be down|停机|宕机|不可用|中断'
  most: 2592000
  label: {en: downtime, zh: 停机时间}
- id: retention
  least_alone: .inf
  alone_if: '\b(logs?|backups?|metrics|traces|telemetry|events|data)\b|日志|备份|指标|数据|流水'
  dimension: time
  kind: other
  operator: ">="
  least: 86400
  cue: 'retain|retention|\bke(ep|pt)\b|\bstored?\b|archiv|保留|保存|留存|存储|归档'
  label: {en: retention, zh: 保留时长}
- id: response_time
  general: true
  dimension: time
  kind: latency
  operator: "<="
  most: 86399
  cue: 'respon|latenc|\banswer|\breturn|\bload(s|ed|ing)?\b|\btak(e|es|ing)\b|complet|finish|\brender|display|\bappear|\bopen|\bprocess|generat|\bdeliver|\bsync|\b(ex|im)port|\b(up|down)load|\bdelay|\blag\b|\bstart|launch|\brt\b|\b(ttfb|lcp|fcp|inp)\b|\bt?p\d\d|percentile|响应|延[迟时]|时延|耗时|返回|加载|完成|打开|显示|渲染|处理|生成|同步|送达|到达|导[入出]|上传|下载|启动|首屏|传输|缓冲|出结果'
  label: {en: response time, zh: 响应时间}

# Shares
- id: utilisation
  needs_bound: true
  dimension: ratio
  kind: other
  operator: "<="
  cue: '\bcpu\b|memory|\bdisk|utili[sz]ation|内存|磁盘|(使用|利用|占用)率'
  label: {en: utilisation, zh: 资源使用率}
- id: hit_rate
  dimension: ratio
  kind: other
  operator: ">="
  cue: 'hit (rate|ratio)|命中率'
  label: {en: hit rate, zh: 命中率}
- id: success_rate
  dimension: ratio
  kind: error_rate
  operator: ">="
  least: 0.5
  cue: 'success rate|succeed|ed successfully|successfully \w+ed|delivery rate|成功率|[送到]达率'
  label: {en: success rate, zh: 成功率}
- id: error_rate
  dimension: ratio
  kind: error_rate
  operator: "<="
  most: 0.5
  cue: '\berrors?\b|\bfail|\bcrash|\b5xx|packet loss|timeout rate|(错误|失败|出错|异常|崩溃|丢包|超时|丢失|故障|误识|误报)率'
  label: {en: error rate, zh: 错误率}
- id: availability
  dimension: ratio
  kind: availability
  operator: ">="
  least: 0.5
  cue: 'availab|up ?-?time|\bsl[ao]\b|\b(be|is|stay) (up|online|operational)\b|nines|可用|在线率|正常运行|可靠性|个 ?[9九]'
  label: {en: availability, zh: 可用性}
- id: peak_factor
  dimension: factor
  kind: other
  operator: "="
  least: 1
  cue: '\bpeak|busiest|峰值|高峰'
  label: {en: peak over average, zh: 峰值与均值之比}

# Rates
- id: rate_limit
  dimension: rate
  kind: throughput
  operator: "<="
  cue: '\blimit|限制|限 ?\d|throttl|quota|\b(per|each|every|single) (user|client|ip|key|api key|account|tenant|phone|token|merchant|seller|partner)|限流|限频|频率|(每|单|同一)[个位名一]?(用户|人|ip|账[号户]|手机号|客户端|租户|令牌|商户|应用)'
  label: {en: rate limit, zh: 频率上限}
- id: throughput
  general: true
  dimension: rate
  kind: throughput
  operator: ">="
  cue: '[qtr]p[sm]|throughput|\bhandl|\bprocess|\bsustain|\bsupport|\bpeak|\bingest|\bserv(e|ing)|吞吐|处理|支[持撑]|承[载受]|峰值|日均|写入|新增'
  label: {en: throughput, zh: 吞吐量}
- id: frame_rate
  dimension: frequency
  kind: other
  operator: ">="
  cue: 'fps|frame|帧'
  label: {en: frame rate, zh: 帧率}

# Counts
- id: active_users
  dimension: count
  kind: volume
  operator: ">="
  least: 10
  cue: '\b[dm]aus?\b|(daily|monthly) active|[日月]活|日均活跃'
  label: {en: active users, zh: 活跃用户数}
- id: concurrency
  nearest_only: true
  least_alone: 20
  alone_if: 'concurren|simultaneous|并发'
  dimension: count
  kind: concurrency
  operator: ">="
  least: 2
  cue: 'concurren|simultaneous|at (the same|any one|any given) time|at once|in parallel|(?<=s )online\b(?! for)|\bonline (?=users|players)|\bload of|virtual users|并发|同时|在线(?![支预阅编客文报申办保])|长连接'
  label: {en: concurrent load, zh: 并发量}
- id: volume
  least_alone: 10000
  alone_if: '\b(support|handle)s? (at least )?[\d,]{3,} [a-z]|(?<!最多)支[持撑](至少)? ?\d{3,}'
  general: true
  dimension: count
  kind: volume
  operator: ">="
  least: 50
  cue: '\bsupport|\bhandl|\b(lines|events|transactions)\b|\bstor(e|ing)|\bhold|\bscale|capacity|\b(ex|im)port|\bprocess|\b(rows|records|documents|entries|items|skus)\b|支[持撑]|存储|容纳|承载|容量|数据量?|导[入出]|处理|记录|[万千\d] ?[行条]'
  label: {en: volume, zh: 数据量}

# Sizes
- id: memory
  needs_bound: true
  dimension: bytes
  kind: other
  operator: "<="
  cue: 'memory|\bram\b|\bheap|内存'
  label: {en: memory use, zh: 内存占用}
- id: record_size
  least_alone: .inf
  dimension: bytes
  kind: volume
  operator: "="
  cue: '\beach\b|\bper (record|row|event|message|order|entry|user)|averag|每[条笔行单张份人]|单[条笔]|平均'
  label: {en: size of one record, zh: 单条大小}
- id: size
  least_alone: 1.0e+11
  general: true
  dimension: bytes
  kind: volume
  operator: ">="
  least: 1000
  cue: '[kmgtp]i?b|byte|字节|兆|\d ?[kmgt]'
  label: {en: size, zh: 大小}
- id: growth
  dimension: data_rate
  kind: volume
  operator: ">="
  cue: '[kmgtp]i?b(?!ps|it)|byte|字节|兆|\d ?[kmgt]\b'
  label: {en: data volume, zh: 数据增量}
