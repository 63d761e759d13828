# Words that stand where a number belongs.
# `Rule` in ../rule.py says what the fields do.

- id: load
  kind: no_measure
  severity: major
  title: {en: No peak load, zh: 没有峰值负载}
  question: load
  words:
    pattern:
      en: '\b(?:(?:high|heavy|massive)[- ](?:traffic|load|concurrency|throughput)|(?:many|lots of|a (?:large|high) number of) (?:concurrent|simultaneous) \w+|(?:(?<=be )|(?<=is ))(?:highly )?scalable)\b'
      zh: '高并发|大并发|大流量|高负载|高吞吐量?|大量(?:的?用户)?(?:并发|同时)'
    measured_by: [count, rate]
  message:
    en: "“{word}” gives no load to size for or to test at."
    zh: "“{word}”没有给出具体量级，无法估算容量，也无法压测。"
  fix:
    en: "Give the peak, such as “1,000 concurrent users” or “200 requests a second”."
    zh: "写明峰值，例如“1000 人同时在线”或“每秒 200 次请求”。"
  fails:
    - The site must cope with **heavy traffic**.
    - 系统需要支持**高并发**
  passes:
    - The site must cope with heavy traffic of 2,000 requests a second.
    - 系统需要支持高并发，峰值 5000 QPS

- id: file_size
  kind: vague_term
  severity: major
  title: {en: No file size, zh: 没有文件大小}
  question: file_size
  words:
    pattern:
      en: '\b(?:very )?(?:large|big|huge|oversized) (?:\w+ )??(?:files?|attachments?|images?|videos?|uploads?|documents?)\b'
      zh: '(?<![放最扩增加])(?:超大|较大的?|过大的?|大)(?:文件|附件|图片|视频)'
    measured_by: [bytes]
  message:
    en: "“{word}” gives no size, and megabytes and gigabytes need different designs."
    zh: "“{word}”没有说明多大，MB 级和 GB 级的做法完全不同。"
  fix:
    en: "Give the largest size, such as “up to 500 MB”."
    zh: "写明大小上限，例如“不超过 500 MB”。"
  fails:
    - Users can upload **large files**.
    - 支持上传**大文件**
  passes:
    - Users can upload large files of up to 5 GB.
    - 用户可以放大图片

- id: amount
  kind: vague_term
  severity: major
  title: {en: No volume, zh: 没有数据量}
  question: amount
  words:
    pattern:
      en: '\b(?:an? )?(?:very )?(?:large|huge|massive|high|vast|great) (?:numbers?|amounts?|volumes?|quantit(?:y|ies)) of\b|\b(?:a lot of|lots of|tons of|numerous|(?<!how )(?<!as )(?<!too )(?<!to-)many(?!-| years| months)|(?:very )?(?:large|huge)(?= data(?: ?sets?)?\b))\b'
      zh: '(?<![最加扩增])大量的?|海量的?|大批量|大规模|大数据量|很多|众多'
    needs:
      en: '\b(?:handl|support|accommodat|stor|process|import|export|upload|download|includ|load|display|show|list|send|manag|archiv|delet|migrat|sync|search|cop[ei]|scal)'
    measured_by: [count, bytes, rate]
  message:
    en: "“{word}” gives no figure: hundreds and millions need different designs."
    zh: "“{word}”没有给出量级，几百和几百万的做法完全不同。"
  fix:
    en: "Give the largest number that must work, such as “up to 100,000”."
    zh: "写明需要支持的最大数量，例如“最多 10 万条”。"
  fails:
    - The system shall import **a large number of** rows.
    - 支持导入**大量**订单
  passes:
    - Users can see how many seats are left.
    - 支持导入大量订单（最多 10 万条）

- id: attempts
  kind: vague_term
  severity: major
  title: {en: No number of times, zh: 没有次数}
  question: attempts
  words:
    pattern:
      en: '\b(?:too many|several|multiple|repeated|a few|a (?:certain )?number of)(?= (?:(?:failed|wrong|incorrect|unsuccessful|invalid) \w+|(?:\w+ )?(?:attempts|tries|retries|failures))\b)'
      zh: '多次(?=[^,。]{0,6}(?:失败|错误|输错))|(?<=错误|失败|输错)(?:多次|次数过多)|一定的?次数'
    cleared_by: {en: 'configur|threshold', zh: '可配置|阈值'}
    measured_by: [count]
  message: {en: "“{word}” does not say how many times.", zh: "“{word}”没有说明具体几次。"}
  fix: {en: "Give the count, such as “5 times in a row”.", zh: "写明次数，例如“连续 5 次”。"}
  fails:
    - Lock the account after **several** failed attempts.
    - 密码**多次**输错后锁定账号
  passes:
    - Lock the account after 5 failed attempts.
    - 优惠券可以多次使用

