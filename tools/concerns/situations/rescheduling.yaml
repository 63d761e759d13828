id: rescheduling
name: {en: Moving or swapping, zh: 改期与调换}
applies:
  en: "Something already booked or agreed is moved or swapped for another: a new date, slot, place, shift, item."
  zh: 把已经预订或约定的内容改成别的，如换日期、换时段、换地点、换班、换货。

questions:
  - id: fallback
    topic: {en: If the new choice falls through, zh: 改不成时原安排是否保留}
    weight: 7
    essential: false
    question:
      en: If the new choice cannot be confirmed, does the person keep the original one?
      zh: 新的没改成，原来的还保留吗？
    why:
      en: If the original is given up first, someone who only wanted a change can end up with nothing.
      zh: 如果先放掉原来的，本来只想换一下的人，可能落得两头空。
    answered:
      en: [the original is kept until the new one is confirmed, the old slot is released first]
      zh: [改签成功后才释放原座位, 调换失败则维持原安排]
    options:
      - text: {en: the original stays exactly as it was, zh: 原安排保持不变}
        recommended: true
        criterion:
          given: &fallback_given {en: someone is changing to a new choice, zh: 某人正在改成新的安排}
          when: &fallback_when {en: the new choice turns out to be unavailable, zh: 新的安排无法确认}
          then: {en: the original stays exactly as it was, zh: 原安排保持不变}
      - text:
          en: the original stays, and the person is put on a waiting list for the new choice
          zh: 原安排保留，同时为新的安排排候补
        criterion:
          given: *fallback_given
          when: *fallback_when
          then:
            en: the original stays, and the person is put on a waiting list for the new choice
            zh: 原安排保留，同时为新的安排排候补
        driver:
          weight: 2
          text: {en: Waiting for a change, zh: 变更候补}

  - id: difference
    topic: {en: Difference in price, zh: 差价的处理}
    weight: 7
    essential: true
    question:
      en: If the new choice costs more or less than the original, who pays or gets the difference?
      zh: 改了之后价格不一样，差价怎么算？
    why:
      en: Settling the difference needs a further payment or a refund; ignoring it lets people buy the cheapest and then switch.
      zh: 结算差价就要支持补款和退款；不算差价，就会有人先买最便宜的再改。
    answered:
      en: [the guest pays any fare difference, changes are free of charge]
      zh: [差价多退少补, 改期不另收费]
    options:
      - text: {en: "the person pays any increase, and gets any decrease back", zh: 差价多退少补}
        recommended: true
        criterion:
          given: &difference_given
            en: the new choice has a different price from the original
            zh: 新安排与原安排价格不同
          when: &difference_when {en: the change is confirmed, zh: 确认变更}
          then: {en: "the person pays any increase, and gets any decrease back", zh: 差价多退少补}
        driver:
          weight: 3
          text: {en: Collecting or returning the difference, zh: 补收和退还差价}
      - text: {en: "the person pays any increase, and gets nothing back for a decrease", zh: 贵了补差价，便宜了不退}
        criterion:
          given: *difference_given
          when: *difference_when
          then: {en: "the person pays any increase, and gets nothing back for a decrease", zh: 贵了补差价，便宜了不退}
      - text: {en: the original price stands, zh: 仍按原价，不退不补}
        criterion:
          given: *difference_given
          when: *difference_when
          then: {en: the original price stands, zh: 仍按原价，不退不补}

  - id: limit
    topic: {en: Limits on changes, zh: 变更的时限和次数}
    weight: 6
    essential: false
    group: change_cutoff
    question: {en: "How late, and how many times, can it be changed?", zh: 最晚什么时候可以改？最多能改几次？}
    why:
      en: Unlimited changes let people hold a place for ever, or move it far ahead and then cancel for free.
      zh: 不限次数和时间，就有人一直占着不用，或者先改到很久以后再免费取消。
    answered:
      en: ["once only, up to 24 hours before", it can be changed any time before the start]
      zh: [每单限改一次, 开始前 2 小时不能再改]
    options:
      - text: {en: "twice at most, until 24 hours before the start", zh: 最多改两次，且须在开始前 24 小时提出}
        recommended: true
        criterion:
          given: &limit_given
            en: it has been changed twice already, and starts in 3 hours
            zh: 已经改过两次，且距开始还有 3 小时
          when: &limit_when {en: the person tries to change it again, zh: 当事人想再改一次}
          then: {en: "it is refused, and the message names both limits", zh: 不允许变更，并提示次数和时间限制}
      - text: {en: it can be changed again and again until the start, zh: 开始之前可以不限次数地变更}
        criterion:
          given: *limit_given
          when: *limit_when
          then: {en: the change goes through, zh: 变更成功}

  - id: agreement
    topic: {en: Agreement to a change, zh: 变更是否需对方同意}
    weight: 6
    essential: false
    question:
      en: Must the other people affected agree to the change, or are they only told?
      zh: 变更要征得其他相关人的同意，还是通知一声就行？
    why:
      en: Asking adds a pending state and a rule for no reply; only telling commits people to something that they never accepted.
      zh: 要同意，就多了待确认状态和无人回应的处理；只通知，等于替别人作了决定。
    answered:
      en: [the colleague and the manager must both accept, attendees are notified of the new time]
      zh: [换班须对方同意, 改期后通知所有参加人]
    options:
      - text:
          en: it takes effect only once they agree, and the original stands until then
          zh: 须经对方同意才生效，此前维持原安排
        recommended: true
        criterion:
          given: &agreement_given {en: other people are affected by the arrangement, zh: 这项安排还涉及其他人}
          when: &agreement_when {en: one person changes it, zh: 其中一人提出变更}
          then:
            en: it takes effect only once they agree, and the original stands until then
            zh: 须经对方同意才生效，此前维持原安排
        driver:
          weight: 2
          text: {en: Proposing and accepting a change, zh: 变更的发起和确认}
      - text: {en: "it takes effect at once, and they are told", zh: 立即生效，并通知对方}
        criterion:
          given: *agreement_given
          when: *agreement_when
          then: {en: "it takes effect at once, and they are told", zh: 立即生效，并通知对方}

drivers:
  - id: base
    weight: 3
    text: {en: Giving up one choice and taking another in one step, zh: 旧安排释放与新安排占用}
