id: account_closure
name: {en: Closing an account, zh: 账号注销}
applies:
  en: A person closes their account, leaves the organisation or asks for their data to be erased.
  zh: 某人注销账号、离开单位，或要求删除自己的数据。

questions:
  - id: data
    topic: {en: Data after closure, zh: 注销后的数据处理}
    weight: 8
    essential: true
    question:
      en: What becomes of the person's data and of what they created?
      zh: 注销后，个人信息和此人创建的内容怎么处理？
    why:
      en: Privacy law calls for erasure while accounting rules keep transactions, so each kind of data needs its own rule.
      zh: 个人信息依法要删除，交易记录又必须留存，每类数据都要有明确的规则。
    answered:
      en: [personal data is erased and orders are anonymised, their files pass to their manager]
      zh: [注销后删除个人信息，交易记录依法保留, 内容匿名化处理]
    options:
      - text:
          en: personal data is erased; posts and transactions stay, anonymised
          zh: 删除个人信息，内容和交易记录匿名化后保留
        recommended: true
        criterion:
          given: &data_given
            en: someone has personal data, content and transactions on record
            zh: 某人在系统中有个人信息、内容和交易记录
          when: &data_when {en: their account is closed, zh: 账号被注销}
          then:
            en: personal data is erased; posts and transactions stay, anonymised
            zh: 删除个人信息，内容和交易记录匿名化后保留
      - text: {en: "everything is erased, except what the law requires to be kept", zh: 除依法必须留存的以外，全部删除}
        criterion:
          given: *data_given
          when: *data_when
          then:
            en: everything is erased, except what the law requires to be kept
            zh: 除依法必须留存的以外，全部删除
        driver:
          weight: 2
          text: {en: Erasing content across all modules, zh: 跨模块清除用户内容}

  - id: obligations
    topic: {en: Open matters at closure, zh: 注销时未了结的事项}
    weight: 7
    essential: false
    question:
      en: Can the account be closed while money is owed or something is still in progress?
      zh: 还有欠款或没办完的事时，能不能注销？
    why:
      en: Closing could become a way to escape a debt, or could strand money and other people's cases.
      zh: 注销可能被用来逃避欠款，也可能让余额和别人的业务悬在半空。
    answered:
      en: [the balance must be zero first, open orders block closure]
      zh: [有未完成订单的不能注销, 须先结清欠款]
    options:
      - text: {en: "closure is refused, with a list of what must be settled first", zh: 不能注销，并列出须先了结的事项}
        recommended: true
        criterion:
          given: &obligations_given
            en: money is owed, or something is still in progress
            zh: 还有未结清的款项或未办完的事
          when: &obligations_when {en: closure is asked for, zh: 申请注销}
          then:
            en: closure is refused, with a list of what must be settled first
            zh: 不能注销，并列出须先了结的事项
        driver:
          weight: 2
          text: {en: Checking for open matters, zh: 注销前的未结事项检查}
      - text:
          en: access ends at once, and the account is closed when staff have settled the rest
          zh: 立即停止使用，待工作人员了结后再完成注销
        criterion:
          given: *obligations_given
          when: *obligations_when
          then:
            en: access ends at once, and the account is closed when staff have settled the rest
            zh: 立即停止使用，待工作人员了结后再完成注销

  - id: grace
    topic: {en: Grace period for closure, zh: 注销冷静期}
    weight: 5
    essential: false
    question: {en: "Can the person change their mind after closing the account?", zh: 注销有没有冷静期？}
    why:
      en: A grace period needs a pending state and a later job, but saves accounts closed by mistake or by an intruder.
      zh: 冷静期需要增加中间状态和定时任务，但能挽回误操作或被盗后的注销。
    answered:
      en: [it can be restored within 30 days, closure is immediate]
      zh: [有 15 天冷静期, 注销后不可恢复]
    options:
      - text: {en: "closure takes effect after 15 days, and can be cancelled until then", zh: 15 天后生效，期间可以撤销}
        recommended: true
        criterion:
          given: &grace_given {en: someone asked 10 days ago to close their account, zh: 某人 10 天前申请了注销}
          when: &grace_when {en: they change their mind, zh: 此人改变了主意}
          then: {en: "they can cancel the closure, and everything is as it was", zh: 可以撤销注销，一切保持原样}
      - text: {en: closure takes effect at once, zh: 确认后立即生效}
        criterion:
          given: *grace_given
          when: *grace_when
          then: {en: the account cannot be restored, zh: 账号无法恢复}

risks:
  - id: copies
    category: security
    likelihood: medium
    impact: high
    description:
      en: Personal data lives on in search indexes, analytics and third-party services after the account is gone.
      zh: 账号注销后，个人信息仍可能留在搜索索引、数据仓库和第三方服务里。
    mitigation: {en: "List every place that receives it, and erase in each.", zh: 梳理个人信息的全部去向，逐一清除。}

drivers:
  - id: base
    weight: 4
    text: {en: Erasing or anonymising a person's data, zh: 个人数据的删除和匿名化}
