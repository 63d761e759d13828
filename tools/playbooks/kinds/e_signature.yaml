id: e_signature
name: {en: Signing a document, zh: 电子签署}
match:
  actions:
    - '(?:e-?|counter)?sign\w* (?!in\b|up\b|out\b|on\b|off\b)<words>(?:contract|lease|agreement|document|form|offer|nda|waiver)s?'
    - '签署|签订?<chars>(?:合同|协议)'
  features:
    - 'e-?signature|electronic signature'
    - '电子签[章约]|电子合同'
object: {en: document, zh: 文件}

questions:
  - id: strength
    topic: {en: Kind of signature, zh: 签署方式}
    weight: 8
    settled_by:
      - 'docusign|adobe sign|provider|certificate|eidas|typed|drawn|tick'
      - '签宝|法大大|上上签|第三方|数字证书|手写|勾选'
    question: {en: "How strong must the signature be as evidence?", zh: 签名需要多强的法律效力？}
    why:
      en: "A certified signature needs a provider, an identity check and a fee for each document."
      zh: 可靠电子签名要接第三方、做实名认证，还要按份付费。
    options:
      - text: {en: a signature provider certifies it, zh: 通过第三方电子签平台签署}
        recommended: true
        driver:
          weight: 3
          text: {en: Signature provider, zh: 对接电子签平台}
      - text: {en: "a typed or drawn name is kept, with the time", zh: 保存手写签名图片和签署时间}
    criterion:
      given: {en: "the {object} can be signed", zh: "{object}待签署"}
      when: {en: "the {actor} signs", zh: "{actor}完成签署"}
      then: {en: "{answer}", zh: "{answer}"}
  - id: unsigned
    topic: {en: When someone does not sign, zh: 拒签或逾期未签的处理}
    weight: 6
    settled_by:
      - 'expir\w+|laps\w+|declin\w+|remind\w*|stays open'
      - '拒签|逾期|过期|失效|作废|一直有效'
    question: {en: "What if a party declines, or never signs?", zh: 有一方拒签或一直不签怎么办？}
    why:
      en: "An offer that stays open can be signed months later, on old terms."
      zh: 不设期限，对方几个月后仍能按旧条款签字。
    options:
      - text: {en: "the request expires after 7 days, and the sender is told", zh: 7 天未签自动作废，并通知发起方}
        recommended: true
      - text: {en: it stays open until the sender withdraws it, zh: 一直有效，直到发起方撤回}
    criterion:
      given: {en: one party has not signed, zh: 有一方未签署}
      when: {en: time passes, zh: 持续未处理}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: altered
    given: {en: one party has signed, zh: 一方已经签署}
    when: {en: the text is changed, zh: 内容被修改}
    then: {en: "that signature no longer counts, and everyone must sign again", zh: 已有的签名失效，各方须重新签署}
  - id: copy
    given: {en: everyone has signed, zh: 各方均已签署}
    when: {en: each downloads their copy, zh: 各自下载文件}
    then: {en: "the copies are identical, and show who signed and when", zh: 文件完全一致，并带有签署人和签署时间}

drivers:
  - id: base
    weight: 3
    text: {en: Signing flow and the signed copy, zh: 签署流程和文件存档}

examples:
  - Tenants can sign the lease online.
  - 租客可以在线签署租赁合同
counter_examples:
  - Users can sign in with a passkey.
  - 员工可以查看合同
