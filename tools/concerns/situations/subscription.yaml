id: subscription
name: {en: Subscription, zh: 订阅与续费}
applies:
  en: "A plan or membership is paid for period by period: subscribing, renewing, upgrading, downgrading, pausing, ending."
  zh: 按周期付费的套餐或会员，包括开通、续费、升级、降级、暂停和终止。

questions:
  - id: renewal
    topic: {en: Renewal, zh: 续费方式}
    weight: 8
    essential: true
    question: {en: "Does it renew by itself?", zh: 到期后是否自动续费？}
    why:
      en: Automatic renewal needs a stored payment mandate, advance notice and handling of failed charges.
      zh: 自动续费要签约代扣、提前提醒，还要处理扣款失败。
    answered:
      en: [renews automatically each month, members renew by hand]
      zh: [到期自动续费, 到期后需手动续订]
    options:
      - text: {en: "it renews automatically, with a reminder beforehand", zh: 自动续费，扣款前提前提醒}
        recommended: true
        criterion:
          given: &renewal_given {en: a subscription is running, zh: 订阅正在生效}
          when: &renewal_when {en: its paid period ends, zh: 已付费的周期结束}
          then: {en: "it renews automatically, with a reminder beforehand", zh: 自动续费，扣款前提前提醒}
        driver:
          weight: 3
          text: {en: Recurring charges and retries, zh: 周期扣款和失败重试}
      - text: {en: it ends unless the subscriber renews by hand, zh: 到期即停止，由用户手动续费}
        criterion:
          given: *renewal_given
          when: *renewal_when
          then: {en: it ends unless the subscriber renews by hand, zh: 到期即停止，由用户手动续费}

  - id: mid_period
    topic: {en: Changes in mid-period, zh: 周期中途变更或取消}
    weight: 7
    essential: true
    question:
      en: When does a change of plan or a cancellation take effect?
      zh: 中途升级、降级或取消，什么时候生效？
    why:
      en: Taking effect at once means working out the unused part and charging or refunding it.
      zh: 立即生效就要折算剩余时长，涉及补差价或退款。
    answered:
      en: [upgrades apply at once and are prorated, it ends with the billing period]
      zh: [升级立即生效并补差价, 降级从下个周期开始]
    options:
      - text: {en: "it takes effect at the end of the paid period, with no refund", zh: 当前周期结束后生效，不退费}
        recommended: true
        criterion:
          given: &mid_period_given {en: half of a paid period is left, zh: 已付费的周期还剩一半}
          when: &mid_period_when {en: the subscriber changes plan or cancels, zh: 用户变更套餐或取消订阅}
          then: {en: "it takes effect at the end of the paid period, with no refund", zh: 当前周期结束后生效，不退费}
      - text: {en: "it takes effect at once, and the difference is prorated", zh: 立即生效，按剩余天数折算差价}
        criterion:
          given: *mid_period_given
          when: *mid_period_when
          then: {en: "it takes effect at once, and the difference is prorated", zh: 立即生效，按剩余天数折算差价}
        driver:
          weight: 2
          text: {en: Proration, zh: 差价折算}

  - id: failed
    topic: {en: Unpaid renewal, zh: 续费未付时的服务}
    weight: 7
    essential: false
    question: {en: "What happens to the service when a renewal is not paid?", zh: 续费没付上，服务怎么处理？}
    why:
      en: Most failed renewals are expired cards, not decisions to leave, and cutting off at once loses those customers.
      zh: 续费失败大多只是卡过期或余额不足，并不是想走；立刻停服，这些客户就真的流失了。
    answered:
      en: ["a 7-day grace period, then read-only", service stops on the due date]
      zh: [欠费 3 天后停服, 宽限期内可正常使用]
    options:
      - text:
          en: the service continues for 7 days with reminders, then is suspended with its data kept
          zh: 继续服务 7 天并发送提醒，之后暂停服务，数据保留
        recommended: true
        criterion:
          given: &failed_given {en: a renewal is due, zh: 已到续费时间}
          when: &failed_when {en: it is not paid, zh: 续费没有付上}
          then:
            en: the service continues for 7 days with reminders, then is suspended with its data kept
            zh: 继续服务 7 天并发送提醒，之后暂停服务，数据保留
        driver:
          weight: 2
          text: {en: A grace period with reminders, zh: 宽限期和催缴}
      - text: {en: "the service is suspended at once, and resumes on payment", zh: 立即暂停服务，付款后恢复}
        criterion:
          given: *failed_given
          when: *failed_when
          then: {en: "the service is suspended at once, and resumes on payment", zh: 立即暂停服务，付款后恢复}

  - id: excess
    topic: {en: Beyond the smaller plan, zh: 超出新套餐的部分}
    weight: 7
    essential: false
    question:
      en: What happens to things that the customer has beyond what a smaller or ended plan allows?
      zh: 降级或到期后，已有的内容超出了套餐允许的范围，怎么办？
    why:
      en: Deleting the excess destroys the customer's work; leaving it usable means that one month of the big plan is enough.
      zh: 直接删除会毁掉客户的成果；照常能用，那么高级套餐买一个月就够了。
    answered:
      en: [extra projects become read-only, they must remove users before downgrading]
      zh: [超出的部分只能查看, 须先减少成员才能降级]
    options:
      - text: {en: the excess is kept but cannot be used or added to, zh: 超出的部分保留，但不能使用，也不能新增}
        recommended: true
        criterion:
          given: &excess_given
            en: a customer has more than the smaller plan allows
            zh: 客户已有的内容超出了较低套餐的范围
          when: &excess_when {en: they move down to that plan, zh: 降到该套餐}
          then: {en: the excess is kept but cannot be used or added to, zh: 超出的部分保留，但不能使用，也不能新增}
        driver:
          weight: 2
          text: {en: Locking what exceeds the plan, zh: 超额部分的锁定}
      - text: {en: they must reduce it before the change is accepted, zh: 须先自行减到范围以内，才能变更}
        criterion:
          given: *excess_given
          when: *excess_when
          then: {en: they must reduce it before the change is accepted, zh: 须先自行减到范围以内，才能变更}

risks:
  - id: complaints
    category: business
    likelihood: medium
    impact: high
    description:
      en: Renewals that are hard to notice or to cancel bring chargebacks and complaints to regulators.
      zh: 续费提示不显著或取消入口难找，容易引发投诉和监管处罚。
    mitigation:
      en: Show the renewal terms before payment, and make cancelling as easy as subscribing.
      zh: 付款前显著告知续费规则，并提供同样便捷的取消入口。

drivers:
  - id: base
    weight: 4
    text: {en: "Plans, periods and entitlements", zh: 套餐、周期和权益管理}
