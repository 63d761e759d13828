id: payslips
name: {en: Payslips, zh: 工资条}
match:
  actions:
    - '(?:generat|issu|send|produc|run|publish)\w* <words>(?:pay ?slip|pay ?stub|payroll)s?<end>'
    - '(?:生成|发放|发送|推送|计算|核算)<chars>(?:工资[条单]?|薪资单?)'
  features:
    - 'pay ?slip'
    - '工资[条单]'

questions:
  - id: source
    topic: {en: Where the pay figures come from, zh: 工资数据的来源}
    weight: 9
    settled_by:
      - 'import\w*|upload\w*|calculat\w+|from (?:the )?(?:\w+ )?(?:system|provider|file)'
      - '导入|上传|计算|核算|来自|同步'
    question: {en: "Does the system work out the pay, or only present it?", zh: 工资由系统计算，还是只负责展示？}
    why:
      en: Tax and social insurance rules make calculating pay a product of its own.
      zh: 个税和社保规则很多，算薪本身就是一个独立的产品。
    options:
      - text: {en: finished figures are imported, zh: 导入已经算好的数据}
        recommended: true
      - text: {en: "the system calculates pay, tax and deductions", zh: 由系统计算工资、个税和社保}
        driver:
          weight: 8
          text: {en: "Pay, tax and deductions", zh: 算薪、个税和社保}
    criterion:
      given: {en: a pay period has ended, zh: 一个薪资周期已结束}
      when: {en: its payslips are prepared, zh: 准备工资条}
      then: {en: "{answer}", zh: "{answer}"}
  - id: correction
    topic: {en: Correcting a payslip, zh: 工资条发错后的处理}
    weight: 6
    settled_by:
      - 'correct\w+|reissu\w+|withdraw\w*|next (?:month|period)'
      - '更正|撤回|重发|补发|下月'
    question: {en: "How is a mistake mended once payslips are out?", zh: 工资条发出后发现有错怎么办？}
    why:
      en: People may have used the first one for a loan or a tax return.
      zh: 员工可能已经拿原工资条去办贷款或报税。
    options:
      - text: {en: "a corrected one is issued, and the first is kept as replaced", zh: 重发更正版，原版标为已更正}
        recommended: true
      - text: {en: the difference goes into the next period, zh: 差额在下月补发或扣回}
    criterion:
      given: {en: a payslip with a wrong figure has gone out, zh: 有错的工资条已经发出}
      when: {en: HR mends it, zh: 人事进行处理}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: own
    given: {en: an employee has the link to a colleague's payslip, zh: 员工拿到了同事工资条的链接}
    when: {en: they open it, zh: 打开该链接}
    then: {en: it is refused, zh: 访问被拒绝}
  - id: leaver
    given: {en: someone joined or left during the period, zh: 有人在周期中途入职或离职}
    when: {en: payslips are produced, zh: 生成工资条}
    then: {en: "they get one, for the part that they worked", zh: 此人也有工资条，且只含在职期间}

drivers:
  - id: base
    weight: 3
    text: {en: Payslip layout and private delivery, zh: 工资条模板和保密发放}

examples:
  - HR can generate monthly payslips.
  - 人事可以生成工资条
counter_examples:
  - HR can edit a job title.
  - 员工可以修改工资卡号
