id: discount
formerly: [coupon]
name: {en: Coupon or promotion, zh: 优惠与促销}
applies:
  en: A coupon, voucher, promotion or special price lowers what someone pays.
  zh: 通过优惠券、代金券、促销活动或特价降低应付金额。

questions:
  - id: stacking
    formerly: [coupon.stacking]
    topic: {en: Combining offers, zh: 优惠叠加规则}
    weight: 8
    essential: true
    question: {en: "Can it be combined with other coupons or promotions?", zh: 能不能和其他优惠券或促销活动叠加？}
    why:
      en: Stacking needs an order of calculation, and is the usual way that things get sold below cost.
      zh: 叠加就要规定计算顺序，而且低于成本价卖出，多半就是叠加造成的。
    answered:
      en: [cannot be used with other offers, applies on top of member prices]
      zh: [不与其他优惠同享, 可与会员折扣叠加]
    options:
      - text:
          en: offers do not combine, and the better one for the customer applies
          zh: 优惠不叠加，按对客户更有利的一项计算
        recommended: true
        criterion:
          given: &stacking_given
            en: a purchase qualifies for this offer and for another
            zh: 一笔消费同时符合这项优惠和另一项优惠
          when: &stacking_when {en: the price is worked out, zh: 计算价格}
          then: {en: only the offer that saves more is applied, zh: 只使用优惠力度更大的那一项}
      - text: {en: "offers of different types combine, in a fixed order", zh: 不同类型的优惠按固定顺序叠加}
        criterion:
          given: *stacking_given
          when: *stacking_when
          then:
            en: both are applied in that order, and the price is never below zero
            zh: 两项按顺序计算，价格不会低于零
        driver:
          weight: 3
          text: {en: Rules and order for combining offers, zh: 叠加规则和计算顺序}

  - id: limits
    formerly: [coupon.limits]
    topic: {en: Limits on use, zh: 优惠的使用限制}
    weight: 7
    essential: false
    question: {en: "How often can the offer be used, per person and in all?", zh: 每人能用几次？总量有没有上限？}
    why:
      en: An offer with no cap spreads on deal sites, and its cost has no ceiling.
      zh: 不设上限的优惠一旦传到羊毛群里，成本就没有底了。
    answered:
      en: [once per customer, for the first 500 orders]
      zh: [每人限用一次, 限量 1000 份]
    options:
      - text: {en: "once per customer, with a total set for each campaign", zh: 每人一次，每个活动设总量上限}
        recommended: true
        criterion:
          given: &limits_given {en: a customer has used the offer once, zh: 某位客户已用过一次该优惠}
          when: &limits_when {en: they try to use it again, zh: 再次使用}
          then:
            en: it is refused, as it is for everyone once the total is reached
            zh: 不能再用；总量用完后所有人都不能再用
      - text: {en: without limit while it is valid, zh: 有效期内不限次数}
        criterion:
          given: *limits_given
          when: *limits_when
          then: {en: it is applied again, zh: 可以再次使用}
        risk:
          category: business
          likelihood: medium
          impact: high
          description:
            en: The offer spreads further than planned and overruns its budget.
            zh: 优惠传播超出预期，花费超出预算。
          mitigation:
            en: Watch the spend daily, and keep a way to stop the offer.
            zh: 每天监控花费，并保留随时停止活动的开关。

  - id: returned
    formerly: [coupon.returned]
    topic: {en: The offer after a refund, zh: 取消或退款后是否返还}
    weight: 5
    essential: false
    question:
      en: Can the offer be used again when the purchase is cancelled or refunded?
      zh: 消费取消或退款后，这项优惠还能再用吗？
    why:
      en: People who cancel only to correct a mistake expect to get the same price again, and call support when they do not.
      zh: 很多人取消只是为了改个错，理所当然地认为优惠还在，用不了就会找客服。
    answered:
      en: [the voucher is restored on cancellation, used coupons are not returned]
      zh: [取消后优惠券退回账户, 已使用的不予返还]
    options:
      - text: {en: "the offer can be used again, if it has not expired", zh: 未过期的优惠可以再次使用}
        recommended: true
        criterion:
          given: &returned_given {en: the offer was used on a purchase, zh: 某笔消费使用了该优惠}
          when: &returned_when {en: the whole purchase is cancelled or refunded, zh: 整笔消费被取消或退款}
          then: {en: "the offer can be used again, if it has not expired", zh: 未过期的优惠可以再次使用}
      - text: {en: the offer stays used, zh: 优惠不予返还}
        criterion:
          given: *returned_given
          when: *returned_when
          then: {en: the offer stays used, zh: 优惠不予返还}

drivers:
  - id: base
    weight: 3
    text: {en: Checking an offer and applying it to the price, zh: 优惠的校验和计价}
