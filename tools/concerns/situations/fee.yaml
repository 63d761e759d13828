id: fee
name: {en: Penalty or extra charge, zh: 罚金与附加费}
applies:
  en: A penalty, late fee, surcharge, deduction or deposit is imposed on someone.
  zh: 向某人收取或扣除违约金、滞纳金、附加费、罚款或押金。

questions:
  - id: cap
    topic: {en: Maximum charge, zh: 费用是否封顶}
    weight: 6
    essential: false
    question: {en: "Does the charge keep growing, or is there a maximum?", zh: 这笔费用会一直累加，还是有上限？}
    why:
      en: A forgotten case can run up a charge larger than the thing itself, which nobody will pay and the law may not allow.
      zh: 一件被忘掉的事，费用可能累积到超过标的本身，既收不回来，也未必合法。
    answered:
      en: [capped at the replacement cost, a one-off fee of 25]
      zh: [最高不超过本金的 30%, 每次固定收取 20 元]
    options:
      - text: {en: the charge stops growing at a maximum that the business sets, zh: 累加到业务方设定的上限为止}
        recommended: true
        criterion:
          given: &cap_given {en: the cause of the charge has lasted for a year, zh: 产生费用的情形已持续一年}
          when: &cap_when {en: the charge is worked out, zh: 计算费用}
          then: {en: the charge has stopped at the maximum that the business set, zh: 费用停在业务方设定的上限}
      - text: {en: the charge keeps growing until its cause ends, zh: 持续累加，直到该情形结束}
        criterion:
          given: *cap_given
          when: *cap_when
          then: {en: the charge covers the whole year, zh: 费用按整整一年累计}
      - text: {en: "the charge is made once, and does not grow", zh: 只收一次，不再累加}
        criterion:
          given: *cap_given
          when: *cap_when
          then: {en: "it has been charged once, and has not grown", zh: 费用只收一次，不再累加}

  - id: waiver
    topic: {en: Waiving the charge, zh: 费用的减免}
    weight: 6
    essential: false
    question:
      en: Who may waive or reduce the charge, for example when it was not the person's fault?
      zh: 遇到不是当事人责任之类的情况，谁有权减免？
    why:
      en: Staff will be asked to waive it from the first day. Without a recorded way, they alter the data that caused it.
      zh: 上线第一天就会有人要求减免。没有留痕的正规途径，工作人员就会去改原始数据。
    answered:
      en: [a manager can waive it with a reason, not charged when the delay is ours]
      zh: [店长可以减免并注明原因, 因平台原因造成的不收取]
    options:
      - text:
          en: a supervisor can waive or reduce the charge, and the reason is recorded
          zh: 主管可以减免费用，并记录理由
        recommended: true
        criterion:
          given: &waiver_given {en: someone has been charged through no fault of their own, zh: 某人因非本人原因被收费}
          when: &waiver_when {en: they ask for the charge to be dropped, zh: 要求免除}
          then:
            en: a supervisor can waive or reduce the charge, and the reason is recorded
            zh: 主管可以减免费用，并记录理由
        driver:
          weight: 1
          text: {en: Waivers and their record, zh: 减免及留痕}
      - text:
          en: front-line staff can waive the charge up to a set amount, and a supervisor above it
          zh: 一线人员可在设定金额内减免，超出的由主管处理
        criterion:
          given: *waiver_given
          when: *waiver_when
          then:
            en: front-line staff can waive the charge up to a set amount, and a supervisor above it
            zh: 一线人员可在设定金额内减免，超出的由主管处理
        driver:
          weight: 2
          text: {en: Waiver limits by role, zh: 按角色的减免额度}
      - text: {en: the charge cannot be waived, zh: 费用不能减免}
        criterion:
          given: *waiver_given
          when: *waiver_when
          then: {en: the charge cannot be waived, zh: 费用不能减免}

  - id: collection
    topic: {en: Collecting the charge, zh: 费用的收取方式}
    weight: 7
    essential: true
    question: {en: "How is the charge collected, and what if it cannot be?", zh: 这笔钱怎么收？收不到怎么办？}
    why:
      en: People do not come back to pay a penalty. Taking it automatically needs their prior consent and something to take it from.
      zh: 没有人会主动回来交罚款。要自动扣，就得事先取得授权，还得有钱可扣。
    answered:
      en: [charged to the card on file, added to the next bill]
      zh: [从押金中扣除, 计入下期账单]
    options:
      - text:
          en: "the charge is added to the person's next bill or settlement, and shows as owed until paid"
          zh: 计入当事人的下一次账单或结算，付清之前显示为欠款
        recommended: true
        criterion:
          given: &collection_given {en: a charge has arisen, zh: 产生了一笔费用}
          when: &collection_when {en: it is due for collection, zh: 到了收取的时候}
          then:
            en: it is added to the person's next bill or settlement, and shows as owed until paid
            zh: 费用计入当事人的下一次账单或结算，付清之前显示为欠款
      - text:
          en: "the charge is taken from a deposit or stored payment method, and any shortfall shows as owed"
          zh: 从押金或已授权的支付方式中扣除，不足部分记为欠款
        criterion:
          given: *collection_given
          when: *collection_when
          then:
            en: it is taken from a deposit or stored payment method, and any shortfall shows as owed
            zh: 费用从押金或已授权的支付方式中扣除，不足部分记为欠款
        driver:
          weight: 3
          text: {en: Taking the charge automatically, zh: 自动扣款}
      - text: {en: the charge must be paid before the person can use the service again, zh: 须先付清，当事人才能继续使用服务}
        criterion:
          given: *collection_given
          when: *collection_when
          then:
            en: it must be paid before the person can use the service again
            zh: 费用须先付清，当事人才能继续使用服务

drivers:
  - id: base
    weight: 2
    text: {en: Working out and recording the charge, zh: 费用的计算和记账}
