id: currency
name: {en: Several currencies, zh: 多币种}
applies:
  en: Amounts are shown, charged or converted in more than one currency.
  zh: 金额以不止一种货币显示、收取或换算。

questions:
  - id: rate
    topic: {en: Exchange rate used, zh: 适用的汇率}
    weight: 7
    essential: false
    question:
      en: Which day's exchange rate applies when time passes between the quote, the payment and any refund?
      zh: 报价、付款、退款不在同一天时，按哪一天的汇率算？
    why:
      en: Rates move in between, and whoever's rate is not fixed bears the difference.
      zh: 这期间汇率会变，没锁定汇率的一方就要承担差额。
    answered:
      en: [at the rate on the transaction date, the rate is locked at checkout]
      zh: [按交易当日中间价折算, 下单时锁定汇率]
    options:
      - text: {en: the rate stored when the amount was agreed, zh: 金额确定时保存的汇率}
        recommended: true
        criterion:
          given: &rate_given
            en: the exchange rate has moved since the amount was agreed
            zh: 金额确定之后汇率发生了变动
          when: &rate_when {en: a payment or refund is made, zh: 发生付款或退款}
          then: {en: it is converted at the rate stored when the amount was agreed, zh: 按金额确定时保存的汇率换算}
      - text: {en: the rate of the day on which the money moves, zh: 实际收付当天的汇率}
        criterion:
          given: *rate_given
          when: *rate_when
          then: {en: it is converted at the rate of the day on which the money moves, zh: 按实际收付当天的汇率换算}
      - text: {en: the rate that finance has set for the month, zh: 财务设定的当月汇率}
        criterion:
          given: *rate_given
          when: *rate_when
          then: {en: it is converted at the rate that finance has set for the month, zh: 按财务设定的当月汇率换算}

  - id: charged
    topic: {en: Currency that is settled, zh: 实际结算的币种}
    weight: 8
    essential: true
    question:
      en: Is the converted amount what is really charged or booked, or only a guide?
      zh: 换算出来的金额是真正用来收付或入账的，还是仅供参考？
    why:
      en: A guide figure is a change to the screen. Settling in another currency reaches payments, refunds and the books.
      zh: 仅供参考只是改一下显示；真用外币结算，支付、退款和账务都要跟着改。
    answered:
      en: ["shown as a guide, and charged in euros", billed in the customer's currency]
      zh: [仅供参考，以人民币结算, 按原币入账]
    options:
      - text: {en: "the converted amount is only a guide, and is marked as such", zh: 仅供参考，并加以注明}
        recommended: true
        criterion:
          given: &charged_given {en: an amount is shown in another currency, zh: 金额以另一种货币显示}
          when: &charged_when {en: it is charged or booked, zh: 进行收付或入账}
          then:
            en: the original currency is used, as the screen said beforehand
            zh: 仍按原币种处理，且页面已事先说明
      - text: {en: the converted amount is what is really charged or booked, zh: 即为实际收付或入账的金额}
        criterion:
          given: *charged_given
          when: *charged_when
          then: {en: "exactly the amount shown is used, in that currency", zh: 按显示的币种和金额处理，分毫不差}
        driver:
          weight: 4
          text: {en: Settling in several currencies, zh: 多币种结算}

drivers:
  - id: base
    weight: 3
    text: {en: "Exchange rates, and amounts that carry a currency", zh: 汇率维护和多币种金额}
