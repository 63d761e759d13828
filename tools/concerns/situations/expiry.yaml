id: expiry
name: {en: Validity that runs out, zh: 到期失效}
applies:
  en: "Something that a person holds is valid for a time and then runs out: a membership, licence, certificate, quote, voucher, pass, contract, access."
  zh: 某人持有的东西有有效期，到期即失效，如会员、证照、报价、代金券、通行证、合同或访问权限。

questions:
  - id: warning
    topic: {en: Warning before expiry, zh: 到期前的提醒}
    weight: 5
    essential: false
    group: advance_warning
    question: {en: "Is the holder warned before it runs out, and how early?", zh: 到期前要不要提醒持有人？提前多久？}
    why:
      en: Without a warning, people find out at the moment they need it, when it is too late to renew or use it.
      zh: 没有提醒，人们往往到要用的时候才发现已经过期，续也来不及，用也用不了。
    answered:
      en: [reminded 30 days before it expires, no reminder is sent]
      zh: [到期前 7 天短信提醒, 到期不另行通知]
    options:
      - text: {en: the holder is reminded 7 days ahead, zh: 提前 7 天提醒持有人}
        recommended: true
        criterion:
          given: &warning_given {en: it is still valid, zh: 仍在有效期内}
          when: &warning_when {en: 7 days of validity are left, zh: 距到期还有 7 天}
          then: {en: the holder gets a reminder that names the end date, zh: 持有人收到写明到期日的提醒}
        driver:
          weight: 1
          text: {en: Expiry reminders, zh: 到期提醒}
      - text: {en: "the end date is shown, but no reminder is sent", zh: 只显示到期日，不发提醒}
        criterion:
          given: *warning_given
          when: *warning_when
          then: {en: "the end date is shown, but no reminder is sent", zh: 只显示到期日，不发提醒}

  - id: under_way
    topic: {en: Unfinished at expiry, zh: 到期时未办完的事}
    weight: 7
    essential: false
    question:
      en: What happens to something that was started while it was valid and is still unfinished when it runs out?
      zh: 有效期内开始、到期时还没结束的事，怎么处理？
    why:
      en: Checking only at the start lets use run past the end date; checking throughout cuts people off halfway.
      zh: 只在开始时校验，到期后还能接着用；全程校验，又会让人办到一半被打断。
    answered:
      en: [anything already started can be finished, there is a 7-day grace period]
      zh: [到期前已提交的继续有效, 到期后有 3 天宽限期]
    options:
      - text:
          en: what was already started can be finished, but nothing new can begin
          zh: 已开始的可以办完，但不能再发起新的
        recommended: true
        criterion:
          given: &under_way_given {en: something was started while it was valid, zh: 某件事在有效期内已经开始}
          when: &under_way_when {en: the validity ends before it is finished, zh: 还没结束就到期了}
          then:
            en: what was already started can be finished, but nothing new can begin
            zh: 已开始的可以办完，但不能再发起新的
      - text: {en: "everything unfinished stops, and the holder is told why", zh: 未办完的一律中止，并告知持有人原因}
        criterion:
          given: *under_way_given
          when: *under_way_when
          then: {en: "everything unfinished stops, and the holder is told why", zh: 未办完的一律中止，并告知持有人原因}
      - text: {en: everything carries on for a grace period of 7 days, zh: 给予 7 天宽限期，期间照常使用}
        criterion:
          given: *under_way_given
          when: *under_way_when
          then: {en: everything carries on for a grace period of 7 days, zh: 给予 7 天宽限期，期间照常使用}

  - id: renewal
    topic: {en: Start of a late renewal, zh: 过期后续期的起算日}
    weight: 5
    essential: false
    question:
      en: If it is renewed after it has run out, from which day does the new period count?
      zh: 过期之后才续，新的有效期从哪天算起？
    why:
      en: Counting from the old end date charges for days that could not be used; counting from today leaves a gap in cover.
      zh: 从原到期日算，等于为没用上的日子付费；从续期当天算，中间就有一段空档。
    answered:
      en: [the new term runs from the day of payment, renewals continue from the old end date]
      zh: [从续费当天重新计算, 在原到期日上顺延]
    options:
      - text: {en: the new period starts on the day of renewal, zh: 新的有效期从续期当天起算}
        recommended: true
        criterion:
          given: &renewal_given {en: it ran out 10 days ago, zh: 已过期 10 天}
          when: &renewal_when {en: it is renewed today, zh: 今天办理续期}
          then: {en: the new period starts on the day of renewal, zh: 新的有效期从续期当天起算}
      - text: {en: the new period starts where the old one ended, zh: 新的有效期紧接原到期日起算}
        criterion:
          given: *renewal_given
          when: *renewal_when
          then: {en: the new period starts where the old one ended, zh: 新的有效期紧接原到期日起算}

drivers:
  - id: base
    weight: 1
    text: {en: Validity dates and their effect, zh: 有效期及到期处理}
