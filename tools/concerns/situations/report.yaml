id: report
name: {en: Report or dashboard, zh: 报表与看板}
applies: {en: "A report, dashboard, chart or statistic sums up data.", zh: 用报表、看板、图表或统计数字汇总数据。}

questions:
  - id: measures
    topic: {en: Figures in the report, zh: 指标及统计口径}
    weight: 8
    essential: true
    question: {en: "Which figures does it show, and who defines them?", zh: 要看哪些指标？统计口径由谁定？}
    why:
      en: A fixed set is a few queries; letting people build their own is a reporting product.
      zh: 固定指标只是几条查询；让用户自己搭报表，就是在做一个 BI 产品。
    answered:
      en: [shows count and average handling time by team, churn means no order in 90 days]
      zh: [按月统计订单数和销售额, 完成率等于已完成数除以总数]
    options:
      - text:
          en: a fixed set of totals by period, each with a written definition
          zh: 固定的几项按时间汇总的指标，每项写明口径
        recommended: true
        criterion:
          given: &measures_given {en: a set of records has known totals, zh: 有一组合计数已知的记录}
          when: &measures_when {en: the report is opened, zh: 打开报表}
          then:
            en: each figure equals the value worked out by hand from its written definition
            zh: 每项指标都与按书面口径手工算出的值一致
      - text: {en: "a fixed set of totals, with drill-down to the records", zh: 固定口径的指标，并可下钻到明细}
        criterion:
          given: *measures_given
          when: *measures_when
          then:
            en: each total opens a list of records that add up to it
            zh: 每项指标都能下钻到明细，且明细合计与之相等
        driver:
          weight: 2
          text: {en: Drill-down to records, zh: 下钻到明细}
      - text: {en: users define their own figures and groupings, zh: 由用户自定义指标和维度}
        criterion:
          given: *measures_given
          when: *measures_when
          then:
            en: a figure and grouping that the user defines gives the right totals
            zh: 用户自定义的指标和维度能得出正确的合计
        driver:
          weight: 8
          text: {en: Report builder, zh: 自定义报表}
    if_assumed:
      category: ambiguity
      likelihood: high
      impact: medium
      description:
        en: Without agreed definitions, the figures will differ from the ones people work out themselves, and the report will not be trusted.
        zh: 口径没对齐，报表数字就会和业务方自己算的不一样，最后没人敢用。
      mitigation:
        en: Get a sample of the report as it is made today, with each figure's formula.
        zh: 要一份现在手工做的报表，逐项确认计算公式。

  - id: freshness
    topic: {en: Freshness of the figures, zh: 数据时效}
    weight: 6
    essential: false
    group: freshness
    question: {en: "How fresh must the figures be?", zh: 数据要多及时？}
    why:
      en: Yesterday's figures can be prepared overnight; live ones load the production database or need a pipeline.
      zh: T+1 可以夜间预先算好；实时统计要么压在业务库上，要么得另建数据链路。
    answered:
      en: [updated every night, figures are live]
      zh: [数据次日更新, 每 5 分钟刷新一次]
    options:
      - text: {en: complete up to the previous day, zh: 统计到前一天（T+1）}
        recommended: true
        criterion:
          given: &freshness_given {en: a record has just been added, zh: 刚刚新增了一条记录}
          when: &freshness_when {en: the report is opened, zh: 打开报表}
          then:
            en: it is counted from the next day, and the report says which day it runs to
            zh: 该记录次日起计入，报表注明数据截止日期
      - text: {en: refreshed every hour, zh: 每小时刷新}
        criterion:
          given: *freshness_given
          when: *freshness_when
          then:
            en: it is counted within an hour, and the report says when it was refreshed
            zh: 该记录一小时内计入，报表注明刷新时间
      - text: {en: worked out each time the report is opened, zh: 每次打开时重新统计}
        criterion:
          given: *freshness_given
          when: *freshness_when
          then: {en: it is already counted, zh: 该记录已经计入}
        driver:
          weight: 3
          text: {en: Live aggregation, zh: 实时汇总}

  - id: counting
    topic: {en: What the figures count, zh: 哪些情况计入统计}
    weight: 7
    essential: false
    question:
      en: Do cancelled, reversed or unfinished cases count in the figures?
      zh: 已取消、已冲销或尚未完成的，算不算在统计里？
    why:
      en: This is why two reports on the same thing disagree, after which neither is trusted.
      zh: 同一件事两张报表对不上，多半就是因为这个，之后哪张都没人信了。
    answered:
      en: [cancelled orders are excluded, net of refunds]
      zh: [不含已取消和已退款的, 只统计已办结的]
    options:
      - text: {en: "only completed cases, with the others shown separately", zh: 已完成的业务，其余单独列示}
        recommended: true
        criterion:
          given: &counting_given
            en: there are 8 completed cases, 1 cancelled and 1 unfinished
            zh: 有 8 笔已完成、1 笔已取消、1 笔未完成
          when: &counting_when {en: the figures are worked out, zh: 进行统计}
          then: {en: "the count is 8, and the other two are shown apart", zh: 计数为 8，另外两笔单独列示}
      - text: {en: everything that has not been cancelled or reversed, zh: 除已取消、已冲销以外的全部业务}
        criterion:
          given: *counting_given
          when: *counting_when
          then: {en: the count is 9, zh: 计数为 9}
      - text: {en: "every case, whatever became of it", zh: 全部业务，不论结果如何}
        criterion:
          given: *counting_given
          when: *counting_when
          then: {en: the count is 10, zh: 计数为 10}

  - id: restated
    topic: {en: Past figures after a correction, zh: 历史数据是否随更正变化}
    weight: 5
    essential: false
    group: recalculation
    question:
      en: If a record is corrected later, do the figures for past periods change?
      zh: 记录事后被更正了，以前各期的数字要不要跟着变？
    why:
      en: If they change, last month's report no longer matches the copy that was sent out; if not, it no longer matches the records.
      zh: 跟着变，就和已经报出去的那份对不上；不变，又和明细对不上。
    answered:
      en: [closed months are frozen, history is recalculated]
      zh: [月结后数据不再变动, 历史数据随明细重算]
    options:
      - text:
          en: the figures for its period change, and the report shows when they were worked out
          zh: 所在期间的数字随之更新，报表注明计算时间
        recommended: true
        criterion:
          given: &restated_given {en: last month's figures have been reported, zh: 上个月的数字已经报出}
          when: &restated_when {en: a record from that month is corrected, zh: 该月的一条记录被更正}
          then:
            en: the figures for its period change, and the report shows when they were worked out
            zh: 所在期间的数字随之更新，报表注明计算时间
      - text:
          en: closed periods stay as they were, and the correction counts in the current one
          zh: 已结束期间的数字不变，更正计入当期
        criterion:
          given: *restated_given
          when: *restated_when
          then:
            en: closed periods stay as they were, and the correction counts in the current one
            zh: 已结束期间的数字不变，更正计入当期
        driver:
          weight: 2
          text: {en: Frozen figures for each period, zh: 按期保存数据快照}

risks:
  - id: load
    category: technical
    likelihood: medium
    impact: medium
    description:
      en: Reports over long periods slow the database that everyday work runs on.
      zh: 大时间跨度的统计会拖慢业务库。
    mitigation:
      en: Precompute totals or read from a replica, and cap the date range.
      zh: 预先汇总或查只读库，并限制时间范围。

drivers:
  - id: base
    weight: 3
    text: {en: Aggregating and presenting figures, zh: 数据汇总和图表展示}
