id: api
name: {en: API for other programs, zh: 对外接口}
applies: {en: We offer an API to other programs., zh: 向其他程序提供 API。}

questions:
  - id: callers
    topic: {en: Callers and their credentials, zh: 调用方及鉴权方式}
    weight: 8
    essential: true
    question: {en: "Who calls the API, and how do they prove who they are?", zh: 谁来调用？怎么鉴权？}
    why:
      en: Keys suit a few known partners; acting for end users needs OAuth and consent screens.
      zh: 少数固定的合作方用密钥就够了；代表终端用户调用，则要做 OAuth 授权。
    answered:
      en: [partners authenticate with an API key, OAuth 2.0 for third-party apps]
      zh: [合作方通过 AppKey 和签名调用, 仅供内部服务调用]
    options:
      - text: {en: "known partners, each with an API key", zh: 固定的合作方，各自使用独立的密钥}
        recommended: true
        criterion:
          given: &callers_given {en: a caller has no credentials, zh: 某调用方没有任何凭证}
          when: &callers_when {en: it calls the API, zh: 调用接口}
          then:
            en: it is refused, while a partner's valid key is accepted
            zh: 调用被拒绝；持有效密钥的合作方可以调用
      - text: {en: "third-party apps acting for users, with OAuth", zh: 第三方应用代表用户调用，使用 OAuth}
        criterion:
          given: *callers_given
          when: *callers_when
          then:
            en: it is refused, while an app with a user's token gets only what that user granted
            zh: 调用被拒绝；持有用户令牌的应用只能访问该用户授权的内容
        driver:
          weight: 5
          text: {en: OAuth apps and consent, zh: OAuth 应用和授权}
      - text: {en: "anyone, anonymously and read-only", zh: 任何人都可匿名只读调用}
        criterion:
          given: *callers_given
          when: *callers_when
          then: {en: "it can read, and any attempt to write is refused", zh: 可以读取，任何写入都被拒绝}

  - id: rate
    topic: {en: Rate limit, zh: 调用频率限制}
    weight: 6
    essential: false
    expects: quantity
    question: {en: "How many calls may one caller make?", zh: 每个调用方的调用频率上限是多少？}
    why:
      en: One caller's faulty loop can otherwise take the service down for all.
      zh: 不限流，一个调用方的死循环就能拖垮整个服务。
    answered:
      en: [100 requests a minute per key, "limited to 10,000 calls a day"]
      zh: [每个应用每秒最多 50 次, 每日限调 1 万次]
    options:
      - text: {en: 600 requests per minute, zh: 每分钟 600 次}
        recommended: true
        criterion:
          given: &rate_given {en: a caller has reached its limit for this minute, zh: 某调用方本分钟的调用已达上限}
          when: &rate_when {en: it calls again, zh: 再次调用}
          then:
            en: it is refused with the limit of 600 requests per minute and a time to retry, and other callers are unaffected
            zh: 调用被拒绝，提示上限为每分钟 600 次及可重试的时间，其他调用方不受影响
      - text: {en: 60 requests per minute, zh: 每分钟 60 次}
        criterion:
          given: *rate_given
          when: *rate_when
          then:
            en: it is refused with the limit of 60 requests per minute and a time to retry, and other callers are unaffected
            zh: 调用被拒绝，提示上限为每分钟 60 次及可重试的时间，其他调用方不受影响

drivers:
  - id: base
    weight: 4
    text: {en: "Endpoints, credentials and documentation", zh: 接口、鉴权和文档}
