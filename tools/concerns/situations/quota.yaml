id: quota
name: {en: Allowance or cap, zh: 限额与配额}
applies:
  en: "A cap on how many or how much one person or organisation may use, hold or do: per day, per plan, a budget, a credit limit."
  zh: 限制一个人或一个单位最多能用、能持有或能办理多少，如每日次数、套餐额度、预算、信用额度。

questions:
  - id: exceeded
    topic: {en: Going over the limit, zh: 超出限额的处理}
    weight: 7
    essential: true
    group: over_limit
    question: {en: "What happens to the request that would go over the limit?", zh: 会超出限额的那一笔，怎么处理？}
    why:
      en: Refusing, charging extra and asking for approval are different features, and a hard stop can come at the worst moment.
      zh: 直接拒绝、超额收费、转人工审批是三种不同的功能，而硬性拦截可能恰好卡在最要紧的时候。
    answered:
      en: [further requests are refused, overage is billed per unit]
      zh: [超出后不能再提交, 超额部分需特批]
    options:
      - text: {en: "it is refused, and the message says how much is left", zh: 予以拒绝，并提示剩余额度}
        recommended: true
        criterion:
          given: &exceeded_given {en: the allowance is nearly used up, zh: 额度即将用完}
          when: &exceeded_when {en: a request would take it over the limit, zh: 新的一笔会超出限额}
          then: {en: "it is refused, and the message says how much is left", zh: 予以拒绝，并提示剩余额度}
      - text: {en: it goes ahead only if someone approves the excess, zh: 超出部分经审批后才能继续}
        criterion:
          given: *exceeded_given
          when: *exceeded_when
          then: {en: it goes ahead only if someone approves the excess, zh: 超出部分经审批后才能继续}
        driver:
          weight: 2
          text: {en: Approval of the excess, zh: 超额审批}
      - text: {en: "it goes ahead, and the excess is charged to the person", zh: 照常办理，超出部分由本人付费}
        criterion:
          given: *exceeded_given
          when: *exceeded_when
          then: {en: "it goes ahead, and the excess is charged to the person", zh: 照常办理，超出部分由本人付费}
        driver:
          weight: 3
          text: {en: Charging for the excess, zh: 超额计费}

  - id: reset
    topic: {en: When the count restarts, zh: 额度的重置周期}
    weight: 5
    essential: false
    question:
      en: "When does the count start again: on a calendar date, or over a rolling period?"
      zh: 次数或额度什么时候重新计算：按自然周期，还是按滚动周期？
    why:
      en: With a calendar reset, someone can use the whole allowance twice within minutes, on either side of midnight.
      zh: 按自然周期重置，赶在零点前后就能连着用掉两份额度。
    answered:
      en: [per calendar month, in any rolling 24 hours, resets on the billing date]
      zh: [每个自然月重新计算, 每天零点清零, 任意连续 30 天内]
    options:
      - text:
          en: "the count starts again with each calendar period, in the business's time zone"
          zh: 按业务所在时区的自然周期重置
        recommended: true
        criterion:
          given: &reset_given
            en: someone used up their allowance just before a calendar period ended
            zh: 某人在一个自然周期结束前刚用完额度
          when: &reset_when {en: they try again just after the next one begins, zh: 下一个周期刚开始时再次使用}
          then: {en: the whole allowance is available again, zh: 额度已全部恢复}
      - text: {en: use is counted over a rolling period, zh: 按滚动周期计算}
        criterion:
          given: *reset_given
          when: *reset_when
          then: {en: it is refused until the earlier use is a full period old, zh: 在之前的使用满一个周期之前仍被拒绝}

  - id: counted
    topic: {en: What uses up the allowance, zh: 哪些情况占用额度}
    weight: 5
    essential: false
    question: {en: "Do cancelled or failed attempts use up the allowance?", zh: 取消了的、没成功的，占不占额度？}
    why:
      en: Counting them punishes people for faults that were not theirs; not counting them allows endless taking and cancelling.
      zh: 占额度，不是用户的错也要用户承担；不占，就可以反复占用再取消。
    answered:
      en: [cancelled bookings do not count, every attempt counts]
      zh: [取消后返还次数, 失败的不计入]
    options:
      - text: {en: its share of the allowance is given back, zh: 返还所占的额度}
        recommended: true
        criterion:
          given: &counted_given {en: an attempt was counted against the allowance, zh: 某次使用已计入额度}
          when: &counted_when {en: it fails or is cancelled, zh: 该次使用失败或被取消}
          then: {en: its share of the allowance is given back, zh: 返还所占的额度}
      - text: {en: its share is given back only if the person was not the cause, zh: 只有非本人原因造成的才返还额度}
        criterion:
          given: *counted_given
          when: *counted_when
          then: {en: its share is given back only if the person was not the cause, zh: 只有非本人原因造成的才返还额度}
      - text: {en: it still counts against the allowance, zh: 仍然占用额度}
        criterion:
          given: *counted_given
          when: *counted_when
          then: {en: it still counts against the allowance, zh: 仍然占用额度}

drivers:
  - id: base
    weight: 2
    text: {en: Counting use against the limit, zh: 用量统计和限额校验}