- id: threshold
  kind: vague_term
  severity: major
  title: {en: No threshold, zh: 没有阈值}
  question: threshold
  words:
    pattern:
      en: '\b(?:too (?:many|often|frequently)|a certain (?:number|amount)(?: of)?|(?:(?<=stock )|(?<=balance )|(?<=inventory ))(?:runs|is|gets) low|(?:high|large)[- ](?:value|amount)(?= (?:orders?|payments?|transactions?|transfers?|refunds?))|(?<!\w )(?:large|big|small|expensive)(?:r|g?er)?(?= (?:[a-z]+ )?[a-z]+s (?:need|require|(?:must|should) be (?:approved|signed|reviewed))))\b'
      zh: '(?<![通超经])过多|过于频繁|一定的?(?:数量|金额|比例|额度)|大额|金额(?:较大|过大)|(?:过|较|偏)[低高](?=时|的)'
    cleared_by: {en: 'configur|threshold|limit', zh: '可配置|阈值|设[置定]'}
    measured_by: [count, money, ratio]
  message:
    en: "“{word}” does not say where the line is, so the case cannot be set up in a test."
    zh: "“{word}”没有给出阈值，测试无法构造这种情形。"
  fix:
    en: "Give the figure at which it applies."
    zh: "写明达到多少时生效。"
  fails:
    - Flag **high-value** orders
    - "**Expensive** repairs require the owner's approval."
    - "**大额**订单需要主管审批"
  passes:
    - Flag high-value orders over $5,000.
    - 大额订单（超过 5 万元）需要主管审批

- id: few
  kind: vague_term
  severity: minor
  title: {en: A rough count of time or tries, zh: 时间或次数不确定}
  words:
    pattern:
      en: '\b(?:(?:several|a few|a couple of) (?:sec(?:ond)?|minute|hour|day|week|time)s|(?:with)?in (?:seconds|minutes))\b'
      zh: '(?:若干|[几数])(?:秒钟?|分钟|个?小时|天|次)(?=[之以]?[内后]|[,;]|$)(?<![前近最这那哪第天]..)'
    measured_by: [count, time]
  message: {en: "“{word}” is not a number.", zh: "“{word}”不是确定的数量。"}
  fix: {en: "Give the number or the share.", zh: "写明具体数量或比例。"}
  fails:
    - Retry a failed payment **a few times**.
    - 支付失败后自动重试**几次**
  passes:
    - Several people can edit the same document at once.
    - 用户可以查看最近几天的订单

- id: roughly
  kind: vague_term
  severity: minor
  title: {en: A target with no tolerance, zh: 目标没有允许偏差}
  words:
    pattern:
      en: '\b(?:(?<=within )|(?<=in )|(?<=after )|(?<=every )|(?<=be )|(?<=take ))(?:approximately|roughly|about|around)(?= \d[\d.]* ?(?:ms|s|sec|min|hour|day|%))'
      zh: '(?:(?<=在)|(?<=每)|(?<=为))(?:大约|大概|约)(?= ?\d[\d.]* ?(?:毫?秒|分钟|小时|天|%))|(?<=[秒钟时])左右(?!滑|切|两|侧|移|拖)'
  message:
    en: "“{word}” leaves open how far off the figure may be."
    zh: "“{word}”没有说明允许多大偏差。"
  fix: {en: "Make it a bound or a range.", zh: "改成上限、下限或区间。"}
  fails:
    - The export finishes in **about** 10 seconds.
    - 导出耗时控制在 10 秒**左右**
  passes:
    - Load about 40,000 contracts from the shared drive.
    - 用户可以左右滑动切换图片

- id: size_unit
  kind: no_unit
  severity: major
  title: {en: A size with no unit, zh: 大小没有单位}
  question: size_unit
  blames_words: false
  words:
    pattern:
      en: '\b(?:(?:file|upload|attachment|image) size|size limit|disk space|memory)\b[a-z <=]{1,28}?(?<![a-z\d.])(?P<word>(?!0(?!\.\d))\d+(?:\.\d+)?)(?= ?(?:[,;\n]|\.(?!\d)|$|and\b|per\b))(?!,\d)'
      zh: '(?:(?:文件|附件|图片|视频)大小|内存|存储空间)[^\d,。;、\n]{0,8}?(?<![a-z\d.])(?P<word>(?!0(?!\.\d))\d+(?:\.\d+)?)(?= ?(?:[。;\n]|,(?!\d)|$|[以之]?内|以下))'
    swappable: {en: '.', zh: '.'}
  message:
    en: "“{word}” has no unit: it could be KB, MB or GB."
    zh: "“{word}”没有单位，可能是 KB、MB 或 GB。"
  fix:
    en: "Add the unit, as in “{word} MB”."
    zh: "补上单位，例如“{word} MB”。"
  fails:
    - The file size must not exceed **10**.
    - 文件大小不超过 **10**
  passes:
    - The file size must not exceed 10 MB.
    - 文件大小不超过 10 MB
