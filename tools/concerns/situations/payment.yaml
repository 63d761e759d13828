id: payment
name: {en: Taking a payment, zh: 收款}
applies:
  en: "Money is collected from a customer or member: checkout, paying a bill, top-up, instalments, automatic debit."
  zh: 向客户或会员收钱，如结账、缴费、充值、分期或自动扣款。

questions:
  - id: methods
    topic: {en: Payment methods, zh: 支付方式}
    weight: 7
    essential: true
    question: {en: "Which payment methods must work at launch?", zh: 首期要支持哪些支付方式？}
    why:
      en: Each provider is its own contract, integration and reconciliation.
      zh: 每个渠道都要单独签约、对接和对账。
    settled_by:
      - '(?a)\b(?:cards?|paypal|stripe|apple pay|google pay|alipay|wechat|direct debit|bank transfer|cash)\b'
      - '微信|支付宝|银行卡|信用卡|银联|现金|对公转账|代扣'
    answered:
      en: [by card or Apple Pay, through our existing payment provider]
      zh: [支持微信和支付宝, 从绑定的银行卡扣款]
    options:
      - text:
          en: cards and the usual local wallets, through one payment provider
          zh: 通过一家聚合支付服务商，支持银行卡和当地主流电子钱包
        recommended: true
        criterion:
          given: &methods_given {en: an amount is due, zh: 有一笔款项待支付}
          when: &methods_when {en: the payer chooses how to pay, zh: 付款人选择支付方式}
          then:
            en: cards and the local wallets are offered, and a payment by each is recorded as paid
            zh: 可选银行卡和主流电子钱包，每种方式支付后都记为已付
      - text: {en: "WeChat Pay and Alipay, each integrated directly", zh: 分别直连微信支付和支付宝}
        criterion:
          given: *methods_given
          when: *methods_when
          then:
            en: WeChat Pay and Alipay are offered, and a payment by each is recorded as paid
            zh: 可选微信支付和支付宝，每种方式支付后都记为已付
        driver:
          weight: 3
          text: {en: A further payment provider, zh: 多对接一个支付渠道}
      - text: {en: "bank transfer, confirmed by staff", zh: 线下转账，由财务确认到账}
        criterion:
          given: *methods_given
          when: *methods_when
          then:
            en: the bank details are shown, and it counts as paid only once staff confirm receipt
            zh: 显示收款账户，财务确认到账后才记为已付
    if_assumed:
      category: scope
      likelihood: medium
      impact: high
      description:
        en: Opening a merchant account can take weeks, and a method added late holds up the release.
        zh: 商户号申请往往要几周，后期再加支付渠道会拖延上线。
      mitigation: {en: Confirm the methods now and start the applications., zh: 尽快确认渠道并启动申请。}

  - id: unpaid
    topic: {en: Failed or unfinished payments, zh: 支付失败或超时的处理}
    weight: 7
    essential: false
    question: {en: "What happens when a payment fails or is never finished?", zh: 支付失败或一直未支付时，怎么处理？}
    why:
      en: Whatever is being paid for stays held until this rule releases it.
      zh: 没有这条规则，被占用的库存或名额就一直释放不了。
    answered:
      en: [unpaid orders are cancelled after 30 minutes, a failed debit is retried the next day]
      zh: [15 分钟未支付自动关闭, 扣款失败次日重试]
    options:
      - text:
          en: the payer can try again for 30 minutes, then the purchase is cancelled
          zh: 30 分钟内可以重新支付，超时自动取消
        recommended: true
        criterion:
          given: &unpaid_given {en: an amount is due, zh: 有一笔款项待支付}
          when: &unpaid_when {en: the payment fails or is abandoned, zh: 支付失败或中途放弃}
          then:
            en: the payer can try again for 30 minutes, then the purchase is cancelled
            zh: 30 分钟内可以重新支付，超时自动取消
      - text: {en: "the amount stays unpaid and due, and the payer is reminded", zh: 保持待支付状态，并提醒用户付款}
        criterion:
          given: *unpaid_given
          when: *unpaid_when
          then: {en: "the amount stays unpaid and due, and the payer is reminded", zh: 保持待支付状态，并提醒用户付款}

  - id: unconfirmed
    topic: {en: Paid but not confirmed, zh: 已扣款却未确认}
    weight: 8
    essential: false
    group: unknown_outcome
    question:
      en: What if the money is taken but the confirmation arrives late or never?
      zh: 钱已经扣了，支付结果却迟迟没有返回，怎么办？
    why:
      en: The payer sees the money gone and the bill still open, so they pay again or lose what they paid for.
      zh: 付款人看到钱没了、账单却还是未付，要么再付一次，要么付了钱的东西被取消。
    answered:
      en: [we poll the provider for the result, late payments are refunded automatically]
      zh: [未收到回调时主动查单, 重复支付的自动退回]
    options:
      - text:
          en: it shows as processing while the provider is asked, and any double or too-late payment is returned
          zh: 显示处理中并主动向渠道查询，重复或过期的付款自动退回
        recommended: true
        criterion:
          given: &unconfirmed_given {en: the payer has been charged, zh: 付款人已被扣款}
          when: &unconfirmed_when {en: no confirmation arrives from the provider, zh: 支付渠道没有返回结果}
          then:
            en: it shows as processing while the provider is asked, and any double or too-late payment is returned
            zh: 显示处理中并主动向渠道查询，重复或过期的付款自动退回
        driver:
          weight: 2
          text: {en: Querying payments and returning stray ones, zh: 主动查单和异常款退回}
      - text:
          en: it shows as unpaid until staff match it in the daily reconciliation
          zh: 保持未付状态，由工作人员在每日对账时补记
        criterion:
          given: *unconfirmed_given
          when: *unconfirmed_when
          then:
            en: it shows as unpaid until staff match it in the daily reconciliation
            zh: 保持未付状态，由工作人员在每日对账时补记
        risk:
          category: business
          likelihood: medium
          impact: high
          description:
            en: People pay twice, or lose what they paid for, before anyone notices.
            zh: 在被发现之前，用户可能重复付款，或付了钱却被取消。
          mitigation:
            en: Give support a way to look up a payment and mark it as paid.
            zh: 给客服提供查询支付结果并补记的入口。

  - id: partial
    topic: {en: Part payments, zh: 能否部分支付}
    weight: 5
    essential: false
    question: {en: "Can someone pay only part of what is due?", zh: 可以只付应付金额的一部分吗？}
    why:
      en: Part payments need a running balance, and a rule on which debt each one settles.
      zh: 允许部分支付，就要记录剩余欠款，还要规定先抵哪一笔。
    answered:
      en: [they can pay any amount towards the bill, it must be paid in full]
      zh: [可分多次缴清, 须一次性付清]
    options:
      - text: {en: the amount due must be paid in full, zh: 应付金额须一次付清}
        recommended: true
        criterion:
          given: &partial_given {en: an amount is due, zh: 有一笔款项待支付}
          when: &partial_when {en: the payer tries to pay half of it, zh: 付款人只想付一半}
          then: {en: only the full amount can be paid, zh: 只能按全额支付}
      - text: {en: "part payments are accepted, and settle the oldest debt first", zh: 可以部分支付，优先抵扣最早的欠款}
        criterion:
          given: *partial_given
          when: *partial_when
          then:
            en: it is set against the oldest debt, and the rest still shows as due
            zh: 先抵扣最早的欠款，其余仍显示为待付
        driver:
          weight: 3
          text: {en: "Balances due, and allocating payments", zh: 欠款余额和付款核销}

drivers:
  - id: base
    weight: 5
    text: {en: "Provider integration, payment states and reconciliation", zh: 渠道对接、支付状态流转和对账}
