id: uptime
name: {en: Availability, zh: 可用性}
applies:
  en: A service must be up for a share of the time, or around the clock.
  zh: 服务须在一定比例的时间内可用，或全天候可用。

questions:
  - id: down
    topic: {en: What counts as down, zh: 不可用的界定}
    weight: 8
    essential: false
    question:
      en: Does it count as down when it answers but is very slow, or when only one main function fails?
      zh: 能打开但很慢，或者只有某个主要功能出错，算不算不可用？
    why:
      en: A server that answers every health check can still be useless, and the two sides then quote different figures.
      zh: 健康检查全部正常，用户却可能根本用不了，双方算出的可用率就会对不上。
    answered:
      en: [measured by external probes each minute, a minute is down if over 5% of requests fail]
      zh: [按外部拨测每分钟一次统计, 错误率超过 5% 的分钟计为不可用]
    options:
      - text:
          en: it is down whenever a main function fails or times out, as probed from outside
          zh: 从外部拨测，任一主要功能失败或超时即算不可用
        recommended: true
        criterion:
          given: &down_given
            en: the servers are running, but one main function fails for ten minutes
            zh: 服务器运行正常，但某个主要功能连续 10 分钟出错
          when: &down_when {en: availability is worked out, zh: 统计可用率}
          then: {en: those ten minutes count as downtime, zh: 这 10 分钟计入不可用时长}
        driver:
          weight: 1
          text: {en: Outside probes of the main functions, zh: 主要功能的外部拨测}
      - text: {en: it is down only when it cannot be reached at all, zh: 只有完全无法访问才算不可用}
        criterion:
          given: *down_given
          when: *down_when
          then: {en: those ten minutes do not count as downtime, zh: 这 10 分钟不计入不可用时长}

  - id: maintenance
    topic: {en: Planned maintenance, zh: 计划内维护}
    weight: 8
    essential: false
    question:
      en: May it be taken down for planned maintenance and releases, and does that time count against the target?
      zh: 允许为计划内的维护和发版停机吗？这段时间算不算在指标里？
    why:
      en: With no maintenance window, every release and database change must be made while people are using it.
      zh: 没有维护窗口，每次发版和数据库变更都得在不停服的情况下完成。
    answered:
      en: [excluding announced maintenance, deployments cause no downtime]
      zh: [提前公告的维护不计入, 发版不得停机]
    options:
      - text:
          en: announced maintenance in an agreed window is allowed, and does not count
          zh: 允许在约定窗口内公告后停机维护，不计入指标
        recommended: true
        criterion:
          given: &maintenance_given {en: a release is due, zh: 有一个版本要发布}
          when: &maintenance_when {en: it is put live, zh: 执行发布}
          then:
            en: an announced stop within the window is left out of the downtime, and any overrun counts
            zh: 窗口内已公告的停机不计入不可用时长，超出窗口的部分计入
      - text:
          en: there is no maintenance window, and every stop counts
          zh: 不设维护窗口，任何停机都计入指标
        criterion:
          given: *maintenance_given
          when: *maintenance_when
          then: {en: people go on using the service throughout, zh: 发布期间用户可以照常使用}
        driver:
          weight: 3
          text: {en: Releases and data changes without a stop, zh: 不停机发布和数据变更}

drivers:
  - id: base
    weight: 1
    text: {en: Measuring availability, zh: 可用率的监测}
