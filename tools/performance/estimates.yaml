of: {en: "{name} for “{subject}”", zh: "“{subject}”的{name}"}
plain: {en: "{name}", zh: "{name}"}
1/s: {en: "{number}/s", zh: "{number}/秒"}
s: {en: "{number} s", zh: "{number}秒"}

name.peak_rate: {en: Peak request rate, zh: 峰值请求速率}
name.rate: {en: Request rate, zh: 请求速率}
name.total: {en: Total, zh: 总量}
name.seconds: {en: Length of the period, zh: 周期时长}
name.peak_factor: {en: Peak over average, zh: 峰值倍数}
name.users: {en: Concurrent users, zh: 并发用户数}
name.think_time: {en: Think time, zh: 思考时间}
name.response_time: {en: Response time, zh: 响应时间}
name.in_progress: {en: Requests in progress, zh: 在途请求数}
name.service_time: {en: Mean time per request, zh: 平均耗时}
name.busy: {en: Busy workers, zh: 忙碌线程数}
name.most_busy: {en: Highest utilisation, zh: 利用率上限}
name.most_waiting: {en: Share of requests that may queue, zh: 允许排队的请求比例}
name.workers: {en: Workers, zh: 工作线程数}
name.workers_each: {en: Workers per instance, zh: 单实例线程数}
name.spares: {en: Spare instances, zh: 备用实例数}
name.instances: {en: Instances, zh: 所需实例数}
name.availability: {en: Availability, zh: 可用性}
name.window: {en: Measuring window, zh: 统计周期}
name.downtime: {en: Downtime budget, zh: 允许停机时长}
name.error_rate: {en: Error rate, zh: 错误率}
name.daily_failures: {en: Failures allowed in a day, zh: 每天允许的失败次数}
name.hourly_failures: {en: Failures allowed in an hour at peak, zh: 高峰期每小时允许的失败次数}
name.daily_bytes: {en: Data per day, zh: 日增数据量}
name.daily_records: {en: Records per day, zh: 日增记录数}
name.record_size: {en: Size of a record, zh: 单条大小}
name.retention: {en: Retention, zh: 保留时长}
name.storage: {en: Storage, zh: 存储量}
name.limit_time: {en: Time limit, zh: 时限}
name.pace: {en: Processing rate needed, zh: 所需处理速度}

formula.peak:
  en: "total ÷ period × peak over average = {total} ÷ {seconds} × {peak_factor} = {peak_rate}"
  zh: "总量 ÷ 周期 × 峰值倍数 = {total} ÷ {seconds} × {peak_factor} = {peak_rate}"
formula.interactive:
  en: "users ÷ (response time + think time) = {users} ÷ ({response_time} + {think_time}) = {peak_rate}"
  zh: "并发用户数 ÷（响应时间 + 思考时间）= {users} ÷（{response_time} + {think_time}）= {peak_rate}"
formula.closed:
  en: "Little's law: concurrent requests ÷ response time = {in_progress} ÷ {response_time} = {peak_rate}"
  zh: "利特尔法则：并发请求数 ÷ 响应时间 = {in_progress} ÷ {response_time} = {peak_rate}"
formula.little:
  en: "Little's law: rate × response time = {peak_rate} × {response_time} = {in_progress}"
  zh: "利特尔法则：请求速率 × 响应时间 = {peak_rate} × {response_time} = {in_progress}"
formula.instances:
  en: >-
    rate × mean time = {peak_rate} × {service_time} = {busy} busy workers, which takes {workers} (Erlang C) to stay
    within {most_busy} utilisation and {most_waiting} queueing; {workers} ÷ {workers_each} + {spares} spare → {instances}
  zh: "请求速率 × 平均耗时 = {peak_rate} × {service_time} = {busy}个忙碌线程；要让利用率不超过{most_busy}、排队比例不超过{most_waiting}，需要{workers}个线程（Erlang C）；{workers} ÷ {workers_each} + {spares}个备用 → {instances}"
formula.failures:
  en: "rate × period × error rate = {rate} × {seconds} × {error_rate} = {result}"
  zh: "请求速率 × 时长 × 错误率 = {rate} × {seconds} × {error_rate} = {result}"
formula.downtime:
  en: "(1 − availability) × window = (1 − {availability}) × {window} = {downtime}"
  zh: "（1 − 可用性）× 统计周期 =（1 − {availability}）× {window} = {downtime}"
formula.stored_bytes:
  en: "data per day × retention = {daily_bytes} × {retention} = {storage}"
  zh: "日增数据量 × 保留时长 = {daily_bytes} × {retention} = {storage}"
formula.stored_records:
  en: "records per day × size × retention = {daily_records} × {record_size} × {retention} = {storage}"
  zh: "日增记录数 × 单条大小 × 保留时长 = {daily_records} × {record_size} × {retention} = {storage}"
formula.stored_total:
  en: "records × size = {total} × {record_size} = {storage}"
  zh: "记录数 × 单条大小 = {total} × {record_size} = {storage}"
formula.pace:
  en: "total ÷ time limit = {total} ÷ {limit_time} = {pace}"
  zh: "总量 ÷ 时限 = {total} ÷ {limit_time} = {pace}"

# Said where the figure of that name is assumed, or as a note.
assumes.response_time: {en: "Nobody has confirmed the response time of {response_time}.", zh: "响应时间{response_time}尚未确认。"}
assumes.think_time:
  en: "Each of the {users} users pauses {think_time} between requests. A load tool that never pauses sends far more."
  zh: "按{users}个用户每人每隔{think_time}发一次请求计；若指压测工具里不停顿的并发，速率会高得多。"
assumes.peak_factor:
  en: "The peak is {peak_factor} times the average, as when 80% of the {total} come in 20% of the time."
  zh: "峰值按平均值的{peak_factor}倍计，相当于{total}的总量有 80% 集中在 20% 的时间里。"
assumes.workers_each:
  en: "One instance serves {workers_each} requests at once, and the database keeps up with {peak_rate}."
  zh: "按单个实例同时处理{workers_each}个请求、数据库跟得上{peak_rate}计。"
assumes.exponential:
  en: "Times are spread exponentially, so {response_time} at the percentile is a mean of {service_time}."
  zh: "耗时按指数分布计，分位耗时{response_time}折合平均{service_time}。"
assumes.as_mean: {en: "Requests take {response_time} on average.", zh: "平均耗时按{response_time}计。"}
assumes.limit_as_mean:
  en: "The limit of {response_time} stands in for the mean, so this errs high."
  zh: "以上限{response_time}代替平均耗时，结果偏保守。"
assumes.window: {en: "{availability} is measured over {window}, round the clock.", zh: "{availability}按{window}、全天计。"}
assumes.retention: {en: "The data is kept for {retention}.", zh: "数据按保留{retention}计。"}
assumes.record_size: {en: "One record takes {record_size}.", zh: "每条记录按{record_size}计。"}
