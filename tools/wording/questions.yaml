# What to ask about each class of word. Besides the slots of any question:
#   {word}    the word itself        {phrase}  the sentence or clause that it stands in
# A question is `essential` if its answer is a value that the code must hold, or decides the design.
# Options are in lower case, to fit inside a sentence.
# `swap` takes the word's place where that is grammatical. Elsewhere `clause` defines the word on a line of
# its own, which must start with the word in quotation marks so that the next analysis sees it as defined.

deadline:
  swap: {en: "within {amount}", zh: "在{amount}内"}
  topic: {en: Deadline, zh: 完成时限}
  weight: 8
  essential: true
  expects: quantity
  question:
    en: "In “{phrase}”, what is the longest delay that counts as “{word}”?"
    zh: "“{phrase}”中的“{word}”最迟是多久之内？"
  why:
    en: "Seconds need it done on the spot; minutes allow a queue; hours allow a scheduled job."
    zh: "秒级要同步处理，分钟级可以走队列，小时级用定时任务即可。"
  options:
    - text: {en: within 5 seconds, zh: 5 秒内}
    - text: {en: within 1 minute, zh: 1 分钟内}
    - text: {en: within 24 hours, zh: 24 小时内}
    # No one figure suits both a payment's notice and a letter.
    - text: {en: within a limit that an administrator sets, zh: 在管理员配置的时限内}
      recommended: true
      clause: {en: "“{word}” means: {answer}", zh: "“{word}”指：{answer}"}
      criterion:
        given: {en: "a limit has been set for “{word}”", zh: "已配置“{word}”的时限"}
        when: {en: "“{phrase}” is timed", zh: "对“{phrase}”计时"}
        then: {en: it takes no longer than that limit, zh: 用时不超过该时限}
  clause: {en: "“{word}” means within {amount}", zh: "“{word}”指{amount}内"}
  criterion: &timed
    given: {en: "the limit for “{word}” is {amount}", zh: "“{word}”以{amount}为界"}
    when: {en: "“{phrase}” is timed", zh: "对“{phrase}”计时"}
    then: {en: "it takes no more than {amount}", zh: "用时不超过{amount}"}

speed:
  swap: {en: "within {amount}", zh: "在{amount}内"}
  topic: {en: Response time, zh: 响应时间}
  weight: 8
  essential: false
  expects: quantity
  question:
    en: "In “{phrase}”, what waiting time is the limit for “{word}”?"
    zh: "“{phrase}”中的“{word}”以多长的等待时间为界？"
  why:
    en: "The figure decides whether today's design will do, or caching or background work is needed."
    zh: "这个数字决定了沿用现有方案，还是需要缓存或改为后台处理。"
  options:
    - text: {en: 500 ms, zh: 500 毫秒}
    - {text: {en: 2 seconds, zh: 2 秒}, recommended: true}
    - text: {en: 10 seconds, zh: 10 秒}
  clause: {en: "“{word}”: the wait must be at most {amount}", zh: "“{word}”的衡量标准：等待时间不超过{amount}"}
  criterion: *timed

freshness:
  topic: {en: Data freshness, zh: 数据延迟}
  weight: 7
  essential: true
  expects: quantity
  question:
    en: "In “{phrase}”, how much delay does “{word}” allow?"
    zh: "“{phrase}”中的“{word}”最多允许延迟多久？"
  why:
    en: "About a second needs a push channel; anything longer can be done by polling."
    zh: "秒级延迟需要长连接推送，更宽松的用轮询即可。"
  options:
    - text: {en: 1 second, zh: 1 秒}
      driver: {text: {en: "A push channel for “{word}” updates", zh: "“{word}”需要推送通道"}, weight: 2}
    - {text: {en: 5 seconds, zh: 5 秒}, recommended: true}
    - text: {en: 1 minute, zh: 1 分钟}
  clause: {en: "“{word}” means at most {amount} behind", zh: "“{word}”指延迟不超过{amount}"}
  criterion:
    given: {en: "the data of “{phrase}”", zh: "“{phrase}”涉及的数据"}
    when: {en: the data changes at its source, zh: 源数据发生变化}
    then: {en: "the change shows within {amount}", zh: "{amount}内可以看到变化"}

