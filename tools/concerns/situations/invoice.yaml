id: invoice
name: {en: Invoices and receipts, zh: 发票与收据}
applies: {en: "The system issues invoices, bills or receipts.", zh: 系统开具发票、账单或收据。}

questions:
  - id: kind
    topic: {en: Kind of invoice, zh: 发票类型}
    weight: 8
    essential: true
    question: {en: "Is it a tax invoice or only a record of payment?", zh: 要开哪种发票？}
    why:
      en: A tax invoice has legally required fields and numbering, and in many countries must pass through an official system.
      zh: 普票和专票要采集的信息不同，而且都需要对接开票平台。
    answered:
      en: [a VAT invoice with our tax number, a simple payment receipt]
      zh: [开具增值税电子普通发票, 只提供收据]
    options:
      - text: {en: an ordinary electronic tax invoice, zh: 电子普通发票}
        recommended: true
        criterion:
          given: &kind_given {en: a customer needs a document for an amount, zh: 客户需要某笔款项的凭证}
          when: &kind_when {en: it is issued, zh: 开具凭证}
          then:
            en: it is an electronic tax invoice with the required fields and its own number
            zh: 得到带有法定要素和唯一号码的电子普通发票
      - text:
          en: ordinary invoices, and VAT invoices with which businesses reclaim tax
          zh: 普通发票，以及可供企业抵扣的增值税专用发票
        criterion:
          given: *kind_given
          when: *kind_when
          then:
            en: it is an ordinary invoice, or a VAT invoice where a business gives its tax details
            zh: 得到普通发票；企业提供开票资料的，可以开具专用发票
        driver:
          weight: 3
          text: {en: Collecting and checking buyers' tax details, zh: 购方税务信息的采集和校验}
      - text: {en: a simple receipt, zh: 只提供收据，不开发票}
        criterion:
          given: *kind_given
          when: *kind_when
          then: {en: "it is a receipt, which says that it is not a tax invoice", zh: 得到收据，并注明不是发票}

  - id: correction
    topic: {en: Correcting an invoice, zh: 发票的冲红与重开}
    weight: 6
    essential: false
    question:
      en: What happens to an issued invoice after a refund or a mistake?
      zh: 已开的发票遇到退款或抬头填错，怎么处理？
    why:
      en: An issued invoice may not simply be edited, so correction is a flow of its own.
      zh: 发票开出后不能直接修改，冲红重开是一套单独的流程。
    answered:
      en: [a credit note is issued, wrong invoices are voided and reissued]
      zh: [退款时自动红冲, 开错的可作废重开]
    options:
      - text: {en: "the system issues a credit note, and a new invoice for any amount still due", zh: 由系统冲红，并按正确的内容重新开具}
        recommended: true
        criterion:
          given: &correction_given {en: an invoice has been issued, zh: 发票已经开具}
          when: &correction_when {en: "it turns out to be wrong, or the amount is refunded", zh: 发现开错，或款项被退回}
          then: {en: "the system issues a credit note, and a new invoice for any amount still due", zh: 由系统冲红，并按正确的内容重新开具}
        driver:
          weight: 2
          text: {en: Credit notes, zh: 发票冲红}
      - text: {en: finance corrects it outside the system, zh: 由财务线下冲红处理}
        criterion:
          given: *correction_given
          when: *correction_when
          then: {en: finance corrects it outside the system, zh: 由财务线下冲红处理}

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
