id: calculation
name: {en: Calculation, zh: 金额或分值计算}
applies:
  en: "The system works out an amount or score from inputs by a formula: price, tax, pay, interest, usage bill, grade, estimate."
  zh: 系统按公式由输入算出金额或分值，如价格、税费、工资、利息、用量账单、成绩、估价。

questions:
  - id: rates
    topic: {en: Source of the rates, zh: 计算规则的来源}
    weight: 7
    essential: true
    question: {en: "Where do the rates or factors in the calculation come from?", zh: 计算用到的费率或系数从哪里来？}
    why:
      en: Rates change; unless someone can edit them, each change is a release.
      zh: 费率总会调整；不能在后台改，每次调整都要发版。
    answered:
      en: [at 0.25 per kWh, rates come from the tariff table]
      zh: [按每公里 2 元计费, 税率取自后台配置]
    options:
      - text: {en: a rate table that an administrator keeps, zh: 管理员在后台配置}
        recommended: true
        criterion:
          given: &rates_given {en: the inputs of a worked example are known, zh: 已有一个算例的各项输入}
          when: &rates_when {en: the result is calculated, zh: 计算结果}
          then:
            en: it matches the rates in the table, and changes when an administrator changes them
            zh: 结果与后台配置的费率一致，修改配置后随之变化
        driver:
          weight: 1.5
          text: {en: A rate table with start dates, zh: 带生效日期的费率配置}
      - text: {en: a fixed formula, zh: 固定公式}
        criterion:
          given: *rates_given
          when: *rates_when
          then: {en: "it matches the result of the agreed formula, worked by hand", zh: 结果与按约定公式手工算出的一致}
      - text: {en: an outside provider, zh: 调用第三方服务}
        criterion:
          given: *rates_given
          when: *rates_when
          then:
            en: it matches the rates that the provider returned, which are stored with it
            zh: 结果与第三方返回的费率一致，并保存所用费率
        driver:
          weight: 2
          text: {en: "Calling the provider, and coping when it is down", zh: 对接第三方及其故障兜底}

  - id: rounding
    topic: {en: Rounding, zh: 舍入规则}
    weight: 5
    essential: false
    question: {en: "Is each line rounded, or only the total?", zh: 是逐项舍入，还是汇总后再舍入？}
    why:
      en: The two give totals a cent apart, and the books then fail to reconcile.
      zh: 两种算法会差出几分钱，对账时就对不上。
    answered:
      en: [rounded to the nearest cent on each line, only the total is rounded]
      zh: [每项四舍五入保留两位小数, 合计后向上取整]
    options:
      - text: {en: "each line is rounded half up, then added", zh: 逐项四舍五入到分，再汇总}
        recommended: true
        criterion:
          given: &rounding_given {en: two lines each come to 1.005, zh: 两项明细各为 1.005}
          when: &rounding_when {en: the total is worked out to two decimals, zh: 按两位小数计算合计}
          then: {en: it is 2.02, zh: 合计为 2.02}
      - text: {en: only the total is rounded half up, zh: 汇总后再四舍五入到分}
        criterion:
          given: *rounding_given
          when: *rounding_when
          then: {en: it is 2.01, zh: 合计为 2.01}

  - id: part_period
    topic: {en: Parts of a period or unit, zh: 不足一个周期或单位的算法}
    weight: 7
    essential: false
    question:
      en: How is a part of a period or unit counted?
      zh: 不满一个周期或一个单位的怎么算？
    why:
      en: Few real cases are whole units, and this is the line on the statement that people query.
      zh: 实际业务很少刚好是整数，而用户最常质疑的就是这一项。
    answered:
      en: [prorated by day, each started hour counts in full]
      zh: [按实际天数折算, 不足一小时按一小时计]
    options:
      - text: {en: a part counts in proportion, zh: 按实际比例折算}
        recommended: true
        criterion:
          given: &part_period_given
            en: a case covers one and a half periods or units
            zh: 某笔业务涉及一个半周期或单位
          when: &part_period_when {en: the result is calculated, zh: 计算结果}
          then: {en: it is counted as 1.5, zh: 按 1.5 个计算}
      - text: {en: a part counts as a whole one, zh: 按一个完整的计算}
        criterion:
          given: *part_period_given
          when: *part_period_when
          then: {en: it is counted as 2, zh: 按 2 个计算}
      - text: {en: a part is not counted, zh: 不予计算}
        criterion:
          given: *part_period_given
          when: *part_period_when
          then: {en: it is counted as 1, zh: 按 1 个计算}

  - id: inputs
    topic: {en: Corrected inputs, zh: 输入更正后是否重算}
    weight: 7
    essential: false
    group: recalculation
    question:
      en: If an input is corrected after the result has been used, is the result worked out again?
      zh: 结果已经用上了，才发现某项输入有误并作了更正，要不要重算？
    why:
      en: Recalculating changes a figure that people have already seen or paid; not doing so leaves it wrong.
      zh: 重算会改掉别人已经看到或付过的数；不重算，错的就一直错着。
    answered:
      en: [corrections appear as an adjustment next month, the result is fixed once issued]
      zh: [差额在下期调整, 数据修改后自动重新计算]
    options:
      - text:
          en: the issued result stays, and the difference is added as a separate adjustment
          zh: 原结果不变，差额另作一笔调整
        recommended: true
        criterion:
          given: &inputs_given {en: a result has been issued, zh: 某个结果已经发出}
          when: &inputs_when {en: one of its inputs is corrected, zh: 其中一项输入被更正}
          then:
            en: the issued result stays, and the difference is added as a separate adjustment
            zh: 原结果不变，差额另作一笔调整
        driver:
          weight: 2
          text: {en: Adjustments for past results, zh: 历史结果的差额调整}
      - text:
          en: the result is worked out again and replaces the old one, and those affected are told
          zh: 重新计算并替换原结果，同时通知相关人员
        criterion:
          given: *inputs_given
          when: *inputs_when
          then:
            en: the result is worked out again and replaces the old one, and those affected are told
            zh: 重新计算并替换原结果，同时通知相关人员
      - text: {en: the result stays as it is, zh: 原结果保持不变}
        criterion:
          given: *inputs_given
          when: *inputs_when
          then: {en: the result stays as it is, zh: 原结果保持不变}

  - id: missing
    topic: {en: Missing inputs, zh: 输入缺失时的结果}
    weight: 6
    essential: false
    question: {en: "What is the result when one of the inputs is missing?", zh: 计算所需的某项数据缺失时，结果怎么出？}
    why:
      en: A gap treated as zero gives a result that looks right and is not.
      zh: 把缺失当成零，算出来的数看着正常，其实是错的。
    answered:
      en: ["with no reading, the average of the last three is used", incomplete cases are held back]
      zh: [缺少读数时按上期估算, 数据不全的不参与计算]
    options:
      - text:
          en: no result is given, and the case is listed with what is missing
          zh: 不出结果，并列出该项及缺少的数据
        recommended: true
        criterion:
          given: &missing_given {en: one of the inputs is missing, zh: 某项输入缺失}
          when: &missing_when {en: the result is due, zh: 需要给出结果}
          then:
            en: no result is given, and the case is listed with what is missing
            zh: 不出结果，并列出该项及缺少的数据
      - text:
          en: a default or estimate is used, and the result is marked as provisional
          zh: 使用默认值或估算值，并把结果标为暂定
        criterion:
          given: *missing_given
          when: *missing_when
          then:
            en: a default or estimate is used, and the result is marked as provisional
            zh: 使用默认值或估算值，并把结果标为暂定
        driver:
          weight: 2
          text: {en: Estimates and their later correction, zh: 估算及事后修正}

drivers:
  - id: base
    weight: 1
    text: {en: The calculation and its worked examples, zh: 计算逻辑和算例}