frequency:
  swap: {en: "every {amount}", zh: "每{amount}"}
  topic: {en: Interval, zh: 执行周期}
  weight: 7
  essential: true
  question:
    en: "In “{phrase}”, how often is “{word}”?"
    zh: "“{phrase}”中的“{word}”是多久一次？"
  why:
    en: "The interval sets how much can be missed between two runs, and how much each run has to do."
    zh: "周期决定了两次之间最多遗漏多少，以及每次的处理量。"
  options:
    - text: {en: every 60 minutes, zh: 每 60 分钟}
    - text: {en: every 24 hours, zh: 每 24 小时}
    - text: {en: every 7 days, zh: 每 7 天}
    - {text: {en: at an interval that an administrator sets, zh: 按管理员配置的周期}, recommended: true}
  clause: {en: "“{word}” means: {answer}", zh: "“{word}”指：{answer}"}

idle_time:
  id: duration
  swap: {en: "{amount}", zh: "{amount}"}
  topic: {en: Length of time, zh: 具体时长}
  weight: 8
  essential: true
  expects: quantity
  question: {en: "In “{phrase}”, how long is “{word}”?", zh: "“{phrase}”中的“{word}”是多久？"}
  why: {en: "The timer cannot be set or tested without it.", zh: "没有这个数字，计时规则无法实现，也无法测试。"}
  options:
    - text: {en: 5 minutes, zh: 5 分钟}
    - {text: {en: 30 minutes, zh: 30 分钟}, recommended: true}
    - text: {en: 8 hours, zh: 8 小时}
  clause: {en: "“{word}” means {amount}", zh: "“{word}”指{amount}"}
  criterion: &line
    given: {en: "one case just short of {amount} and one just past it", zh: "两种情况：略低于{amount}、略高于{amount}"}
    when: {en: "“{phrase}” is applied to each", zh: "分别按“{phrase}”判断"}
    then: {en: "the outcome changes at {amount}, and not before", zh: "结果以{amount}为界发生变化"}

duration:
  topic: {en: Length of time, zh: 具体时长}
  weight: 8
  essential: true
  question: {en: "In “{phrase}”, how long is “{word}”?", zh: "“{phrase}”中的“{word}”是多久？"}
  why: {en: "The timer cannot be set or tested without it.", zh: "没有这个数字，计时规则无法实现，也无法测试。"}
  options:
    - {text: {en: a length of time that an administrator sets, zh: 由管理员配置的时长}, recommended: true}
    - text: {en: 30 minutes, zh: 30 分钟}
    - text: {en: 24 hours, zh: 24 小时}
    - text: {en: 30 days, zh: 30 天}
  clause: {en: "“{word}” means: {answer}", zh: "“{word}”指：{answer}"}

timeout:
  swap: {en: "{amount}", zh: "{amount}"}
  topic: {en: Timeout, zh: 超时时间}
  weight: 8
  essential: true
  expects: quantity
  question:
    en: "In “{phrase}”, how long a wait is “{word}”?"
    zh: "“{phrase}”中的“{word}”是等多久？"
  why: {en: "Too short cuts off slow requests that would succeed.", zh: "定得太短，会把本来能成功的慢请求也掐断。"}
  options:
    - {text: {en: 10 seconds, zh: 10 秒}, recommended: true}
    - text: {en: 30 seconds, zh: 30 秒}
    - text: {en: 60 seconds, zh: 60 秒}
  clause: {en: "“{word}” means {amount}", zh: "“{word}”指{amount}"}
  criterion: *line

retention:
  swap: {en: "{amount}", zh: "{amount}"}
  topic: {en: Retention period, zh: 保留期限}
  weight: 8
  essential: true
  expects: quantity
  question: {en: "In “{phrase}”, how long is “{word}”?", zh: "“{phrase}”中的“{word}”是多久？"}
  why: {en: "It sets the storage needed, and when clean-up must run.", zh: "它决定了存储量和清理的时机。"}
  options:
    - text: {en: 30 days, zh: 30 天}
    - {text: {en: 180 days, zh: 180 天}, recommended: true}
    - text: {en: 3 years, zh: 3 年}
  clause: {en: "“{word}” means {amount}", zh: "“{word}”指{amount}"}
  criterion:
    given: {en: "a record that is almost {amount} old", zh: "有一条即将满{amount}的记录"}
    when: {en: it is looked up, zh: 查询该记录}
    then: {en: it is still there in full, zh: 记录仍然完整}

