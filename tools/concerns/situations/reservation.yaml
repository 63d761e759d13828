id: reservation
formerly: [booking]
name: {en: Reserving something limited, zh: 预约与占用}
applies:
  en: "Someone books, reserves or claims something of which there is a limited number: a slot, place, room, vehicle, ticket, shift, job from a pool."
  zh: 有人预约、预订或认领数量有限的东西，如时段、名额、房间、车辆、门票、班次或公共池里的任务。

questions:
  - id: last_one
    topic: {en: Two requests for the last one, zh: 同时争抢的处理}
    weight: 8
    essential: false
    question:
      en: If two people ask for the last one at the same moment, who gets it?
      zh: 只剩最后一个，两个人同时提交，算谁的？
    why:
      en: Both saw it as free. Unless one of them is stopped, it is promised twice and somebody is turned away in person.
      zh: 两个人看到的都是“还有”。不拦下其中一个，就会一份许给两家，最后只能当面回绝。
    answered:
      en: [the first to confirm gets it, it can never be double-booked]
      zh: [以先提交成功的为准, 不允许超订]
    options:
      - text:
          en: the first to confirm gets it, and the other is told at once that it has gone
          zh: 先确认的人获得，另一人立即收到已被占用的提示
        recommended: true
        criterion:
          given: &last_one_given {en: only one is left, zh: 只剩最后一个}
          when: &last_one_when {en: two people ask for it at the same moment, zh: 两个人同时提交}
          then:
            en: the first to confirm gets it, and the other is told at once that it has gone
            zh: 先确认的人获得，另一人立即收到已被占用的提示
      - text:
          en: both requests are taken as provisional, and staff decide between them
          zh: 两份申请都先记为待确认，由工作人员决定给谁
        criterion:
          given: *last_one_given
          when: *last_one_when
          then:
            en: both requests are taken as provisional, and staff decide between them
            zh: 两份申请都先记为待确认，由工作人员决定给谁
        driver:
          weight: 2
          text: {en: Provisional requests and a screen for deciding, zh: 待确认状态和人工裁定页面}

  - id: full
    formerly: [booking.full]
    topic: {en: When a slot is full, zh: 约满后的处理}
    weight: 6
    essential: false
    question:
      en: What is someone offered when the time or place they want is already taken?
      zh: 想约的时间或名额已满时，怎么处理？
    why:
      en: A waiting list adds promotion, notices and deadlines to a simple booking.
      zh: 做候补就要增加递补、通知和确认时限，比单纯预约复杂得多。
    answered:
      en: [if it is full they can join a waiting list, taken slots are greyed out]
      zh: [约满后可以排候补, 已满的时段置灰不可选]
    options:
      - text: {en: it shows as full and cannot be chosen, zh: 显示已约满，不能再选}
        recommended: true
        criterion:
          given: &full_given {en: the time or place that someone wants is taken, zh: 想约的时间或名额已满}
          when: &full_when {en: they try to choose it, zh: 有人想选它}
          then: {en: it shows as full and cannot be chosen, zh: 显示已约满，不能再选}
      - text: {en: they can join a waiting list and move up when someone cancels, zh: 可以候补，有人取消时按顺序递补}
        criterion:
          given: *full_given
          when: *full_when
          then: {en: they can join a waiting list and move up when someone cancels, zh: 可以候补，有人取消时按顺序递补}
        driver:
          weight: 3
          text: {en: Waiting list, zh: 候补和递补}

  - id: hold
    formerly: [ordering.hold]
    topic: {en: Holding before confirmation, zh: 确认前的保留}
    weight: 7
    essential: false
    question:
      en: Is it held for someone who has started but not yet confirmed or paid, and for how long?
      zh: 已经选中、但还没确认或付款时，要不要先替对方留着？留多久？
    why:
      en: Holding early lets people who never finish block others; holding late means someone can pay for what has gone.
      zh: 留得早，半途放弃的人会白占名额；留得晚，就可能有人付了钱才发现已经没了。
    answered:
      en: [held for 15 minutes while they pay, it is only taken once payment succeeds]
      zh: [锁定 15 分钟，未支付自动释放, 支付成功后才占用名额]
    options:
      - text:
          en: a choice is held for 15 minutes, and released if it is not confirmed
          zh: 选中后保留 15 分钟，逾时未确认则释放
        recommended: true
        criterion:
          given: &hold_given
            en: someone has made their choice but has not confirmed or paid
            zh: 有人已经选中，但还没确认或付款
          when: &hold_when {en: another person asks for the same one, zh: 另一个人也要选同一个}
          then:
            en: it is unavailable to them for 15 minutes, and free again if still unconfirmed
            zh: 15 分钟内不可选，到时仍未确认则恢复可选
        driver:
          weight: 2
          text: {en: Timed holds and their release, zh: 限时保留和到时释放}
      - text: {en: nothing is held until it is confirmed, zh: 确认之前不作保留}
        criterion:
          given: *hold_given
          when: *hold_when
          then:
            en: whoever confirms first gets it, and the other is not charged
            zh: 先确认的人获得，另一人不会被扣款

  - id: no_show
    topic: {en: No-shows, zh: 爽约的处理}
    weight: 6
    essential: false
    question: {en: "What happens when someone reserves and then does not turn up?", zh: 约了却没来，怎么处理？}
    why:
      en: If not turning up costs nothing, people reserve just in case, and what others wanted goes unused.
      zh: 爽约没有代价，大家就会先占着再说，真正需要的人反而约不上。
    answered:
      en: [released if they have not arrived after 15 minutes, no-shows are charged in full]
      zh: [迟到 15 分钟自动释放, 爽约 3 次暂停预约资格]
    options:
      - text: {en: the reservation is released to others and recorded as a no-show, zh: 释放给其他人，并记一次爽约}
        recommended: true
        criterion:
          given: &no_show_given {en: someone has a reservation, zh: 某人已经预约}
          when: &no_show_when
            en: they have not turned up 15 minutes after the agreed time
            zh: 过了约定时间 15 分钟仍未到
          then: {en: the reservation is released to others and recorded as a no-show, zh: 释放给其他人，并记一次爽约}
      - text: {en: "the reservation is released, and a no-show fee is charged", zh: 释放给其他人，并收取爽约费}
        criterion:
          given: *no_show_given
          when: *no_show_when
          then: {en: "the reservation is released, and a no-show fee is charged", zh: 释放给其他人，并收取爽约费}
        driver:
          weight: 2
          text: {en: Charging for no-shows, zh: 爽约费的收取}
      - text: {en: the reservation stays theirs until it ends, zh: 继续保留到预约结束，不作处理}
        criterion:
          given: *no_show_given
          when: *no_show_when
          then: {en: the reservation stays theirs until it ends, zh: 继续保留到预约结束，不作处理}

  - id: withdrawn
    topic: {en: When what was reserved falls through, zh: 已约资源不可用时的处理}
    weight: 7
    essential: false
    question:
      en: What happens to existing reservations when what was reserved is no longer available?
      zh: 已经约出去的，后来因故提供不了，这些预约怎么办？
    why:
      en: Breakdowns, sickness and closures happen after people have booked, and someone has to find and tell each of them.
      zh: 故障、请假、临时关闭往往发生在预约之后，总得有人把受影响的人一个个找出来并告知。
    answered:
      en: [existing bookings are moved to another room, everyone booked is notified and refunded]
      zh: [停诊时已约的号自动退掉并通知, 受影响的预约改到其他时段]
    options:
      - text:
          en: the reservations are cancelled free of charge, and each holder is told and invited to choose again
          zh: 相关预约免费取消，并逐一通知预约人重新选择
        recommended: true
        criterion:
          given: &withdrawn_given {en: there are reservations for something, zh: 某项资源已有人预约}
          when: &withdrawn_when {en: staff mark it as unavailable, zh: 工作人员把它标为不可用}
          then:
            en: the reservations are cancelled free of charge, and each holder is told and invited to choose again
            zh: 相关预约免费取消，并逐一通知预约人重新选择
      - text:
          en: the reservations are moved to an equivalent, which each holder may decline
          zh: 相关预约自动改到同等的资源上，预约人可以拒绝
        criterion:
          given: *withdrawn_given
          when: *withdrawn_when
          then:
            en: the reservations are moved to an equivalent, which each holder may decline
            zh: 相关预约自动改到同等的资源上，预约人可以拒绝
        driver:
          weight: 3
          text: {en: Finding and offering a replacement, zh: 自动寻找并提供替代资源}
      - text:
          en: staff get a list of the reservations affected, and settle each by hand
          zh: 列出受影响的预约，由工作人员逐一处理
        criterion:
          given: *withdrawn_given
          when: *withdrawn_when
          then:
            en: staff get a list of the reservations affected, and settle each by hand
            zh: 列出受影响的预约，由工作人员逐一处理

  - id: cancel
    formerly: [booking.cancel]
    topic: {en: Cancelling or moving a booking, zh: 取消和改期规则}
    weight: 6
    essential: false
    group: change_cutoff
    question: {en: "Until when can a reservation be cancelled or moved?", zh: 最晚什么时候可以取消或改期？}
    why: {en: Late cancellations leave places empty that others wanted., zh: 临时取消会让别人想约的名额白白空着。}
    answered:
      en: [can be cancelled up to 2 hours before, bookings cannot be changed once made]
      zh: [开始前 2 小时可以取消, 预约后不可更改]
    options:
      - text:
          en: it can be cancelled or moved until 24 hours before the start
          zh: 开始前 24 小时可以取消或改期，之后不可以
        recommended: true
        criterion:
          given: &cancel_given {en: a reservation starts in 3 hours, zh: 距预约开始还有 3 小时}
          when: &cancel_when {en: its holder tries to cancel it, zh: 预约人要取消}
          then: {en: "it is refused, and the message names the 24-hour cut-off", zh: 不允许取消，并提示须提前 24 小时}
      - text: {en: it can be cancelled at any time before the start, zh: 开始前随时可以取消}
        criterion:
          given: *cancel_given
          when: *cancel_when
          then: {en: "it is cancelled, and the place is free for others", zh: 取消成功，名额重新开放}
      - text: {en: it can be cancelled late for a fee, zh: 临近开始时取消要收违约金}
        criterion:
          given: *cancel_given
          when: *cancel_when
          then: {en: "the fee is shown first, and charged if they go ahead", zh: 先显示要收取的费用，确认后取消并扣费}
        driver:
          weight: 2
          text: {en: Cancellation fees, zh: 违约金的计算和收取}

drivers:
  - id: base
    weight: 3
    text: {en: "Availability, and taking a place without double booking", zh: 可用量计算和防重复占用}
