id: reconciliation
name: {en: Matching two sets of records, zh: 对账与核对}
applies:
  en: "Records from two sources are matched or compared: payments to bills, statements to ledgers, invoices to receipts."
  zh: 把两个来源的记录相互匹配或比对，如付款与账单、流水与账簿、发票与收货单。

questions:
  - id: key
    topic: {en: What makes two entries match, zh: 对账的匹配依据}
    weight: 8
    essential: true
    question: {en: "What must agree for two entries to count as the same?", zh: 两边的记录按什么算同一笔？}
    why:
      en: Matching by amount and date pairs the wrong entries whenever two payments are alike.
      zh: 只看金额和日期，遇到金额相同的两笔就会配错。
    answered:
      en: [matched by invoice number and amount, on the payment reference]
      zh: [按流水号匹配, 按单号和金额核对]
    options:
      - text: {en: they match by reference and amount, zh: 按流水号和金额匹配}
        recommended: true
        criterion:
          given: &key_given
            en: two entries have the same amount and date, but different references
            zh: 两条记录金额和日期相同，流水号不同
          when: &key_when {en: matching runs, zh: 执行匹配}
          then: {en: they are not matched, zh: 两者不会被匹配}
      - text:
          en: they match by amount and date, with a person deciding ties
          zh: 按金额和日期匹配，多笔相同时由人工确定
        criterion:
          given: *key_given
          when: *key_when
          then:
            en: they are matched, unless another entry fits too, when a person decides
            zh: 两者被匹配；若还有其他记录同样符合，则由人工确定
        driver:
          weight: 3
          text: {en: Matching without a reference, zh: 无流水号的模糊匹配}

  - id: tolerance
    topic: {en: Accepted difference, zh: 允许的差异}
    weight: 6
    essential: false
    question: {en: "How large a difference is still accepted as a match?", zh: 相差多少以内，仍然算对得上？}
    why:
      en: Fees and rounding make small differences routine. With no tolerance, staff clear them by hand all day.
      zh: 手续费和尾差会让小额差异成为常态。不设容差，就得整天靠人工去销。
    answered:
      en: [within 2% or 5 euros, amounts must agree exactly]
      zh: [差额在 1 元以内视为一致, 金额必须完全相等]
    options:
      - text:
          en: entries match within a tolerance that the business sets, and the difference is recorded
          zh: 差异在业务方设定的容差内即算匹配，并记录差额
        recommended: true
        criterion:
          given: &tolerance_given
            en: two entries agree except for the smallest possible difference
            zh: 两条记录只差一个最小单位，其余一致
          when: &tolerance_when {en: matching runs, zh: 执行匹配}
          then: {en: "they are matched, and the difference is recorded", zh: 两者被匹配，差额被记录}
        driver:
          weight: 1
          text: {en: Tolerances and small differences, zh: 容差和尾差处理}
      - text: {en: entries match only if they agree exactly, zh: 完全一致才算匹配}
        criterion:
          given: *tolerance_given
          when: *tolerance_when
          then: {en: they are listed as a difference, zh: 两者被列为差异}

  - id: several
    topic: {en: One entry against several, zh: 一对多的匹配}
    weight: 7
    essential: false
    question:
      en: What if one entry on one side corresponds to several on the other?
      zh: 一边的一笔，对应另一边的好几笔时，怎么匹配？
    why:
      en: Combined and part payments are common, and matching them is far harder than matching pairs.
      zh: 合并支付和分批处理很常见，而这种匹配比一对一难得多。
    answered:
      en: [one payment may settle several invoices, partial receipts are added up]
      zh: [一笔回款可核销多张发票, 分批到货的累计匹配]
    options:
      - text: {en: "it is left for a person, who can link it to all of them", zh: 留给人工处理，可以手动关联多笔}
        recommended: true
        criterion:
          given: &several_given
            en: one entry equals the sum of three on the other side
            zh: 一边的一笔等于另一边三笔之和
          when: &several_when {en: matching runs, zh: 执行匹配}
          then: {en: "it is left for a person, who can link it to all of them", zh: 留给人工处理，可以手动关联多笔}
        driver:
          weight: 2
          text: {en: Linking several entries by hand, zh: 手动关联多笔}
      - text: {en: they are matched automatically if their references and total agree, zh: 单号和合计都一致的自动匹配}
        criterion:
          given: *several_given
          when: *several_when
          then: {en: they are matched automatically if their references and total agree, zh: 单号和合计都一致的自动匹配}
        driver:
          weight: 4
          text: {en: Matching combinations automatically, zh: 组合自动匹配}

  - id: differences
    topic: {en: What is done with a difference, zh: 对账差异的处理}
    weight: 7
    essential: false
    question: {en: "What happens to an entry that has no match?", zh: 对不上的记录怎么处理？}
    why:
      en: Correcting the books takes adjustments and approval, which a list of differences does not.
      zh: 要在系统里调账，就得做调整单和审批，比只列差异大得多。
    answered:
      en: [unmatched items go to an exceptions queue, mismatches block payment]
      zh: [对不上的生成差异单, 未匹配的转人工处理]
    options:
      - text: {en: it stays open until someone resolves it with a note, zh: 先挂账，由人工处理并填写原因}
        recommended: true
        criterion:
          given: &differences_given {en: an entry has no counterpart, zh: 某条记录在另一边没有对应项}
          when: &differences_when {en: matching finishes, zh: 匹配结束}
          then: {en: it stays open until someone resolves it with a note, zh: 先挂账，由人工处理并填写原因}
      - text: {en: an adjustment is posted from the same screen, zh: 直接在对账页面调账}
        criterion:
          given: *differences_given
          when: *differences_when
          then: {en: an adjustment is posted from the same screen, zh: 直接在对账页面调账}
        driver:
          weight: 3
          text: {en: Adjustment entries, zh: 调账分录}

drivers:
  - id: base
    weight: 4
    text: {en: "Fetching, matching and listing differences", zh: 账单获取、匹配和差异清单}
