id: e_signature
name: {en: Electronic signature, zh: 电子签署}
applies: {en: A document or consent is signed electronically., zh: 以电子方式签署文件或同意书。}

questions:
  - id: strength
    topic: {en: Kind of signature, zh: 签署方式}
    weight: 8
    essential: true
    question: {en: "How strong must the signature be as evidence?", zh: 签名需要多强的法律效力？}
    why:
      en: A certified signature needs a provider, an identity check and a fee for each document.
      zh: 可靠电子签名要接第三方、做实名认证，还要按份付费。
    answered:
      en: [a qualified electronic signature, they draw their signature on the screen]
      zh: [通过第三方 CA 认证签署, 在屏幕上手写签名]
    options:
      - text: {en: a signature provider certifies it, zh: 通过第三方电子签平台签署}
        recommended: true
        criterion:
          given: &strength_given {en: a document has been signed, zh: 文件已经签署}
          when: &strength_when {en: someone asks for evidence of the signature, zh: 有人要求出示签署证据}
          then:
            en: the provider's certificate shows who signed, when, and that nothing has changed since
            zh: 签署平台的证书能证明签署人、签署时间，以及文件此后未被改动
        driver:
          weight: 3
          text: {en: Signature provider, zh: 对接电子签平台}
      - text: {en: "a typed or drawn name is kept, with the time", zh: 保存手写签名图片和签署时间}
        criterion:
          given: *strength_given
          when: *strength_when
          then:
            en: the name and the time are shown with the version that was signed
            zh: 能出示签名、签署时间和当时签署的版本

  - id: unsigned
    topic: {en: When someone does not sign, zh: 拒签或逾期未签的处理}
    weight: 6
    essential: false
    question: {en: "What if a party declines, or never signs?", zh: 有一方拒签或一直不签怎么办？}
    why:
      en: An offer that stays open can be signed months later, on old terms.
      zh: 不设期限，对方几个月后仍能按旧条款签字。
    answered:
      en: [the request lapses after 14 days, the sender is told of a refusal]
      zh: [超过 7 天未签自动作废, 拒签后退回发起人]
    options:
      - text: {en: "the request expires after 7 days, and the sender is told", zh: 7 天未签自动作废，并通知发起方}
        recommended: true
        criterion:
          given: &unsigned_given {en: a document has been sent for signing, zh: 文件已发出等待签署}
          when: &unsigned_when {en: one party does not sign, zh: 有一方一直不签}
          then: {en: "the request expires after 7 days, and the sender is told", zh: 7 天未签自动作废，并通知发起方}
      - text: {en: it stays open until the sender withdraws it, zh: 一直有效，直到发起方撤回}
        criterion:
          given: *unsigned_given
          when: *unsigned_when
          then: {en: it stays open until the sender withdraws it, zh: 一直有效，直到发起方撤回}

drivers:
  - id: base
    weight: 3
    text: {en: Signing flow and the signed copy, zh: 签署流程和文件存档}
