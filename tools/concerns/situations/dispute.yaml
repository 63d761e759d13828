id: dispute
name: {en: Dispute or appeal, zh: 争议与申诉}
applies:
  en: Someone contests a charge, result or decision, or lodges a complaint or claim against another party.
  zh: 有人对收费、结果或决定提出异议，或对另一方发起投诉、索赔。

questions:
  - id: meanwhile
    topic: {en: While a dispute is open, zh: 争议期间的效力}
    weight: 8
    essential: true
    question:
      en: Is the contested charge or decision put on hold while the dispute is open?
      zh: 争议处理期间，有异议的那笔费用或决定要不要先暂停执行？
    why:
      en: If it stands, people are chased for something that may be wrong; if it pauses, disputing becomes a way to delay.
      zh: 不暂停，当事人会为一件可能有错的事被催、被罚；一提就暂停，申诉又成了拖延的办法。
    answered:
      en: [the amount is frozen until it is resolved, an appeal does not suspend the penalty]
      zh: [申诉期间暂停扣款, 复议期间不停止执行]
    options:
      - text: {en: "the contested part is on hold, and the rest stands", zh: 有异议的部分暂停执行，其余照常}
        recommended: true
        criterion:
          given: &meanwhile_given {en: a charge or decision is in force, zh: 某笔费用或某项决定已经生效}
          when: &meanwhile_when {en: someone disputes it, zh: 有人提出异议}
          then: {en: "the contested part is on hold, and the rest stands", zh: 有异议的部分暂停执行，其余照常}
        driver:
          weight: 2
          text: {en: Holding what is contested, zh: 争议部分的冻结}
      - text: {en: "everything stands, and is reversed if the dispute succeeds", zh: 一切照常执行，异议成立后再撤销}
        criterion:
          given: *meanwhile_given
          when: *meanwhile_when
          then: {en: "everything stands, and is reversed if the dispute succeeds", zh: 一切照常执行，异议成立后再撤销}

  - id: decider
    topic: {en: Who decides a dispute, zh: 争议由谁裁定}
    weight: 7
    essential: false
    group: appeal
    question:
      en: Who decides when the two sides disagree, and is that final?
      zh: 双方各执一词时由谁裁定？裁定是不是最终结果？
    why:
      en: Nobody trusts a review by the person who made the decision, and with no last step a dispute never ends.
      zh: 让原来作决定的人自己复查，没人会信服；没有终局，争议就永远结不了。
    answered:
      en: ["an independent reviewer decides, and that is final", it can be escalated once]
      zh: [协商不成由平台仲裁, 对结果不服可再申诉一次]
    options:
      - text:
          en: someone who was not involved decides, with reasons, and that is final
          zh: 由未参与此事的人裁定并说明理由，裁定为最终结果
        recommended: true
        criterion:
          given: &decider_given
            en: the two sides have given their accounts and still disagree
            zh: 双方已陈述情况，仍无法达成一致
          when: &decider_when {en: a decision is needed, zh: 需要作出裁定}
          then:
            en: someone who was not involved decides, with reasons, and that is final
            zh: 由未参与此事的人裁定并说明理由，裁定为最终结果
      - text:
          en: someone who was not involved decides, and either side can appeal once to a higher level
          zh: 由未参与此事的人裁定，任一方可以向上一级再申诉一次
        criterion:
          given: *decider_given
          when: *decider_when
          then:
            en: someone who was not involved decides, and either side can appeal once to a higher level
            zh: 由未参与此事的人裁定，任一方可以向上一级再申诉一次
        driver:
          weight: 2
          text: {en: A second level of appeal, zh: 二次申诉}

drivers:
  - id: base
    weight: 3
    text: {en: "Raising, examining and closing a dispute", zh: 争议的提出、处理和结案}
