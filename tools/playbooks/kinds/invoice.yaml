id: invoice
name: {en: Invoices, zh: 发票}
match:
  actions:
    - 'invoice(?= (?:an?|the|my|our|customers?|clients?)\b)'
    - '(?:issu|generat|creat|send|request|rais|produc|get|receiv)\w* <words>invoices?'
    - '开具?<chars>发票|开票|申请<chars>发票'
  features:
    - 'invoic(?:e|ing)'
    - '发票'
  unless: '发票(?:号码?|编号)'

questions:
  - id: kind
    topic: {en: Kind of invoice, zh: 发票类型}
    weight: 8
    settled_by:
      - '\bvat\b|\bgst\b|\btax|pro[ -]?forma|e-invoic|peppol|receipt'
      - '普[通票]|专[用票]|增值税|电子发票|数电|全电|纸质|收据'
    question: {en: "Is it a tax invoice or only a record of payment?", zh: 要开哪种发票？}
    why:
      en: A tax invoice has legally required fields and numbering, and in many countries must pass through an official system.
      zh: 普票和专票要采集的信息不同，而且都需要对接开票平台。
    options:
      - text: {en: an ordinary electronic tax invoice, zh: 电子普通发票}
        recommended: true
      - text:
          en: ordinary invoices, and VAT invoices with which businesses reclaim tax
          zh: 普通发票，以及可供企业抵扣的增值税专用发票
        driver:
          weight: 3
          text: {en: Collecting and checking buyers' tax details, zh: 购方税务信息的采集和校验}
      - text: {en: a simple receipt, zh: 只提供收据，不开发票}
    criterion:
      given: {en: "the kind of invoice is “{answer}”", zh: "发票类型为“{answer}”"}
      when: {en: one is issued, zh: 完成开具}
      then:
        en: its buyer details, lines, tax and total agree with what was charged
        zh: 抬头、明细、税额和总额都与实际交易一致
  - id: correction
    topic: {en: Correcting an invoice, zh: 发票的冲红与重开}
    weight: 6
    settled_by:
      - 'credit note|\bvoid|reissu|correct|amend|cancel|mistake|\berror|refund|cannot be (?:changed|edited)'
      - '红冲|冲红|红字|作废|重开|换开|开错|填错|退款|不[可能]修改'
    question:
      en: What happens to an issued invoice after a refund or a mistake?
      zh: 已开的发票遇到退款或抬头填错，怎么处理？
    why:
      en: An issued invoice may not simply be edited, so correction is a flow of its own.
      zh: 发票开出后不能直接修改，冲红重开是一套单独的流程。
    options:
      - text: {en: "the system issues a credit note, and a new invoice if needed", zh: 由系统冲红，需要时重新开具}
        recommended: true
        driver:
          weight: 2
          text: {en: Credit notes, zh: 发票冲红}
      - text: {en: finance corrects it outside the system, zh: 由财务线下冲红处理}
    criterion:
      given: {en: an invoice has been issued, zh: 发票已开具}
      when: {en: its order is refunded or its details prove wrong, zh: 订单退款或发票信息有误}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: twice
    given: {en: a charge has been invoiced, zh: 该笔交易已经开过票}
    when: {en: an invoice is requested for it again, zh: 再次申请开票}
    then: {en: "the existing one is returned, and no new number is used", zh: 返回已有的发票，不重复开具}
  - id: rounding
    given: {en: an order has several lines and a discount, zh: 订单有多项商品并使用了优惠}
    when: {en: its invoice is issued, zh: 开具发票}
    then: {en: the lines and tax add up to the total exactly, zh: 各行金额与税额之和与总额分毫不差}

risks:
  - id: finance
    category: business
    likelihood: medium
    impact: high
    description:
      en: Wrong tax rates or numbering come to light at an audit, when the invoices are already out.
      zh: 税率或税收分类编码用错，往往到稽查时才发现，那时发票已经开出去了。
    mitigation: {en: Have finance sign off sample invoices before release., zh: 上线前请财务确认样票。}

drivers:
  - id: base
    weight: 4
    text: {en: "Invoice data, tax and the document", zh: 开票信息、税额计算和开票对接}

examples:
  - The system shall generate an invoice for each order.
  - 用户可以申请开具发票
counter_examples:
  - As a clerk, I want to see the invoice number in the list.
  - 列表显示开票日期
