id: payout
name: {en: Paying money out, zh: 对外付款}
applies:
  en: "Money is sent to a person or business: withdrawals, transfers, wages, reimbursements, settlements, claims paid."
  zh: 把钱付给个人或企业，如提现、转账、发薪、报销、结算、理赔支付。

questions:
  - id: limits
    topic: {en: Limits on the amount, zh: 金额限制}
    weight: 7
    essential: false
    question: {en: "How much may one person move in a day?", zh: 每人每天最多可以转出多少？}
    why: {en: The limit caps the loss when an account is taken over., zh: 账号被盗时，限额就是损失的上限。}
    answered:
      en: ["up to 5,000 a day", the usual daily transfer limit applies]
      zh: [单日限额 5 万元, 每天最多提现 3 次]
    options:
      - text: {en: "there is a daily limit, which finance sets", zh: 设每日限额，由财务配置}
        recommended: true
        criterion:
          given: &limits_given {en: someone has already moved a large amount today, zh: 某人当天已转出较大金额}
          when: &limits_when {en: they ask to move more, zh: 再次申请转出}
          then:
            en: it is refused if the day's total would pass the limit, and the message says how much is left
            zh: 当日累计会超过限额的予以拒绝，并提示剩余额度
      - text: {en: there is no limit but the balance, zh: 不设上限，以余额为准}
        criterion:
          given: *limits_given
          when: *limits_when
          then: {en: it goes through as long as the balance covers it, zh: 只要余额足够就可以转出}

  - id: bounced
    topic: {en: When the bank rejects a payout, zh: 打款失败的处理}
    weight: 7
    essential: false
    question:
      en: What if the bank rejects the payment after it has been recorded as paid?
      zh: 已经记为付款成功，银行却退回了，怎么办？
    why:
      en: A rejection can come days later, long after the screen said that it was sent.
      zh: 银行退票可能几天后才到，那时页面早已显示成功。
    answered:
      en: [returned payments are credited back, finance reissues failed payments]
      zh: [打款失败的退回余额, 退票后由出纳重新支付]
    options:
      - text: {en: "the money is returned to the balance, and they are told why", zh: 款项退回余额，并告知原因}
        recommended: true
        criterion:
          given: &bounced_given {en: a payment has been recorded as paid, zh: 一笔款项已记为已付}
          when: &bounced_when {en: the bank rejects it, zh: 银行退回这笔付款}
          then: {en: "the money is returned to the balance, and they are told why", zh: 款项退回余额，并告知原因}
      - text: {en: the failed payout waits for staff to resend it, zh: 标为失败，由人工重新打款}
        criterion:
          given: *bounced_given
          when: *bounced_when
          then: {en: the failed payout waits for staff to resend it, zh: 标为失败，由人工重新打款}

  - id: clawback
    topic: {en: Money paid out wrongly, zh: 错付款项的追回}
    weight: 7
    essential: false
    group: take_back
    question:
      en: If money turns out to have been paid out wrongly, how is it recovered?
      zh: 钱付出去之后才发现付错或付多了，怎么追回？
    why:
      en: Once money has left it cannot simply be reversed, and the recipient may have nothing more coming to deduct it from.
      zh: 钱一旦付出就不能直接撤销，而对方以后也未必还有款项可供抵扣。
    answered:
      en: [overpayments are deducted from the next payout, funds are held for 7 days first]
      zh: [多发的在下期扣回, 结算时预留保证金]
    options:
      - text:
          en: the excess is deducted from later payments, and the recipient is told
          zh: 从之后的付款中扣回，并告知收款人
        recommended: true
        criterion:
          given: &clawback_given {en: too much was paid to someone, zh: 向某人多付了款}
          when: &clawback_when {en: the mistake is confirmed, zh: 错误得到确认}
          then:
            en: the excess is deducted from later payments, and the recipient is told
            zh: 从之后的付款中扣回，并告知收款人
        driver:
          weight: 2
          text: {en: Carrying a debt into later payments, zh: 欠款结转和抵扣}
      - text:
          en: the excess is recorded as a debt, which finance collects outside the system
          zh: 记为应收款，由财务线下追回
        criterion:
          given: *clawback_given
          when: *clawback_when
          then:
            en: the excess is recorded as a debt, which finance collects outside the system
            zh: 记为应收款，由财务线下追回

drivers:
  - id: base
    weight: 5
    text: {en: Ledger entries and the bank's interface, zh: 账务处理和银行通道对接}
