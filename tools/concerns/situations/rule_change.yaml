id: rule_change
name: {en: Changing a rule or price, zh: 规则或价格调整}
applies:
  en: Someone changes or configures a price, rate, rule, limit, template or workflow that governs many cases.
  zh: 有人修改或配置对大量业务都起作用的价格、费率、规则、限额、模板或流程。

questions:
  - id: under_way
    formerly: [settings.effect, cart.price]
    topic: {en: Cases under way, zh: 在途业务的适用规则}
    weight: 8
    essential: true
    question:
      en: Does a change apply to cases that are already under way?
      zh: 调整之后，已经在办的业务按新规则还是旧规则？
    why:
      en: To keep the old terms, each case has to remember the version that it started with, which is hard to add later.
      zh: 要沿用旧规则，每笔业务就得记住自己开始时的版本，这一点事后很难补。
    answered:
      en: [existing bookings keep their price, it applies to new applications only]
      zh: [已提交的仍按原规则执行, 仅对新订单生效]
    options:
      - text: {en: it applies to what starts afterwards, zh: 只对之后开始的业务生效}
        recommended: true
        criterion:
          given: &under_way_given
            en: a case began before the change and is not finished
            zh: 某笔业务在调整之前开始，尚未结束
          when: &under_way_when {en: the change takes effect, zh: 调整生效}
          then:
            en: that case keeps the old terms, and a new case gets the new ones
            zh: 该笔业务沿用旧规则，新业务使用新规则
        driver:
          weight: 2
          text: {en: Keeping the version that each case began with, zh: 每笔业务保留当时的规则版本}
      - text: {en: it applies to everything at once, zh: 对所有业务立即生效}
        criterion:
          given: *under_way_given
          when: *under_way_when
          then: {en: that case follows the new terms from then on, zh: 该笔业务从此按新规则处理}
        risk:
          category: business
          likelihood: medium
          impact: high
          description:
            en: People are held to terms other than the ones that they agreed to.
            zh: 当事人被套用了与当初约定不同的条件。
          mitigation:
            en: Show how many open cases are affected before saving, and tell the people concerned.
            zh: 保存前显示受影响的在途业务数量，并通知当事人。

  - id: effective
    topic: {en: When a change takes effect, zh: 调整的生效时间}
    weight: 6
    essential: false
    question:
      en: Does a change take effect as soon as it is saved, or from a chosen date?
      zh: 保存后立即生效，还是可以指定生效日期？
    why:
      en: Changes are usually announced for a date. Without scheduling, someone has to press Save at midnight.
      zh: 调整通常是提前公布、定日生效的。不能定时，就得有人半夜守着点保存。
    answered:
      en: [with an effective date, changes apply immediately]
      zh: [可设置生效日期, 保存后即时生效]
    options:
      - text: {en: from a date and time chosen when it is saved, zh: 在保存时指定的时间生效}
        recommended: true
        criterion:
          given: &effective_given {en: a change has been prepared, zh: 调整内容已经填好}
          when: &effective_when {en: it is saved, zh: 保存}
          then:
            en: the old version applies until the chosen time, and the new one from then on
            zh: 指定时间之前用旧规则，之后用新规则
        driver:
          weight: 2
          text: {en: Dated versions, zh: 带生效时间的版本}
      - text: {en: as soon as it is saved, zh: 在保存后立即生效}
        criterion:
          given: *effective_given
          when: *effective_when
          then: {en: the very next case uses the new version, zh: 紧接着的下一笔业务即使用新规则}

  - id: overlap
    topic: {en: Overlapping rules, zh: 规则重叠时的优先级}
    weight: 6
    essential: false
    question:
      en: When two rules or settings both fit the same case, which one wins?
      zh: 同一笔业务同时符合两条规则或配置时，以哪条为准？
    why:
      en: Once people can add rules they will add ones that overlap, and the result then depends on chance.
      zh: 只要规则能自己加，就一定会出现重叠；不定优先级，结果就全凭偶然。
    answered:
      en: [the most specific rule wins, date ranges may not overlap]
      zh: [门店配置优先于总部配置, 按优先级从高到低匹配]
    options:
      - text:
          en: the more specific one applies, and the case shows which was used
          zh: 以范围更具体的为准，并在业务上注明用的是哪条
        recommended: true
        criterion:
          given: &overlap_given {en: one rule covers a case, zh: 某笔业务已有一条规则适用}
          when: &overlap_when {en: someone adds a second rule that covers it too, zh: 有人又添加了一条同样适用的规则}
          then:
            en: the more specific one applies, and the case shows which was used
            zh: 以范围更具体的为准，并在业务上注明用的是哪条
      - text: {en: the one that staff have ranked higher applies, zh: 以人工设定的优先级较高者为准}
        criterion:
          given: *overlap_given
          when: *overlap_when
          then: {en: the one that staff have ranked higher applies, zh: 以人工设定的优先级较高者为准}
      - text: {en: "the second cannot be saved, and the message names the first", zh: 后一条不能保存，并提示与哪条冲突}
        criterion:
          given: *overlap_given
          when: *overlap_when
          then:
            en: the second cannot be saved, and the message names the first
            zh: 后一条不能保存，并提示与哪条冲突

  - id: sign_off
    topic: {en: Checking a change, zh: 调整是否需复核}
    weight: 6
    essential: false
    question:
      en: Can one person put a change live alone, or must someone else check it first?
      zh: 一个人改完就能生效，还是要另一个人复核？
    why:
      en: One mistyped figure here goes into every case until somebody notices.
      zh: 这里填错一个数字，在有人发现之前，每一笔业务都会跟着错。
    answered:
      en: [price changes need a manager's approval, a second administrator confirms]
      zh: [调价须经理审批, 修改后由另一人复核]
    options:
      - text: {en: it waits until a second person has checked it, zh: 须经另一人复核才生效}
        recommended: true
        criterion:
          given: &sign_off_given {en: someone with the right to do so has made a change, zh: 有权限的人作了一项调整}
          when: &sign_off_when {en: they submit it, zh: 提交调整}
          then: {en: it waits until a second person has checked it, zh: 须经另一人复核才生效}
        driver:
          weight: 2
          text: {en: A second check on changes, zh: 调整的复核流程}
      - text: {en: "it needs no check, and the old and new values are logged", zh: 无需复核，但记录修改前后的值}
        criterion:
          given: *sign_off_given
          when: *sign_off_when
          then: {en: "it needs no check, and the old and new values are logged", zh: 无需复核，但记录修改前后的值}

drivers:
  - id: base
    weight: 2
    text: {en: "Settings, and applying them", zh: 配置项及其生效}
