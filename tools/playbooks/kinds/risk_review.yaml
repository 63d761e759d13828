id: risk_review
name: {en: Holding for manual review, zh: 转人工审核}
match:
  cues:
    - '\b(?:flag|hold|held|queue)\w* (?:\S+ ){0,8}?for (?:manual|fraud|compliance|risk) review'
    - '转入?人工(?:审核|复核)|人工风控'

questions:
  - id: meanwhile
    topic: {en: While it awaits review, zh: 人工审核期间的处理}
    weight: 8
    settled_by:
      - '\bh[eo]ld\b|block\w*|pending|goes ahead|proceed\w*|frozen'
      - '冻结|挂起|暂停|暂缓|先放行|照常'
    question:
      en: "Does it wait for the reviewer, or go ahead and get checked afterwards?"
      zh: 审核期间是先拦住，还是先放行、事后再查？
    why:
      en: "Holding prevents the loss, but makes honest customers wait for staff."
      zh: 先拦住能避免损失，但正常客户也得等人处理。
    options:
      - text: {en: "it is held, and the customer sees it as pending", zh: 先挂起，客户看到“处理中”}
        recommended: true
      - text: {en: "it goes ahead, and is checked afterwards", zh: 先放行，事后核查}
    criterion:
      given: {en: something has been picked out for review, zh: 一笔业务被转入人工审核}
      when: {en: nobody has looked at it yet, zh: 尚未有人处理}
      then: {en: "{answer}", zh: "{answer}"}
  - id: overdue
    topic: {en: Time allowed for a review, zh: 人工审核的时限}
    weight: 6
    settled_by:
      - 'within <duration>|escalat\w+|\bsla\b|deadline|until someone'
      - '<duration>内|超时|升级|时限|一直等待'
    question: {en: "What if nobody reviews it in time?", zh: 迟迟没人审核怎么办？}
    why: {en: Cases also arrive at night and at weekends., zh: 夜间和节假日同样会有单进来。}
    options:
      - text: {en: it is escalated to a supervisor after 4 hours, zh: 4 小时未处理则升级给主管}
        recommended: true
      - text: {en: it waits until someone decides, zh: 一直等待，直到有人处理}
    criterion:
      given: {en: a case is in the queue, zh: 有一笔待审核}
      when: {en: nobody takes it, zh: 一直无人处理}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: both
    given: {en: several reviewers have the same case open, zh: 多名审核员打开了同一笔}
    when: {en: each decides, zh: 先后提交结论}
    then: {en: "only the first decision counts, and the others are told", zh: 只有先提交的生效，其他人得到提示}

drivers:
  - id: base
    weight: 4
    text: {en: Review queue and decisions, zh: 审核队列和处理记录}

examples:
  - The system shall flag large transfers for manual review.
  - 大额订单应转人工审核
counter_examples:
  - Users can flag a comment.
  - 用户可以转人工客服
