id: subscription
name: {en: Subscription, zh: 订阅与续费}
match:
  actions:
    - '(?:subscribe|upgrade|downgrade|switch)\w* (?:to )?<words>(?:plan|tier|premium|membership|subscription)'
    - '(?:renew|cancel|buy|purchase|start)\w* <words>(?:subscription|membership)'
    - '续[费订]|(?:开通|购买|订阅|升级)<chars>(?:会员|套餐|vip)'
  features:
    - '(?:paid|monthly|annual|premium) (?:subscription|plan|membership)|subscription (?:plan|billing)'
    - 'recurring (?:billing|payment)'
    - '连续包[月年]|付费会员|会员订阅'

questions:
  - id: renewal
    topic: {en: Renewal, zh: 续费方式}
    weight: 8
    settled_by:
      - 'auto\w*[ -]renew|renew\w* (?:automatic|manual|by hand)|recurring|manually|one-off|\bcancel|billed'
      - 'charged|until (?:they|it|i|the \w+) |expires?|\bends\b|<period>'
      - '自动(?:续|扣)|连续包|手动续|到期<chars>(?:失效|停止)|取消|不续|按[月年季]|到期|扣款'
    question: {en: "Does it renew by itself?", zh: 到期后是否自动续费？}
    why:
      en: Automatic renewal needs a stored payment mandate, advance notice and handling of failed charges.
      zh: 自动续费要签约代扣、提前提醒，还要处理扣款失败。
    options:
      - text: {en: "it renews automatically, with a reminder beforehand", zh: 自动续费，扣款前提前提醒}
        recommended: true
        driver:
          weight: 3
          text: {en: Recurring charges and retries, zh: 周期扣款和失败重试}
      - text: {en: it ends unless the subscriber renews by hand, zh: 到期即停止，由用户手动续费}
    criterion:
      given: {en: a subscription is running, zh: 订阅正在生效}
      when: {en: its period ends, zh: 当前周期到期}
      then: {en: "{answer}", zh: "{answer}"}
  - id: mid_period
    topic: {en: Changes in mid-period, zh: 周期中途变更或取消}
    weight: 7
    settled_by:
      - 'pro[ -]?rat|end of (?:the )?(?:\w+ ){0,2}(?:period|cycle|month|term)|next (?:billing|period|cycle)'
      - 'immediate|at once|<at_once>|no refund|non-refundable|remaining|unused|until the end'
      - '折算|差价|按比例|立即生效|下个?周期|周期结束|到期后生效|中途|不能?退|剩余|到期前'
    question:
      en: When does a change of plan or a cancellation take effect?
      zh: 中途升级、降级或取消，什么时候生效？
    why:
      en: Taking effect at once means working out the unused part and charging or refunding it.
      zh: 立即生效就要折算剩余时长，涉及补差价或退款。
    options:
      - text: {en: "it takes effect at the end of the paid period, with no refund", zh: 当前周期结束后生效，不退费}
        recommended: true
      - text: {en: "it takes effect at once, and the difference is prorated", zh: 立即生效，按剩余天数折算差价}
        driver:
          weight: 2
          text: {en: Proration, zh: 差价折算}
    criterion:
      given: {en: a period is paid for and partly used, zh: 当前周期已付费且用了一部分}
      when: {en: "the {actor} changes plan or cancels", zh: "{actor}变更套餐或取消订阅"}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: month_end
    given: {en: a monthly subscription began on the last day of a long month, zh: 按月订阅从大月的月末开始}
    when: {en: a shorter month follows, zh: 下个月没有对应的日期}
    then:
      en: the period ends on that month's last day, and none is skipped or billed again
      zh: 周期在该月月末结束，不漏算也不重复计费
  - id: lapse
    given: {en: "the {actor} has more data than the lower plan allows", zh: "{actor}的用量超过了低档套餐的额度"}
    when: {en: the paid plan ends, zh: 付费套餐到期}
    then: {en: "paid features stop, and none of the data is lost", zh: 付费功能停用，已有数据不丢失}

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

examples:
  - As a reader, I want to subscribe to a premium plan.
  - 用户可以开通会员
counter_examples:
  - As a reader, I want to subscribe to a thread.
  - 管理员可以查看会员列表