threshold:
  topic: {en: Threshold, zh: 触发阈值}
  weight: 8
  essential: true
  question: {en: "In “{phrase}”, what figure counts as “{word}”?", zh: "“{phrase}”中，达到多少算“{word}”？"}
  why: {en: "The rule cannot be coded or tested without it.", zh: "没有阈值，这条规则无法实现，也无法测试。"}
  options:
    - text: {en: a figure that an administrator sets, zh: 由管理员统一配置}
      recommended: true
      driver: {text: {en: "A setting for “{word}”", zh: "“{word}”的阈值可配置"}, weight: 0.5}
    - text: {en: a figure that is set for each item or account, zh: 按对象或账户分别配置}
      driver: {text: {en: "A setting per item for “{word}”", zh: "“{word}”的阈值分别配置"}, weight: 1}
  clause: {en: "“{word}” means: {answer}", zh: "“{word}”的阈值：{answer}"}

attempts:
  topic: {en: Number of times, zh: 次数阈值}
  weight: 8
  essential: true
  expects: quantity
  question: {en: "In “{phrase}”, how many times is “{word}”?", zh: "“{phrase}”中的“{word}”是几次？"}
  why: {en: "Too few stops honest users; too many stops nobody.", zh: "次数太少会误伤正常用户，太多则起不到作用。"}
  options:
    - text: {en: 3 times, zh: 3 次}
    - {text: {en: 5 times, zh: 5 次}, recommended: true}
    - text: {en: 10 times, zh: 10 次}
  clause: {en: "“{word}” means {amount}", zh: "“{word}”指{amount}"}
  criterion: *line

amount:
  topic: {en: Data volume, zh: 数据量}
  weight: 8
  essential: false
  expects: quantity
  question:
    en: "In “{phrase}”, up to how many does “{word}” have to cover?"
    zh: "“{phrase}”中的“{word}”最多是多少？"
  why:
    en: "It is the size that storage, lists and tests have to be made for."
    zh: "存储、列表和测试都要按这个规模准备。"
  options:
    - text: {en: "up to 1,000", zh: 最多 1000}
    - {text: {en: "up to 100,000", zh: 最多 10 万}, recommended: true}
    - text: {en: up to 10 million, zh: 最多 1000 万}
      driver: {text: {en: "Volume in the millions", zh: 千万级数据量}, weight: 3}
  clause: {en: "“{word}” means up to {amount}", zh: "“{word}”指最多{amount}"}
  criterion: &at_scale
    given: {en: "a volume of {amount}", zh: "规模达到{amount}"}
    when: {en: "“{phrase}” is tried at that size", zh: "按这个规模验证“{phrase}”"}
    then: {en: "it completes, with nothing lost or cut short", zh: 处理完整，没有丢失或中断}

file_size:
  topic: {en: File size limit, zh: 文件大小上限}
  weight: 8
  essential: true
  expects: quantity
  question:
    en: "In “{phrase}”, up to what size does “{word}” go?"
    zh: "“{phrase}”中的“{word}”最大是多大？"
  why:
    en: "Beyond about 100 MB a transfer has to go in parts and be able to resume."
    zh: "超过百兆就需要分片和断点续传。"
  options:
    - text: {en: 20 MB, zh: 20 MB}
    - {text: {en: 100 MB, zh: 100 MB}, recommended: true}
    - text: {en: 5 GB, zh: 5 GB}
      driver: {text: {en: Transfer in parts that can resume, zh: 分片与断点续传}, weight: 3}
  clause: {en: "“{word}” means up to {amount}", zh: "“{word}”指最大{amount}"}
  criterion: *at_scale

load:
  topic: {en: Peak load, zh: 峰值负载}
  weight: 8
  essential: false
  expects: quantity
  question:
    en: "In “{phrase}”, what peak does “{word}” stand for?"
    zh: "“{phrase}”中的“{word}”峰值是多少？"
  why: {en: "It sets the number of servers and the load test.", zh: "它决定了机器数量和压测目标。"}
  options:
    - text: {en: 100 concurrent users, zh: 100 人同时在线}
    - {text: {en: "1,000 concurrent users", zh: 1000 人同时在线}, recommended: true}
    - text: {en: "10,000 concurrent users", zh: 1 万人同时在线}
  clause: {en: "“{word}” means: {answer}", zh: "“{word}”指：{answer}"}
  criterion:
    given: {en: "a load test at this level: {answer}", zh: "按“{answer}”施加压力"}
    when: {en: the load is held, zh: 持续运行}
    then: {en: "no request is refused or times out", zh: 没有请求被拒绝或超时}

