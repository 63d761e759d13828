id: ranking
name: {en: Ranking, zh: 排名与评选}
applies:
  en: "People or things are ranked, or winners picked, by a score or votes: leaderboards, top lists, bids, shortlists."
  zh: 按分数或票数给人或事物排名、评出优胜者，如排行榜、榜单、竞价、入围名单。

questions:
  - id: basis
    topic: {en: Basis of the ranking, zh: 排名的依据}
    weight: 8
    essential: true
    question: {en: "What exactly is the ranking based on, and over which period?", zh: 具体按什么排名？统计哪一段时间？}
    why:
      en: People work towards whatever is counted, and an all-time total keeps newcomers out for good.
      zh: 按什么排，大家就会冲什么；按历史累计排，后来者就永远上不了榜。
    answered:
      en: [by revenue closed this month, by total votes at the closing date]
      zh: [按本月销售额排名, 按最近 7 天的步数]
    options:
      - text: {en: "one published measure, over the current period", zh: 一项公开的指标，只统计本期}
        recommended: true
        criterion:
          given: &basis_given {en: there are results from this period and from earlier ones, zh: 本期和往期都有成绩}
          when: &basis_when {en: the ranking is drawn up, zh: 生成排名}
          then:
            en: the order follows that measure, and earlier periods do not count
            zh: 名次与该指标一致，往期成绩不计入
      - text: {en: "one published measure, over all time", zh: 一项公开的指标，按历史累计}
        criterion:
          given: *basis_given
          when: *basis_when
          then: {en: the order follows the total of that measure over all periods, zh: 名次与该指标的历史累计值一致}
      - text:
          en: a weighted score of several measures, with weights that staff set
          zh: 多项指标的加权得分，权重可以配置
        criterion:
          given: *basis_given
          when: *basis_when
          then:
            en: the order follows the weighted score, and each part can be seen
            zh: 名次与加权得分一致，且可以查看各项得分
        driver:
          weight: 2
          text: {en: "Weights, and showing how a score is made up", zh: 权重配置和得分明细}

  - id: ties
    topic: {en: Ties, zh: 并列的处理}
    weight: 5
    essential: false
    question: {en: "Who comes first when two are level?", zh: 分数相同时，谁排在前面？}
    why:
      en: A tie at the last winning place decides who gets something, and a rule made up afterwards looks rigged.
      zh: 并列一旦出现在最后一个获胜名次上，就关系到谁有谁没有；事后再定规则，难免被说成暗箱操作。
    answered:
      en: [ties go to the earlier entry, equal scores share a rank]
      zh: [同分按提交时间先后, 分数相同的并列]
    options:
      - text: {en: the one that reached the score first comes first, zh: 先达到该分数的排在前面}
        recommended: true
        criterion:
          given: &ties_given {en: two have the same score, zh: 两者分数相同}
          when: &ties_when {en: the ranking is drawn up, zh: 生成排名}
          then: {en: the one that reached the score first comes first, zh: 先达到该分数的排在前面}
      - text: {en: "both share the place, and the next place is skipped", zh: 两者并列，下一个名次空缺}
        criterion:
          given: *ties_given
          when: *ties_when
          then: {en: "both share the place, and the next place is skipped", zh: 两者并列，下一个名次空缺}
      - text: {en: "a named person decides, and the reason is recorded", zh: 由指定的人裁定，并记录理由}
        criterion:
          given: *ties_given
          when: *ties_when
          then: {en: "a named person decides, and the reason is recorded", zh: 由指定的人裁定，并记录理由}

  - id: gaming
    topic: {en: Fake or reversed activity, zh: 防止刷榜}
    weight: 6
    essential: false
    group: gaming
    question:
      en: What keeps fake or later reversed activity from lifting something up the ranking?
      zh: 怎么防止靠造假，或者先做后撤来冲排名？
    why:
      en: Where a high place brings money or attention, someone will inflate their figure just before the cut-off.
      zh: 只要名次能带来奖励或曝光，就会有人赶在截止前把数字做上去。
    answered:
      en: [refunded orders are excluded, one vote per verified account]
      zh: [退款订单不计入, 每个实名账号限投一票]
    options:
      - text:
          en: reversed activity does not count, and staff can strike out what is fake
          zh: 已撤销的不计入，工作人员可以剔除虚假数据
        recommended: true
        criterion:
          given: &gaming_given
            en: some of the activity behind a score was fake or has been reversed
            zh: 某个成绩中有一部分是虚假的或已被撤销
          when: &gaming_when {en: the ranking is drawn up, zh: 生成排名}
          then:
            en: reversed activity does not count, and staff can strike out what is fake
            zh: 已撤销的不计入，工作人员可以剔除虚假数据
        driver:
          weight: 1
          text: {en: Striking out activity, zh: 剔除无效数据}
      - text:
          en: the result is provisional until staff have checked the top places
          zh: 结果先作为暂定，待工作人员核查前几名后才确定
        criterion:
          given: *gaming_given
          when: *gaming_when
          then:
            en: the result is provisional until staff have checked the top places
            zh: 结果先作为暂定，待工作人员核查前几名后才确定

drivers:
  - id: base
    weight: 2
    text: {en: Scoring and ordering, zh: 计分和排序}
