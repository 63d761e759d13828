gap.latency:
  en: "{subject} must get {gap} faster: it takes {today} today, and the target is {target}."
  zh: "{subject}还要再快{gap}：目前是{today}，目标是{target}。"
gap.latency.fix:
  en: "Trace the slowest requests of {subject} to see where the time goes, and plan that work as part of this requirement."
  zh: "先对{subject}最慢的请求做链路分析，找出耗时所在，并把优化工作计入本需求。"
gap.load:
  en: "{subject} must grow from the {today} measured today to {target}."
  zh: "{subject}的{label}要从目前实测的{today}提升到{target}。"
gap.load.fix:
  en: "Push {subject} past {today} in a load test to find what gives way first, and plan that work as part of this requirement."
  zh: "把{subject}压到{today}以上，找出最先出现的瓶颈，并把扩容改造计入本需求。"
gap.other:
  en: "For {subject}, {label} must go from {today} today to {target}."
  zh: "{subject}的{label}要达到{target}，而目前是{today}。"
gap.other.fix:
  en: "Find what accounts for the {gap}, and plan that work as part of this requirement."
  zh: "查明这{gap}的差距来自哪里，并把改进工作计入本需求。"
gap.unsure:
  en: "{subject} may miss {target}: the only measurement, {today}, is at a higher percentile than the target's."
  zh: "{subject}未必能达到{target}：现有实测值{today}的分位比目标高，无法直接比较。"
gap.unsure.fix:
  en: "Store a baseline for {label} before you size the work."
  zh: "估算工作量之前，先补录{label}的基线。"
average:
  en: "“{words}” bounds only the average, which can be met while many users wait several times as long."
  zh: "“{words}”只约束平均值；平均值达标时，仍可能有不少用户要多等好几倍。"
average.fix: {en: "Add a limit at p95 or p99.", zh: "补充一个 P95 或 P99 上限。"}

impossible.availability:
  en: "“{words}” leaves no room for a single failure of hardware, network or a supplier, so it cannot be promised."
  zh: "“{words}”不容许硬件、网络或第三方出任何一次故障，无法承诺。"
impossible.availability.fix:
  en: "State a share and a window: 99.9% a month allows 43 minutes of downtime, and 99.99% about 4."
  zh: "改成比例加周期：每月 99.9% 允许停机 43 分钟，99.99% 约 4 分钟。"
impossible.latency:
  en: "“{words}” cannot be met: sending and processing a request always takes time."
  zh: "“{words}”无法实现：请求的传输和处理总要花时间。"
impossible.latency.fix:
  en: "State a time and a percentile, such as 100 ms at p95, which feels instant."
  zh: "改成具体时间加分位，例如 P95 不超过 100 毫秒，用户基本感觉不到等待。"
impossible.error_rate:
  en: "“{words}” allows no failure at all: one dropped connection breaks it, and no test can prove it."
  zh: "“{words}”不容许任何失败：一次网络中断就会违反，也没有测试能证明达标。"
impossible.error_rate.fix:
  en: "Allow a share, such as 0.01%, and say what happens to a failed request: retried, or reported."
  zh: "给出允许的比例，例如 0.01%，并写明失败后是重试还是上报。"
below_network:
  en: "“{words}” is less than most users' network takes for one round trip."
  zh: "“{words}”比多数用户一次网络往返的时间还短。"
below_network.fix:
  en: "Check the unit, or say that the time is measured on the server."
  zh: "请核对单位，或注明这是服务端耗时。"

clash.recovery:
  en: "One failure that takes the full “{other}” to recover from uses more downtime than “{one}” allows in a whole window."
  zh: "按“{other}”恢复，一次故障就会用完“{one}”在整个统计周期内允许的停机时长。"
clash.recovery.fix:
  en: "Shorten the recovery time to fit the downtime budget, lower the availability, or say that disasters are left out of it."
  zh: "把恢复时间缩短到允许停机时长以内，或降低可用性目标，或注明灾难恢复不计入。"
clash.downtime:
  en: "“{other}” allows more downtime than “{one}” does, so the same outage passes one and fails the other."
  zh: "“{other}”允许的停机时长比“{one}”多，同一次故障按前者达标、按后者不达标。"
clash.downtime.fix: {en: "Keep one of the two, or work one out from the other.", zh: "两个指标只留一个，或由其中一个换算出另一个。"}
clash.maintenance:
  en: "Maintenance of “{other}” alone is more downtime than “{one}” allows."
  zh: "仅“{other}”的维护停机，就已超出“{one}”允许的停机时长。"
