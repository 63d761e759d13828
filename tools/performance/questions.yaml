# `{about}` is the author's clause or figure that leaves it open, and `{words}` the figure or vague word.
# A wish has its own `why`, in messages.yaml. Each option's text is a figure alone, so it fits any clause.
latency:
  id: latency
  topic: {en: Response time, zh: 响应时间}
  weight: 7
  expects: quantity
  question:
    en: "For “{about}”, what is the longest acceptable wait?"
    zh: "“{about}”：最多允许等多久？"
  why:
    en: "With no limit on the wait, a system that crawls under {words} still passes."
    zh: "不限定等待时间，在{words}的负载下再慢也算达标。"
  options:
    - text: {en: 300 ms, zh: 300 毫秒}
    - {text: {en: 1 s, zh: 1 秒}, recommended: true}
    - text: {en: 3 s, zh: 3 秒}
  clause: {en: "Response time is at most {amount}", zh: "响应时间不超过{amount}"}
batch_time:
  id: latency
  topic: {en: Response time, zh: 响应时间}
  weight: 7
  expects: quantity
  question:
    en: "For “{about}”, how long may it take?"
    zh: "“{about}”：最多允许耗时多久？"
  why: {en: "", zh: ""}
  options:
    - text: {en: 5 s, zh: 5 秒}
    - {text: {en: 30 s, zh: 30 秒}, recommended: true}
    - text: {en: 5 min, zh: 5 分钟}
  clause: {en: "It takes at most {amount}", zh: "耗时不超过{amount}"}
percentile:
  id: percentile
  topic: {en: Percentile, zh: 统计口径}
  weight: 6
  question:
    en: "For “{about}”, what share of requests must be in time?"
    zh: "“{about}”：要求多大比例的请求达标？"
  why:
    en: "One test run can meet {words} on average and miss it on its slowest requests."
    zh: "同一轮测试，看平均值可能满足{words}，看最慢的那批请求却不满足。"
  options:
    - text: {en: 95% of requests (p95), zh: 95% 的请求达标（P95）}
      recommended: true
      clause: {en: Response time is measured at p95, zh: 响应时间的统计口径为 P95}
    - text: {en: 99% of requests (p99), zh: 99% 的请求达标（P99）}
      clause: {en: Response time is measured at p99, zh: 响应时间的统计口径为 P99}
    - text: {en: The average, zh: 平均值}
      clause: {en: Response time is measured as an average, zh: 响应时间的统计口径为平均值}
  clause: {en: "Response time is measured as: {answer}", zh: "响应时间的统计口径为：{answer}"}
concurrency:
  id: concurrency
  topic: {en: Peak load, zh: 峰值负载}
  weight: 7
  expects: quantity
  question:
    en: "For “{about}”, what is the peak load, in concurrent users or requests per second?"
    zh: "“{about}”：高峰期的负载是多少（并发用户数或 QPS）？"
  why:
    en: "One user alone may meet {words} where a thousand at once do not."
    zh: "一个人用时能满足{words}，上千人同时用就未必。"
  options:
    - text: {en: 100 concurrent users, zh: 100 个并发用户}
    - {text: {en: "1,000 concurrent users", zh: 1000 个并发用户}, recommended: true}
    - text: {en: "10,000 concurrent users", zh: 1 万个并发用户}
  clause: {en: "Peak load: {amount}", zh: "峰值负载：{amount}"}
volume:
  id: volume
  topic: {en: Data volume, zh: 数据量}
  weight: 7
  expects: quantity
  question:
    en: "For “{about}”, how much data is there at most?"
    zh: "“{about}”：数据量最大有多少？"
  why:
    en: "The time grows with the data, so {words} can be tested only at a stated size."
    zh: "耗时随数据量增长，不定数据量，{words}就无法验收。"
  options:
    - text: {en: "10,000 records", zh: 1 万条记录}
    - {text: {en: "100,000 records", zh: 10 万条记录}, recommended: true}
    - text: {en: 1 million records, zh: 100 万条记录}
  clause: {en: "Data volume: {amount}", zh: "数据量：{amount}"}
peak:
  id: peak
  topic: {en: Peak rate, zh: 峰值流量}
  weight: 7
  expects: quantity
  question:
    en: "“{about}” is an average. How many times higher is the peak?"
    zh: "“{about}”是平均量，峰值大约是平均值的几倍？"
  why:
    en: "Spread evenly, {words} peaks near 2x; within a working day near 4x; in a sale at 10x or more."
    zh: "{words}若分布平稳，峰值约为 2 倍；集中在白天约 4 倍；遇大促可达 10 倍以上。"
  options:
    - text: {en: 2x, zh: 2 倍}
    - {text: {en: 4x, zh: 4 倍}, recommended: true}
    - text: {en: 10x, zh: 10 倍}
  clause: {en: "The peak is {amount} the average", zh: "峰值为平均值的{amount}"}
availability:
  id: availability
  topic: {en: Availability, zh: 可用性}
  weight: 7
  expects: quantity
  question:
    en: "For “{about}”, what share of the time must it be up?"
    zh: "“{about}”：可用性要达到多少？"
  why: {en: "", zh: ""}
  options:
    - text: {en: 99.5%, zh: 99.5%}
    - {text: {en: 99.9%, zh: 99.9%}, recommended: true}
    - text: {en: 99.99%, zh: 99.99%}
  clause: {en: "Availability is at least {amount}", zh: "可用性不低于{amount}"}
window:
  id: window
  topic: {en: Measuring window, zh: 统计周期}
  weight: 6
  question:
    en: "Over what period is “{about}” measured?"
    zh: "“{about}”按什么周期统计？"
  why:
    en: "Measured by the year and not the month, {words} lets one outage last twelve times as long."
    zh: "同样是{words}，按年统计时单次故障可以是按月统计的 12 倍长。"
  options:
    - {text: {en: Each month, zh: 按月}, recommended: true, clause: {en: Availability is measured each month, zh: 可用性按月统计}}
    - {text: {en: Each quarter, zh: 按季度}, clause: {en: Availability is measured each quarter, zh: 可用性按季度统计}}
    - {text: {en: Each year, zh: 按年}, clause: {en: Availability is measured each year, zh: 可用性按年统计}}
  clause: {en: "Availability is measured over: {answer}", zh: "可用性按此周期统计：{answer}"}
error_rate:
  id: error_rate
  topic: {en: Error rate, zh: 错误率}
  weight: 8
  expects: quantity
  question:
    en: "For “{about}”, what share of requests may fail?"
    zh: "“{about}”：允许多大比例的请求失败？"
  why: {en: "", zh: ""}
  options:
    - text: {en: 1%, zh: 1%}
    - {text: {en: 0.1%, zh: 0.1%}, recommended: true}
    - text: {en: 0.01%, zh: 0.01%}
  clause: {en: "The error rate is at most {amount}", zh: "错误率不超过{amount}"}
