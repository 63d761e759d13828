id: reconciliation
name: {en: Reconciliation, zh: 对账}
match:
  actions:
    - 'reconcil\w*|match\w* <words>(?:payment|transaction|statement)s? (?:against|to|with)'
    - '对账|核对<chars>(?:流水|账单|账务|账目)'
  features:
    - 'reconciliation'
    - '对账'
  unless:
    - '\bapi\b|endpoint'

questions:
  - id: key
    topic: {en: What makes two entries match, zh: 对账的匹配依据}
    weight: 8
    settled_by:
      - '\b(?:by|on) (?:\w+ ){0,2}(?:reference|id|number|amount|date)\b'
      - '[按以][^,;。]{0,10}(?:流水号|单号|金额|日期)'
    question: {en: "What must agree for two entries to count as the same?", zh: 两边的记录按什么算同一笔？}
    why:
      en: Matching by amount and date pairs the wrong entries whenever two payments are alike.
      zh: 只看金额和日期，遇到金额相同的两笔就会配错。
    options:
      - text: {en: they match by reference and amount, zh: 按流水号和金额匹配}
        recommended: true
      - text:
          en: "they match by amount and date, with a person deciding ties"
          zh: 按金额和日期匹配，多笔相同时由人工确定
        driver:
          weight: 3
          text: {en: Matching without a reference, zh: 无流水号的模糊匹配}
    criterion:
      given: {en: several entries of one amount with different references, zh: 有多笔金额相同、流水号不同的记录}
      when: {en: they are reconciled, zh: 执行对账}
      then: {en: "{answer}", zh: "{answer}"}
  - id: differences
    topic: {en: What is done with a difference, zh: 对账差异的处理}
    weight: 7
    settled_by:
      - 'resolv\w+|write[ -]off|written off|adjust\w*|stays open|list\w* <words>(?:mismatch|difference)'
      - '挂账|调账|平账|核销|人工处理|差异[^,;。]{0,4}(?:列|通知)'
    question: {en: "What happens to an entry that has no match?", zh: 对不上的记录怎么处理？}
    why:
      en: "Correcting the books takes adjustments and approval, which a list of differences does not."
      zh: 要在系统里调账，就得做调整单和审批，比只列差异大得多。
    options:
      - text: {en: it stays open until someone resolves it with a note, zh: 先挂账，由人工处理并填写原因}
        recommended: true
      - text: {en: an adjustment is posted from the same screen, zh: 直接在对账页面调账}
        driver:
          weight: 3
          text: {en: Adjustment entries, zh: 调账分录}
    criterion:
      given: {en: an entry is on one side only, zh: 某笔记录只在一方存在}
      when: {en: the run ends, zh: 对账结束}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: cutoff
    given:
      en: a payment made before midnight is booked by the other side after it
      zh: 一笔交易发生在日切前，对方记在日切后
    when: {en: both days are reconciled, zh: 分别核对前后的账期}
    then: {en: "it is matched once, and no difference is left", zh: 只匹配一次，不留下差异}
  - id: rerun
    given: {en: a period has been reconciled, zh: 某个账期已经对过账}
    when: {en: it is run again, zh: 再次对账}
    then: {en: "no difference is doubled, and those already resolved stay so", zh: 差异不重复生成，已处理的保持不变}

drivers:
  - id: base
    weight: 4
    text: {en: "Fetching, matching and listing differences", zh: 账单获取、匹配和差异清单}

examples:
  - Accountants can reconcile card settlements.
  - 财务可以对账
counter_examples:
  - Accountants can download a statement.
  - 财务可以查看对账记录
