id: refund
name: {en: Refund, zh: 退款}
applies:
  en: "Money goes back to someone who paid: refunds, returns, compensation, a deposit returned."
  zh: 把钱退给付过款的人，如退款、退货、赔付、退押金。

questions:
  - id: eligibility
    topic: {en: When a refund is allowed, zh: 退款条件}
    weight: 8
    essential: true
    group: change_cutoff
    question: {en: "Until when can a refund be asked for?", zh: 最晚到什么时候还能申请退款？}
    why:
      en: The window decides which stages need a way back, and when the money counts as earned.
      zh: 这个期限决定了哪些阶段要支持退款，以及这笔钱什么时候才算真正入账。
    answered:
      en: [within 14 days of purchase, only before the course has started]
      zh: [签收后 7 天内可退, 未使用的随时可退]
    options:
      - text: {en: within 7 days of receiving what was paid for, zh: 收到所购内容后 7 天内}
        criterion:
          given: &eligibility_given
            en: someone received or began to use what they paid for 3 days ago
            zh: 某人 3 天前已收到或开始使用所购内容
          when: &eligibility_when {en: they ask for a refund, zh: 申请退款}
          then: {en: "the request is accepted, as it would not be after the 7th day", zh: 申请被受理；超过 7 天则不受理}
      - text: {en: only before what was paid for is provided or used, zh: 仅限尚未提供或使用时}
        criterion:
          given: *eligibility_given
          when: *eligibility_when
          then: {en: "the request is refused, with the reason", zh: 申请不予受理，并说明原因}
      - text: {en: "at any time, at the staff's discretion", zh: 随时可以申请，由工作人员判断}
        recommended: true
        criterion:
          given: {en: someone paid long ago, zh: 某人很久以前付过款}
          when: *eligibility_when
          then: {en: the request goes to staff to decide, zh: 申请转给工作人员判断}

  - id: amount
    topic: {en: Partial refunds, zh: 是否支持部分退款}
    weight: 7
    essential: false
    question: {en: "Is it always the full amount, or can part be refunded?", zh: 只能全额退，还是可以只退一部分？}
    why:
      en: A partial refund must share out discounts, fees and tax, which is where most refund bugs are.
      zh: 部分退款要分摊优惠、附加费用和税费，退款的问题大多出在这里。
    answered:
      en: [unused sessions are refunded pro rata, always refunded in full]
      zh: [按未使用的天数折算退还, 一律全额退款]
    options:
      - text: {en: only the full amount paid is refunded, zh: 只能按实付金额全额退款}
        criterion:
          given: &amount_given {en: someone wants back part of what they paid, zh: 某人只想退回一部分款项}
          when: &amount_when {en: the refund is entered, zh: 录入退款}
          then: {en: no amount other than the full one can be entered, zh: 只能按全额退，不能填写其他金额}
      - text: {en: "part can be refunded, up to the amount paid in total", zh: 可以部分退款，累计不超过实付金额}
        recommended: true
        criterion:
          given: *amount_given
          when: *amount_when
          then:
            en: that part is refunded, and later refunds cannot take the total above what was paid
            zh: 退回该部分，多次退款的合计不能超过实付金额
        driver:
          weight: 2
          text: {en: Partial and repeated refunds, zh: 部分退款和多次退款}

  - id: destination
    topic: {en: Where a refund goes, zh: 退款的去向}
    weight: 7
    essential: false
    question:
      en: Where does the money go if it was paid in several ways, or the original method no longer works?
      zh: 当初用了几种方式支付，或者原来的支付方式已经失效，钱退到哪里？
    why:
      en: Cards expire, and vouchers are not cash. Refunding by another route is a common way to turn credit or a stolen card into money.
      zh: 银行卡会注销，代金券也不是现金。不按原路退，很容易被用来套现。
    answered:
      en: [each part goes back to the method used, refunded as account credit]
      zh: [按各支付方式的比例原路退回, 原卡失效的退到余额]
    options:
      - text:
          en: each part goes back the way it came, and staff arrange any part that cannot
          zh: 各部分按原路退回，退不回去的由人工核实后处理
        recommended: true
        criterion:
          given: &destination_given
            en: a payment was made in two ways, one of which no longer works
            zh: 一笔款项用两种方式支付，其中一种已失效
          when: &destination_when {en: it is refunded, zh: 办理退款}
          then:
            en: the working method gets its share, and the rest is listed for staff
            zh: 有效的方式收到相应金额，其余转人工处理
        driver:
          weight: 2
          text: {en: Refunds across several methods, zh: 多种支付方式的退款拆分}
      - text: {en: the whole refund becomes credit on the payer's account, zh: 全部退到付款人的账户余额}
        criterion:
          given: *destination_given
          when: *destination_when
          then: {en: the payer's credit rises by the whole amount, zh: 付款人的账户余额增加相应的全部金额}
        driver:
          weight: 3
          text: {en: Account credit, zh: 账户余额}

  - id: discounts
    topic: {en: Discounts in a partial refund, zh: 部分退款时优惠的分摊}
    weight: 6
    essential: false
    question:
      en: If a discount covered the whole purchase, how much of it comes off a partial refund?
      zh: 整笔消费享受过优惠，只退一部分时，优惠怎么扣？
    why:
      en: Refunding the list price lets people add something to earn the discount, then return it and keep the saving.
      zh: 按原价退，就会有人先凑单拿优惠，再把凑的那部分退掉。
    answered:
      en: [the discount is shared across items by price, the remainder is repriced]
      zh: [优惠按金额比例分摊, 退后不满足条件的扣回优惠]
    options:
      - text: {en: the discount is shared among the parts in proportion to their prices, zh: 优惠按各部分的金额比例分摊}
        recommended: true
        criterion:
          given: &discounts_given
            en: two parts priced at 60 and 40 were bought for 90 with a discount that needs 100
            zh: 标价 60 和 40 的两项内容，满 100 减 10 后实付 90
          when: &discounts_when {en: the part priced at 40 is refunded, zh: 退掉标价 40 的那一项}
          then: {en: 36 is returned, zh: 退回 36}
      - text:
          en: what is kept is priced again, and loses a discount that it no longer earns
          zh: 保留的部分重新计价，不再满足条件的优惠予以扣回
        criterion:
          given: *discounts_given
          when: *discounts_when
          then: {en: 30 is returned, zh: 退回 30}
        driver:
          weight: 2
          text: {en: Repricing what is kept, zh: 剩余部分重新计价}

  - id: approval
    topic: {en: Who approves a refund, zh: 退款审核}
    weight: 6
    essential: false
    question: {en: "Does someone approve a refund before the money goes out?", zh: 退款是否需要人工审核？}
    why:
      en: Approval needs a queue and a role; without it, abuse is caught only afterwards.
      zh: 人工审核需要配套的审核后台；不审核，恶意退款只能事后追查。
    answered:
      en: [refunds over 200 need a manager, refunded automatically]
      zh: [退款须财务审核, 符合条件的自动退款]
    options:
      - text: {en: staff approve each refund before it is paid, zh: 每笔退款都经人工审核后再退回}
        recommended: true
        criterion:
          given: &approval_given
            en: a refund has been asked for and meets the conditions
            zh: 一笔符合条件的退款已提交
          when: &approval_when {en: it is processed, zh: 系统处理这笔退款}
          then: {en: no money goes out until a member of staff approves it, zh: 审核通过之前不会退款}
        driver:
          weight: 1
          text: {en: Queue of refund requests, zh: 退款审核列表}
      - text: {en: eligible refunds are paid automatically, zh: 符合条件的自动退款}
        criterion:
          given: *approval_given
          when: *approval_when
          then: {en: the money goes out with no step by staff, zh: 无需人工操作即退回款项}

drivers:
  - id: base
    weight: 4
    text: {en: Refund states and the provider's refund call, zh: 退款状态流转和渠道退款对接}
