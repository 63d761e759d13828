id: threshold
name: {en: Threshold or band, zh: 门槛与分档}
applies:
  en: A business outcome depends on whether an amount, count, age or score is above or below a line, or in a band or tier.
  zh: 业务结果取决于金额、数量、年龄或分数是高于还是低于某条线，或落在哪一档。

questions:
  - id: boundary
    topic: {en: A value on the line, zh: 临界值的归属}
    weight: 5
    essential: false
    question: {en: "Which side does a value exactly on the line fall on?", zh: 刚好等于临界值时，算哪一边？}
    why:
      en: Round figures are the commonest ones, so the exact value comes up daily, and people read the wording both ways.
      zh: 整数恰恰最常出现，刚好压线的情况天天都有，而各人的理解并不一样。
    answered:
      en: [500 or more, up to and including 18, strictly greater than]
      zh: [满 100 元（含）, 大于等于 60 分, 不含本数]
    options:
      - text: {en: it is treated like the values above it, zh: 与高于临界值的同样处理}
        recommended: true
        criterion:
          given: &boundary_given {en: a value is exactly on the threshold, zh: 某个数值刚好等于临界值}
          when: &boundary_when {en: the rule is applied, zh: 执行这条规则}
          then: {en: it is treated like the values above it, zh: 与高于临界值的同样处理}
      - text: {en: it is treated like the values below it, zh: 与低于临界值的同样处理}
        criterion:
          given: *boundary_given
          when: *boundary_when
          then: {en: it is treated like the values below it, zh: 与低于临界值的同样处理}

  - id: basis
    topic: {en: Amount that is compared, zh: 门槛的计算口径}
    weight: 6
    essential: false
    question:
      en: Is the amount compared with the threshold taken before or after tax, discounts and other adjustments?
      zh: 和门槛比较的金额，是扣除优惠、计入税费之前的，还是之后的？
    why:
      en: The same case can be over the line on one basis and under it on another.
      zh: 同一笔业务，按一种口径过了线，按另一种口径却没过。
    answered:
      en: [based on the total after discounts, excluding VAT]
      zh: [按实付金额计算, 以不含税金额为准]
    options:
      - text: {en: "the final amount, after discounts and including tax", zh: 扣除优惠、计入税费后的最终金额}
        recommended: true
        criterion:
          given: &basis_given
            en: an amount is over the threshold before adjustments and under it afterwards
            zh: 某笔金额调整前高于门槛，调整后低于门槛
          when: &basis_when {en: the rule is applied, zh: 执行这条规则}
          then: {en: it counts as under the threshold, zh: 按未达到门槛处理}
      - text: {en: the amount before discounts and tax, zh: 未计优惠和税费的原始金额}
        criterion:
          given: *basis_given
          when: *basis_when
          then: {en: it counts as over the threshold, zh: 按已达到门槛处理}

  - id: splitting
    topic: {en: Splitting to stay under, zh: 拆分规避}
    weight: 7
    essential: false
    question:
      en: What if someone splits one large case into several small ones to stay under the threshold?
      zh: 有人把一笔大的拆成几笔小的来绕开门槛，怎么办？
    why:
      en: A control that looks at one case at a time is dodged by anyone who knows the figure.
      zh: 只看单笔的管控，知道门槛是多少的人都能绕过去。
    answered:
      en: [the total per supplier per month counts, split requests are flagged]
      zh: [按同一人当日累计金额计算, 疑似拆单的给出预警]
    options:
      - text:
          en: each is judged alone, and the pattern is flagged for review
          zh: 仍按单笔判断，但标记出来供人工核查
        recommended: true
        criterion:
          given: &splitting_given
            en: one person has several cases in 30 days, each under the threshold but together over it
            zh: 同一人 30 天内有多笔业务，单笔低于门槛，合计超过门槛
          when: &splitting_when {en: the latest is submitted, zh: 提交最新一笔}
          then:
            en: each is judged alone, and the pattern is flagged for review
            zh: 仍按单笔判断，但标记出来供人工核查
        driver:
          weight: 1
          text: {en: Flagging split cases, zh: 拆分预警}
      - text: {en: the latest is treated as over the threshold, zh: 最新一笔按超过门槛处理}
        criterion:
          given: *splitting_given
          when: *splitting_when
          then: {en: the latest is treated as over the threshold, zh: 最新一笔按超过门槛处理}
        driver:
          weight: 2
          text: {en: Running totals for each person, zh: 按人累计}
      - text: {en: "each is judged alone, and nothing is flagged", zh: 仍按单笔判断，不作标记}
        criterion:
          given: *splitting_given
          when: *splitting_when
          then: {en: "each is judged alone, and nothing is flagged", zh: 仍按单笔判断，不作标记}

  - id: crossing_back
    topic: {en: Moving back across the line, zh: 数值回落后的处理}
    weight: 6
    essential: false
    question:
      en: If the value later moves back across the line, is the outcome reversed?
      zh: 过线之后数值又变回去了，已经给出的结果要不要撤销？
    why:
      en: Refunds and corrections change the figure afterwards. If the outcome stands, people can cross the line just long enough to get it.
      zh: 退款和更正都会让数值事后变化。结果不撤销，就有人先凑够门槛，拿到之后再退。
    answered:
      en: [the tier is reviewed every year, the discount is withdrawn if the total falls below]
      zh: [退款后不满门槛的收回优惠, 等级只升不降]
    options:
      - text: {en: "the outcome is worked out again at once, and the person is told", zh: 立即重新判定，并告知当事人}
        recommended: true
        criterion:
          given: &crossing_back_given
            en: an outcome was given because a value crossed the threshold
            zh: 因数值过线而给出了某个结果
          when: &crossing_back_when {en: the value moves back across it, zh: 数值又回到线的另一边}
          then: {en: "the outcome is worked out again at once, and the person is told", zh: 立即重新判定，并告知当事人}
        driver:
          weight: 1
          text: {en: Re-evaluating on each change, zh: 数值变化时重新判定}
      - text: {en: the outcome stands until the end of the current period, zh: 结果保留到本期结束}
        criterion:
          given: *crossing_back_given
          when: *crossing_back_when
          then: {en: the outcome stands until the end of the current period, zh: 结果保留到本期结束}
      - text: {en: the outcome stands for good, zh: 已给出的结果不再改变}
        criterion:
          given: *crossing_back_given
          when: *crossing_back_when
          then: {en: the outcome stands for good, zh: 已给出的结果不再改变}

drivers:
  - id: base
    weight: 1
    text: {en: Comparing against the threshold, zh: 门槛和档位判断}
