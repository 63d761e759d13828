id: waiting_list
name: {en: Waiting list, zh: 排队与候补}
applies:
  en: People or requests wait in line for a place, a turn or something to become available.
  zh: 人或申请排队等待名额、轮次，或等某样东西重新可用。

questions:
  - id: order
    topic: {en: Order of those waiting, zh: 排队顺序}
    weight: 8
    essential: true
    question:
      en: When there is room for only some of those waiting, who goes first?
      zh: 名额不够所有等待的人分时，谁排在前面？
    why:
      en: People compare notes, so the order has to be one that staff can defend. Priority groups also need proof of who belongs to them.
      zh: 排队的人会互相打听，顺序必须解释得通；设了优先人群，还得核实谁属于这类人。
    answered:
      en: [in the order they joined, urgent cases go to the front]
      zh: [按报名先后递补, 老年人和急症优先]
    options:
      - text: {en: whoever has waited longest goes first, zh: 等得最久的人优先}
        recommended: true
        criterion:
          given: &order_given {en: three people are waiting, zh: 有三个人在等}
          when: &order_when {en: there is room for one, zh: 空出一个名额}
          then: {en: whoever has waited longest goes first, zh: 等得最久的人优先}
      - text:
          en: priority groups go first, and within a group whoever has waited longest
          zh: 优先人群在前，同一类里先到先得
        criterion:
          given: *order_given
          when: *order_when
          then:
            en: priority groups go first, and within a group whoever has waited longest
            zh: 优先人群在前，同一类里先到先得
        driver:
          weight: 2
          text: {en: Priority groups, zh: 优先级规则}
      - text: {en: one of those waiting is drawn by lot, zh: 在等待的人中抽签决定}
        criterion:
          given: *order_given
          when: *order_when
          then: {en: one of those waiting is drawn by lot, zh: 在等待的人中抽签决定}

  - id: offer
    topic: {en: When a turn is not taken up, zh: 轮到却无回应的处理}
    weight: 7
    essential: false
    question:
      en: When someone's turn comes and they do not respond, how long before it passes to the next person?
      zh: 轮到某人却一直没有回应，等多久再给下一位？
    why:
      en: The place stands empty while one person is being waited for, and they may have made other plans long ago.
      zh: 等一个人的时候，名额就一直空着，而对方可能早就另有安排了。
    answered:
      en: [they have 24 hours to accept, a missed turn goes to the back of the queue]
      zh: [2 小时内未确认则顺延给下一位, 过号需重新排队]
    options:
      - text:
          en: the turn passes to the next person after a time that staff set
          zh: 超过工作人员设定的时限后，顺延给下一位
        recommended: true
        criterion:
          given: &offer_given {en: someone's turn has come, zh: 已经轮到某人}
          when: &offer_when {en: they do not respond, zh: 对方没有回应}
          then:
            en: the turn passes to the next person after a time that staff set
            zh: 超过工作人员设定的时限后，顺延给下一位
        driver:
          weight: 1
          text: {en: Offers that lapse, zh: 限时确认和顺延}
      - text:
          en: "the next person is called at once, and the absent one keeps their place for the following turn"
          zh: 立即叫下一位，本人的位置保留到下一轮
        criterion:
          given: *offer_given
          when: *offer_when
          then:
            en: "the next person is called at once, and the absent one keeps their place for the following turn"
            zh: 立即叫下一位，本人的位置保留到下一轮
      - text:
          en: they are given the place anyway, and must cancel if they do not want it
          zh: 直接为其安排，不需要的话由本人取消
        criterion:
          given: *offer_given
          when: *offer_when
          then:
            en: they are given the place anyway, and must cancel if they do not want it
            zh: 直接为其安排，不需要的话由本人取消

  - id: end
    topic: {en: End of the wait, zh: 等待何时结束}
    weight: 4
    essential: false
    question: {en: "When does someone's wait end if their turn never comes?", zh: 一直轮不到的人，等到什么时候为止？}
    why:
      en: A list that is never cleared fills with people who no longer want a place, and they hold up those who do.
      zh: 名单从不清理，就会积满早已不需要的人，挡住后面真正在等的人。
    answered:
      en: [the list is cleared when the course starts, requests lapse after 90 days]
      zh: [开课后候补名单清空, 登记 30 天后自动失效]
    options:
      - text: {en: anyone still waiting is taken off the list and told, zh: 仍在等待的人移出名单，并收到通知}
        recommended: true
        criterion:
          given: &end_given {en: someone is still waiting, zh: 某人仍在等待}
          when: &end_when
            en: the closing date passes, or 90 days where there is none
            zh: 截止日期已过，或没有截止日期但已等满 90 天
          then: {en: anyone still waiting is taken off the list and told, zh: 仍在等待的人移出名单，并收到通知}
      - text: {en: anyone still waiting is asked whether to stay on the list, zh: 询问仍在等待的人是否继续排队}
        criterion:
          given: *end_given
          when: *end_when
          then: {en: anyone still waiting is asked whether to stay on the list, zh: 询问仍在等待的人是否继续排队}

drivers:
  - id: base
    weight: 3
    text: {en: "An ordered list, and moving people up", zh: 排队顺序和递补}
