id: balance
name: {en: Running balance, zh: 余额与额度}
applies:
  en: "A person holds a running balance that builds up and is drawn down: leave days, credits, points, a wallet, prepaid sessions."
  zh: 某人持有一份不断累积和消耗的余额，如假期天数、点数、积分、钱包、预付次数。

questions:
  - id: short
    formerly: [leave.balance]
    topic: {en: Asking for more than is left, zh: 余额不足时的处理}
    weight: 7
    essential: true
    group: over_limit
    question: {en: "What if someone asks to use more than they have left?", zh: 要用的比剩下的多，怎么办？}
    why:
      en: Letting people go below zero is lending, and has to be settled if they leave.
      zh: 允许透支就等于先借给对方，对方离开时还得清算。
    answered:
      en: [requests above the balance are refused, the rest is paid by card]
      zh: [余额不足时不能提交, 不足部分可用现金补齐]
    options:
      - text: {en: "the request is refused, and shows what is left", zh: 不予受理，并显示剩余数量}
        recommended: true
        criterion:
          given: &short_given {en: someone has 3 left, zh: 某人的余额还剩 3}
          when: &short_when {en: they ask to use 5, zh: 申请使用 5}
          then: {en: "the request is refused, and shows what is left", zh: 不予受理，并显示剩余数量}
      - text:
          en: what is left is used, and the rest is covered in another way
          zh: 先用完余额，不足部分以其他方式补足
        criterion:
          given: *short_given
          when: *short_when
          then:
            en: what is left is used, and the rest is covered in another way
            zh: 先用完余额，不足部分以其他方式补足
        driver:
          weight: 2
          text: {en: Covering the shortfall, zh: 不足部分的补足}
      - text: {en: "the balance may go below zero, down to a set limit", zh: 允许在设定的限度内透支}
        criterion:
          given: *short_given
          when: *short_when
          then: {en: "the balance may go below zero, down to a set limit", zh: 允许在设定的限度内透支}
        driver:
          weight: 2
          text: {en: Negative balances, zh: 透支及其清算}

  - id: pending
    topic: {en: Pending requests and the balance, zh: 在途申请是否占用余额}
    weight: 6
    essential: false
    question:
      en: Does a request that is still pending already reduce what is available?
      zh: 还没办完的申请，是不是先从可用余额里扣掉？
    why:
      en: If not, several requests can each pass the check and together use more than there is.
      zh: 不先扣，几笔申请各自都能通过校验，加起来却超了。
    answered:
      en: [pending requests are reserved from the balance, deducted only on approval]
      zh: [提交时先冻结相应额度, 审批通过后才扣减]
    options:
      - text: {en: "a request sets its amount aside, and gives it back if it does not go ahead", zh: 先冻结相应数额，未办成则退回}
        recommended: true
        criterion:
          given: &pending_given
            en: someone has 5, and a pending request for 3
            zh: 某人余额为 5，有一笔用量为 3 的申请尚未办完
          when: &pending_when {en: they look at what is available, zh: 查看可用余额}
          then: {en: "2 is available, and 3 shows as set aside", zh: 可用为 2，另有 3 显示为冻结}
        driver:
          weight: 1
          text: {en: Amounts set aside, zh: 余额冻结}
      - text:
          en: "a request takes nothing until it is final, when the balance is checked again"
          zh: 不占用余额，办结时重新校验并扣减
        criterion:
          given: *pending_given
          when: *pending_when
          then:
            en: 5 is available, and the balance is checked again when the request becomes final
            zh: 可用仍为 5，申请办结时再校验余额

  - id: expiry
    formerly: [loyalty.expiry]
    topic: {en: Unused balance, zh: 未用余额是否过期}
    weight: 7
    essential: false
    question: {en: "Does an unused balance carry over, or does it lapse?", zh: 没用完的余额可以结转，还是会过期作废？}
    why:
      en: Expiry means tracking each addition separately, and is hard to introduce once people hold balances.
      zh: 要过期，就得逐笔记录每次获得的时间；等大家手里都有余额了再加这条规则就很难。
    answered:
      en: [up to 5 days carry over, credits never expire]
      zh: [年底未用完的清零, 余额长期有效]
    options:
      - text:
          en: "it lapses 12 months after it was added, with the oldest used first"
          zh: 自获得起 12 个月后过期，先获得的先使用
        recommended: true
        criterion:
          given: &expiry_given
            en: part of a balance was added 13 months ago and is unused
            zh: 余额中有一部分是 13 个月前获得的，一直未用
          when: &expiry_when {en: its holder looks at the balance, zh: 持有人查看余额}
          then: {en: "that part has lapsed, and the history shows when", zh: 该部分已过期，明细中可以看到过期时间}
        driver:
          weight: 2
          text: {en: Expiry of each addition, zh: 逐笔过期}
      - text: {en: it lapses at the end of each year, zh: 每年年底清零}
        criterion:
          given: *expiry_given
          when: *expiry_when
          then: {en: "that part lapsed at the year's end, as the history shows", zh: 该部分已在年底清零，明细中有记录}
      - text: {en: it never lapses, zh: 长期有效}
        criterion:
          given: *expiry_given
          when: *expiry_when
          then: {en: that part is still available, zh: 该部分仍然可用}

  - id: leaving
    topic: {en: Balance on leaving, zh: 离开时余额的处理}
    weight: 6
    essential: false
    question:
      en: What happens to the remaining balance when its holder leaves?
      zh: 持有人离开或销户时，剩下的余额怎么处理？
    why:
      en: What was paid for or earned may be owed by law, while what was given free usually is not.
      zh: 花钱买的或应得的部分，依法可能必须结清；赠送的部分通常不用。
    answered:
      en: [unused days are paid out on leaving, points are forfeited on closure]
      zh: [离职时折算成工资, 销户时退还本金，赠送部分作废]
    options:
      - text:
          en: what they paid for or are owed is settled in money, and what was given free lapses
          zh: 付费或应得的部分折现结清，赠送的部分作废
        recommended: true
        criterion:
          given: &leaving_given {en: someone has a balance left, zh: 某人还有剩余的余额}
          when: &leaving_when {en: they leave, zh: 离开或销户}
          then:
            en: what they paid for or are owed is settled in money, and what was given free lapses
            zh: 付费或应得的部分折现结清，赠送的部分作废
        driver:
          weight: 2
          text: {en: Final settlement of a balance, zh: 余额清算}
      - text: {en: "the whole balance lapses, after a warning", zh: 经事先提示后，余额全部作废}
        criterion:
          given: *leaving_given
          when: *leaving_when
          then: {en: "the whole balance lapses, after a warning", zh: 经事先提示后，余额全部作废}

drivers:
  - id: base
    weight: 3
    text: {en: A ledger of additions and deductions, zh: 余额及收支明细}