dependability:
  topic: {en: Availability, zh: 可用性}
  weight: 8
  essential: false
  expects: quantity
  question:
    en: "In “{phrase}”, what availability does “{word}” stand for?"
    zh: "“{phrase}”中的“{word}”指多高的可用率？"
  why:
    en: "Each further nine calls for more redundancy and faster recovery."
    zh: "每多一个 9，都需要更多冗余和更快的故障恢复。"
  options:
    - text: {en: 99.5% a month, zh: 每月 99.5%}
    - {text: {en: 99.9% a month, zh: 每月 99.9%}, recommended: true}
    - text: {en: 99.99% a month, zh: 每月 99.99%}
  clause: {en: "“{word}” means this availability: {answer}", zh: "“{word}”的可用率目标：{answer}"}
  criterion:
    given: {en: a month of monitoring data, zh: 已有一个月的监控数据}
    when: {en: availability is worked out, zh: 统计可用率}
    then: {en: "it is at least {amount}", zh: "不低于{amount}"}

ease:
  topic: {en: Usability test, zh: 易用性的验收标准}
  weight: 6
  essential: false
  question:
    en: "In “{phrase}”, how is “{word}” to be tested?"
    zh: "“{phrase}”中的“{word}”怎样才算做到？"
  why:
    en: "Without an agreed check, acceptance comes down to the taste of whoever is in the room."
    zh: "没有约定的标准，验收时只能凭个人感觉。"
  options:
    - text: {en: 90% of new users finish the main task without help, zh: 90% 的新用户无需帮助即可完成主要任务}
      recommended: true
    - text: {en: the main task takes at most 3 steps, zh: 主要任务不超过 3 步}
    - text: {en: users rate it at least 4 out of 5, zh: 用户满意度不低于 4 分（满分 5 分）}
  criterion:
    given: {en: people from the intended audience who have not used it before, zh: 没有用过该功能的目标用户}
    when: {en: they try the main task, zh: 尝试完成主要任务}
    then: {en: "{answer}", zh: "{answer}"}

looks:
  topic: {en: Design reference, zh: 设计依据}
  weight: 6
  essential: false
  question:
    en: "In “{phrase}”, what is “{word}” to be checked against?"
    zh: "“{phrase}”中的“{word}”以什么为验收依据？"
  why:
    en: "A mock-up has to be drawn before work starts; an existing style guide does not."
    zh: "按设计稿验收就要先排设计，沿用现有规范则可以直接开发。"
  options:
    - {text: {en: an approved mock-up, zh: 评审通过的设计稿}, recommended: true}
    - text: {en: the existing style guide, zh: 现有的设计规范}
  criterion:
    given: {en: the finished screens, zh: 页面已开发完成}
    when: {en: "they are reviewed for “{word}”", zh: "按“{word}”的要求走查"}
    then: {en: "they match {answer}", zh: "与{answer}一致"}

occasion:
  topic: {en: When it applies, zh: 触发条件}
  weight: 7
  essential: true
  question: {en: "In “{phrase}”, when exactly is “{word}”?", zh: "“{phrase}”中的“{word}”具体指什么情况？"}
  why:
    en: "A rule has to be built and tested; a manual choice needs a control on the screen."
    zh: "按规则触发需要实现并测试规则，人工决定则需要操作入口。"
  options:
    - {text: {en: when a person chooses to do it, zh: 由人工判断后手动触发}, recommended: true}
    - text: {en: every time, zh: 每次都执行}
    - text: {en: when a rule set by an administrator is met, zh: 满足管理员配置的规则时}
      driver: {text: {en: "Rules that decide “{word}”", zh: "“{word}”需要可配置的规则"}, weight: 2}
  clause: &means {en: "“{word}” means: {answer}", zh: "“{word}”指：{answer}"}

commitment:
  topic: {en: Required or optional, zh: 是否必须}
  weight: 6
  essential: false
  question:
    en: "“{phrase}” says “{word}”. Is it required for release?"
    zh: "“{phrase}”用了“{word}”，它是上线的必要条件吗？"
  why:
    en: "What is required is estimated and tested; what is optional is the first thing cut."
    zh: "必须做到的要计入工作量并验收，可选的在排期紧张时会先被砍掉。"
  options:
    - {text: {en: "required, and the release waits for it", zh: 必须做到，否则不能上线}, recommended: true}
    - text: {en: "optional: release does not wait for it", zh: 可选，不影响上线}
  clause: *means

