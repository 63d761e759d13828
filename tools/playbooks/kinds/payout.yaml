id: payout
name: {en: Withdrawing or sending money, zh: 提现与转账}
match:
  actions:
    - '(?:withdraw|transfer|send|cash out)\w* <words>(?:money|funds|earnings|balance)<end>|request\w* <words>(?:payout|withdrawal)s?'
    - '提现|转账'
  features:
    - 'payout|(?:money|bank) transfer'
    - '提现|转账'

questions:
  - id: limits
    topic: {en: Limits on the amount, zh: 金额限制}
    weight: 8
    settled_by:
      - '<limit>|<no_limit>|<money>|minimum'
      - '限额|起提|最低'
    question: {en: "How much may one person move in a day?", zh: 每人每天最多可以转出多少？}
    why: {en: The limit caps the loss when an account is taken over., zh: 账号被盗时，限额就是损失的上限。}
    options:
      - text: {en: "there is a daily limit, which finance sets", zh: 设每日限额，由财务配置}
        recommended: true
      - text: {en: there is no limit but the balance, zh: 不设上限，以余额为准}
    criterion:
      given: {en: the balance is very large, zh: 账户余额很大}
      when: {en: "the {actor} tries to move all of it", zh: "{actor}尝试全部转出"}
      then: {en: "{answer}", zh: "{answer}"}
  - id: bounced
    topic: {en: When the bank rejects a payout, zh: 打款失败的处理}
    weight: 7
    settled_by:
      - '<failure>|reject\w*|bounc\w+|returned'
      - '退回|退票|<failure>'
    question:
      en: "What if the bank rejects it after the balance was debited?"
      zh: 余额已扣，银行却打款失败，怎么办？
    why:
      en: "A rejection can come days later, long after the screen said that it was sent."
      zh: 银行退票可能几天后才到，那时页面早已显示成功。
    options:
      - text: {en: "the money is returned to the balance, and they are told why", zh: 款项退回余额，并告知原因}
        recommended: true
      - text: {en: the failed payout waits for staff to resend it, zh: 标为失败，由人工重新打款}
    criterion:
      given: {en: a payout has been sent, zh: 已发起打款}
      when: {en: the bank rejects it, zh: 银行返回失败}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: race
    given: {en: the balance covers one request only, zh: 余额只够一笔}
    when: {en: several are sent at the same moment, zh: 同时提交多笔}
    then: {en: "only one goes through, and the balance never falls below zero", zh: 只有一笔成功，余额不会为负}
  - id: unknown
    given: {en: the bank's reply times out, zh: 银行应答超时}
    when: {en: the request is retried, zh: 系统重试}
    then: {en: the money goes out only once, zh: 款项只转出一次}

drivers:
  - id: base
    weight: 5
    text: {en: Ledger entries and the bank's interface, zh: 账务处理和银行通道对接}

examples:
  - Sellers can withdraw their earnings.
  - 商家可以申请提现
counter_examples:
  - Applicants can withdraw an application.
  - 商家可以查看提现记录
