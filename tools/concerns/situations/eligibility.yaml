id: eligibility
name: {en: Qualifying status, zh: 资格条件}
applies:
  en: "A benefit, price or service is only for people who have some status: students, members, residents, new customers, the insured, low income."
  zh: 某项优惠、价格或服务只面向具备某种身份的人，如学生、会员、本地居民、新客户、参保人、低收入者。

questions:
  - id: proof
    topic: {en: Proof of eligibility, zh: 资格的证明方式}
    weight: 8
    essential: true
    question: {en: "How does someone show that they qualify?", zh: 怎么证明自己符合条件？}
    why:
      en: Taking people's word is free and gets abused; documents need reviewers, and a register needs an integration.
      zh: 自己声明最省事，但会被冒用；交材料要有人审；查官方数据则要做对接。
    answered:
      en: [verified with a student email address, checked against the residents' register]
      zh: [上传证件后由人工审核, 与民政数据比对确认]
    options:
      - text: {en: it is checked against records that we already hold or can look up, zh: 根据已有或可查询的数据自动核验}
        recommended: true
        criterion:
          given: &proof_given {en: someone says that they qualify, zh: 某人声称自己符合条件}
          when: &proof_when {en: they ask for the benefit, zh: 申请享受该待遇}
          then: {en: it is granted only if the records confirm it, zh: 只有数据能够证实时才给予}
      - text: {en: it is shown by a document that staff review, zh: 凭证明材料由工作人员审核}
        criterion:
          given: *proof_given
          when: *proof_when
          then: {en: it is granted only after staff accept their document, zh: 材料审核通过后才给予}
        driver:
          weight: 3
          text: {en: Uploading and reviewing proof, zh: 证明材料的上传和审核}
      - text: {en: "it is declared by the person, and spot-checked", zh: 由本人声明，事后抽查}
        criterion:
          given: *proof_given
          when: *proof_when
          then: {en: "it is granted at once, and their declaration is kept", zh: 当即给予，并保存其声明}

  - id: lapse
    topic: {en: No longer qualifying, zh: 失去资格后的处理}
    weight: 6
    essential: false
    question:
      en: What happens when someone stops qualifying after it has been granted?
      zh: 已经享受上了，后来又不符合条件了，怎么办？
    why:
      en: Hardly anyone reports that they no longer qualify, so a check made once means a benefit for ever.
      zh: 几乎没有人会主动说自己不再符合条件，只查一次就等于永久有效。
    answered:
      en: [eligibility is rechecked every year, the rate ends when membership ends]
      zh: [每年复核一次资格, 不再符合条件的次月停发]
    options:
      - text:
          en: what was granted runs to the end of its period, and is not renewed
          zh: 已给予的保留到本期结束，之后不再延续
        recommended: true
        criterion:
          given: &lapse_given {en: someone was granted the benefit, zh: 某人已获得该待遇}
          when: &lapse_when {en: they are found to qualify no longer, zh: 发现其不再符合条件}
          then:
            en: what was granted runs to the end of its period, and is not renewed
            zh: 已给予的保留到本期结束，之后不再延续
        driver:
          weight: 1
          text: {en: Rechecking eligibility, zh: 资格的定期复核}
      - text: {en: "the benefit ends at once, and they are told why", zh: 立即停止，并告知原因}
        criterion:
          given: *lapse_given
          when: *lapse_when
          then: {en: "the benefit ends at once, and they are told why", zh: 立即停止，并告知原因}
      - text:
          en: the benefit ends, and anything received since they stopped qualifying is reclaimed
          zh: 立即停止，并追回失去资格之后多享受的部分
        criterion:
          given: *lapse_given
          when: *lapse_when
          then:
            en: the benefit ends, and anything received since they stopped qualifying is reclaimed
            zh: 立即停止，并追回失去资格之后多享受的部分
        driver:
          weight: 3
          text: {en: Reclaiming what was received, zh: 多享受部分的追回}

drivers:
  - id: base
    weight: 1
    text: {en: Checking who qualifies, zh: 资格校验}