rest_of_list:
  topic: {en: Full list, zh: 完整范围}
  weight: 7
  essential: false
  question: {en: "In “{phrase}”, what else does “{word}” cover?", zh: "“{phrase}”中的“{word}”还包括哪些？"}
  why: {en: "Each further item is more to build and test.", zh: "每多一项，都要多一份开发和测试。"}
  options:
    - {text: {en: nothing beyond those listed, zh: 没有其他，仅限已列出的}, recommended: true}
    - text: {en: "those listed, and an administrator can add more", zh: 先做已列出的，管理员可以自行增加}
      driver: {text: {en: A list that administrators can extend, zh: 列表可由管理员扩展}, weight: 2}
  clause: {en: "“{word}” covers: {answer}", zh: "“{word}”的范围：{answer}"}

members:
  topic: {en: Which ones, zh: 支持范围}
  weight: 7
  essential: true
  question: {en: "Which ones does “{word}” cover?", zh: "“{word}”具体包括哪些？"}
  why: {en: "Each one is built and tested separately.", zh: "每一种都要单独适配和测试。"}
  options:
    - {text: {en: the 2 that today's users use most, zh: 现有用户使用最多的 2 种}, recommended: true}
    - text: {en: every one that 5% or more of users use, zh: 用户占比达到 5% 的每一种}
  clause: {en: "“{word}” covers: {answer}", zh: "“{word}”的范围：{answer}"}
  criterion: &each
    given: {en: "each of these in turn: {answer}", zh: "逐一使用：{answer}"}
    when: {en: "“{phrase}” is tried", zh: "验证“{phrase}”"}
    then: {en: it works with every one of them, zh: 每一种都可以正常使用}

browsers:
  topic: {en: Supported platforms, zh: 支持的平台}
  weight: 7
  essential: false
  question: {en: "Which browsers does “{word}” cover?", zh: "“{word}”具体包括哪些？"}
  why: {en: "Each browser and version is another round of testing.", zh: "每多一种浏览器或版本，就多一轮测试。"}
  options:
    - text: {en: "the current Chrome, Edge, Firefox and Safari", zh: Chrome、Edge、Firefox、Safari 的最新版本}
      recommended: true
    - text: {en: the current Chrome and Edge only, zh: 仅 Chrome 和 Edge 的最新版本}
    - text: {en: "the current desktop browsers, and Safari and Chrome on phones", zh: 桌面浏览器最新版本，加上手机浏览器和微信内置浏览器}
  criterion: *each

placeholder:
  swap: {en: "{answer}", zh: "{answer}"}
  topic: {en: Undecided part, zh: 待定内容}
  weight: 9
  essential: true
  question: {en: "In “{phrase}”, what goes in place of “{word}”?", zh: "“{phrase}”中的“{word}”应该填什么？"}
  why: {en: "That part cannot be built or tested until it is filled in.", zh: "定下来之前，这部分无法开发和测试。"}
  options:
    - text: {en: a setting whose value is agreed before release, zh: 做成配置项，上线前确定取值}
      recommended: true
    - text: {en: leave that part out of this requirement, zh: 这部分不纳入本条需求}
  clause: {en: "“{word}” stands for: {answer}", zh: "“{word}”的处理：{answer}"}

time_unit: &time_unit
  swap: {en: "{answer}", zh: "{answer}"}
  topic: {en: Unit of time, zh: 时间单位}
  weight: 9
  essential: true
  expects: quantity
  question: {en: "In “{phrase}”, what is the unit of “{word}”?", zh: "“{phrase}”中“{word}”的单位是什么？"}
  why: &orders_apart {en: "The readings are orders of magnitude apart.", zh: "不同的理解相差几个数量级。"}
  options:
    - text: {en: "{word} ms", zh: "{word}毫秒"}
    - {text: {en: "{word} seconds", zh: "{word}秒"}, recommended: true}
    - text: {en: "{word} minutes", zh: "{word}分钟"}
    - text: {en: "{word} days", zh: "{word}天"}

# From 100 up, a bare time is most often in milliseconds.
short_time_unit:
  <<: *time_unit
  options:
    - {text: {en: "{word} ms", zh: "{word}毫秒"}, recommended: true}
    - text: {en: "{word} seconds", zh: "{word}秒"}
    - text: {en: "{word} minutes", zh: "{word}分钟"}

size_unit:
  swap: {en: "{answer}", zh: "{answer}"}
  topic: {en: Unit of size, zh: 大小单位}
  weight: 9
  essential: true
  expects: quantity
  question: {en: "In “{phrase}”, what is the unit of “{word}”?", zh: "“{phrase}”中“{word}”的单位是什么？"}
  why: *orders_apart
  options:
    - text: {en: "{word} KB", zh: "{word} KB"}
    - {text: {en: "{word} MB", zh: "{word} MB"}, recommended: true}
    - text: {en: "{word} GB", zh: "{word} GB"}