clash.maintenance.fix:
  en: "Say that planned maintenance is excluded, do it without downtime, or lower the availability."
  zh: "注明计划内维护不计入可用性，或改为不停机维护，或降低可用性目标。"
clash.peak:
  en: "A peak of “{other}” is below the average rate of “{one}”: kept up all the time, it would not reach that total."
  zh: "峰值“{other}”比“{one}”折算的平均速率还低，一直跑满也完不成这个总量。"
clash.peak.fix: {en: "Raise the peak, or check the total and its unit.", zh: "提高峰值指标，或核对总量及其单位。"}
clash.percentiles:
  en: "The higher percentile has the shorter limit, “{other}”, so “{one}” adds nothing. The two are probably swapped."
  zh: "更高的分位反而要求更短（“{other}”），“{one}”因此形同虚设，两者很可能写反了。"
clash.percentiles.fix: {en: "Give the higher percentile the longer limit.", zh: "让更高的分位对应更长的时限。"}
clash.bounds:
  en: "No value satisfies both “{one}” and “{other}”."
  zh: "“{one}”与“{other}”不可能同时满足。"
clash.bounds.fix: {en: "Correct one of them, or say when each applies.", zh: "修正其中一个，或写明各自适用的条件。"}

risk.wide_latency:
  en: "Tuning seldom closes a gap this wide, and more instances only shorten queues, so {subject} may need a change of design."
  zh: "这么大的差距靠调参很难补上，加实例也只能减少排队，{subject}可能需要调整技术方案。"
risk.wide_latency.fix:
  en: "Try the likeliest change (an index, a cache, work done ahead of time) in a short spike before you promise a date."
  zh: "承诺排期之前，先用一次技术预研验证最有希望的方案（索引、缓存或预计算）。"
risk.wide_load:
  en: "At several times today's load, what the instances of {subject} share, such as the database, may give way however many are added."
  zh: "负载成倍增长后，{subject}依赖的数据库等共享资源可能先到瓶颈，加实例也无济于事。"
risk.wide_load.fix:
  en: "Load-test the shared parts first, and agree what is refused or queued beyond the limit."
  zh: "先单独压测共享资源，并约定超限后的限流、排队或降级策略。"
risk.unattended:
  en: "At {target}, one outage that waits for a person, or one less reliable dependency, is enough to miss the target."
  zh: "可用性要达到{target}，只要有一次故障靠人工处理，或有一个依赖的可用性更低，就会不达标。"
risk.unattended.fix:
  en: "Fail over automatically across zones, release without downtime, and check the SLA of every dependency."
  zh: "跨可用区部署并自动切换，发版不停机，并逐一核对依赖方的 SLA。"

driver.gap: {en: "Taking {subject} from {today} to {target}", zh: "把{subject}从{today}优化到{target}"}
driver.instances: {en: "Scaling out to about {size} instances", zh: "扩容到约{size}个实例"}
driver.load_test: {en: "A load test at {target}", zh: "按{target}压测"}
driver.storage: {en: "Partitioning and archiving about {size}", zh: "约{size}数据的分区与归档"}
driver.redundancy: {en: "Redundancy and failover for {target} availability", zh: "为{target}的可用性做冗余和故障切换"}

headline.latency.gap: {en: "{subject} takes {today} today, {gap} over the target", zh: "{subject}目前耗时{today}，超出目标{gap}"}
headline.latency.met: {en: "{subject} takes {today} today, within the target", zh: "{subject}目前耗时{today}，已在目标之内"}
headline.latency.unsure:
  en: "{subject} takes {today} today, and its {label} is yet to be measured"
  zh: "{subject}目前耗时{today}，{label}还有待实测"
headline.other.gap: {en: "for {subject}, {label} is {today} today, {gap} from the target", zh: "{subject}的{label}目前为{today}，距目标还差{gap}"}
headline.other.met: {en: "for {subject}, {label} is {today} today, which meets the target", zh: "{subject}的{label}目前为{today}，已达到目标"}
headline.instances: {en: "on the stated assumptions the load needs about {value} instances", zh: "按所列假设估算，约需{value}个实例"}
headline.peak_rate: {en: "the peak comes to about {value}", zh: "峰值约为{value}"}
headline.pace: {en: "finishing in time takes about {value}", zh: "要按时完成，处理速度需达到约{value}"}
headline.storage: {en: "the data comes to about {value}", zh: "数据量约为{value}"}
headline.downtime: {en: "the target allows {value} of downtime in {window}", zh: "按此目标，{window}内最多可停机{value}"}
headline.joint: {en: "; ", zh: "；"}
headline: {en: "{parts}.", zh: "{parts}。"}
