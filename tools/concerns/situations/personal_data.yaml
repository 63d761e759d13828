id: personal_data
name: {en: Collecting sensitive personal data, zh: 收集敏感个人信息}
applies:
  en: "The system collects or stores sensitive personal data: identity documents, biometrics, health, recordings, contacts, behaviour tracking, children's data."
  zh: 系统收集或保存敏感个人信息，如证件、生物特征、健康、录音录像、通讯录、行为轨迹、儿童信息。

questions:
  - id: consent
    topic: {en: Consent to collection, zh: 收集前是否需同意}
    weight: 8
    essential: true
    group: consent
    question:
      en: Must the person agree before this is collected, and what if they refuse?
      zh: 收集之前要不要本人同意？本人不同意怎么办？
    why:
      en: Consent counts only if refusing is possible, so it needs a second way of getting the task done.
      zh: 能拒绝，同意才算数，所以还得准备一条不提供这些信息也能办事的路。
    answered:
      en: [with the person's explicit consent, those who decline can use a card instead]
      zh: [须单独勾选同意, 不同意的可改用人工核验]
    options:
      - text:
          en: "it is collected only with recorded consent, and those who refuse are offered another way"
          zh: 须经本人或监护人同意并留存记录后才收集，不同意的可以选择其他方式
        recommended: true
        criterion:
          given: &consent_given {en: someone has not agreed to the collection, zh: 某人没有同意收集}
          when: &consent_when {en: they use the feature, zh: 使用该功能}
          then: {en: "nothing is collected, and the other way is offered", zh: 不收集任何信息，并提供其他办理方式}
        driver:
          weight: 3
          text: {en: Consent records and an alternative, zh: 同意记录和替代方式}
      - text:
          en: "it is collected under a legal or contractual duty, of which the person is told"
          zh: 依法定义务或合同需要收集，并事先告知本人
        criterion:
          given: *consent_given
          when: *consent_when
          then:
            en: they are told what is collected and on what ground before it is collected
            zh: 收集之前告知收集的内容和依据

  - id: keeping
    topic: {en: How long personal data is kept, zh: 个人信息的保存时间}
    weight: 7
    essential: false
    question:
      en: How long is this personal data kept once it has served its purpose?
      zh: 这些个人信息用完之后，还要保存多久？
    why:
      en: What is kept can leak, and privacy law allows keeping it only as long as it is needed.
      zh: 存着就有泄露的可能，而且法律只允许在必要的期限内保存。
    answered:
      en: [deleted after verification, recordings are kept for 90 days]
      zh: [核验完成后立即删除, 录音保存 6 个月]
    options:
      - text: {en: it is deleted within 30 days, zh: 在 30 天内删除}
        recommended: true
        criterion:
          given: &keeping_given {en: the data has served its purpose, zh: 这些信息的用途已经完成}
          when: &keeping_when {en: 31 days have passed, zh: 又过了 31 天}
          then: {en: "it is gone, and only the outcome that it led to remains", zh: 信息已被删除，只保留据此得出的结果}
        driver:
          weight: 1
          text: {en: Deleting on schedule, zh: 到期删除}
      - text: {en: "it is kept for the period that the law requires, then deleted", zh: 按法定期限保存，期满删除}
        criterion:
          given: *keeping_given
          when: *keeping_when
          then: {en: "it is still held, with its deletion date recorded", zh: 信息仍在保存，并记有删除日期}
      - text: {en: it is kept until the person removes it or closes their account, zh: 保存到本人删除或注销账号为止}
        criterion:
          given: *keeping_given
          when: *keeping_when
          then: {en: "it is still held, and the person can remove it", zh: 信息仍在保存，本人可以自行删除}

drivers:
  - id: base
    weight: 2
    text: {en: Protected storage of personal data, zh: 个人信息的安全存储}
