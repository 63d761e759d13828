id: abuse
name: {en: Defence against abuse, zh: 防刷与反作弊}
applies:
  en: Bots, cheats, scrapers, scalpers or fake activity are to be detected or kept out.
  zh: 要识别或挡住脚本、作弊、爬虫、黄牛或虚假行为。

questions:
  - id: response
    topic: {en: Response to suspected abuse, zh: 发现可疑行为后的处置}
    weight: 8
    essential: true
    question:
      en: When abuse is suspected, is it blocked at once, challenged, or only flagged for someone to review?
      zh: 发现可疑行为时，是直接拦截、要求再验证，还是只做标记、交给人工复核？
    why:
      en: No detection is certain. Blocking turns honest people away too, and flagging needs someone to work through the list.
      zh: 识别不可能百分之百准确。直接拦截会误伤正常用户，只做标记则要有人去处理。
    answered:
      en: [a CAPTCHA is shown after five attempts, suspects are blocked and reported, further requests get HTTP 429]
      zh: [超过频率弹出图形验证码, 命中后直接封号, 可疑的转人工审核]
    options:
      - text:
          en: an extra check comes first, and only those who fail it are blocked
          zh: 先要求额外验证，未通过的才拦截
        recommended: true
        criterion:
          given: &response_given {en: someone's activity looks like abuse, zh: 某人的行为疑似滥用}
          when: &response_when {en: they try to go on, zh: 此人继续操作}
          then: {en: they can go on only after passing an extra check, zh: 通过额外验证后才能继续}
        driver:
          weight: 2
          text: {en: An extra check for suspects, zh: 对可疑行为的额外验证}
      - text: {en: it is blocked at once, zh: 直接拦截}
        criterion:
          given: *response_given
          when: *response_when
          then: {en: 'they are stopped, and the reason is logged', zh: 操作被拦截，并记录原因}
      - text: {en: 'it is flagged, and a person decides', zh: 只做标记，由人工判定}
        criterion:
          given: *response_given
          when: *response_when
          then:
            en: they can go on, and the case appears in a list for review
            zh: 操作可以继续，该情况进入待复核列表
        driver:
          weight: 2
          text: {en: A review list for suspects, zh: 可疑行为的复核列表}

  - id: mistaken
    group: appeal
    topic: {en: Honest people caught by mistake, zh: 误伤正常用户}
    weight: 7
    essential: false
    question:
      en: What can an honest person do after being taken for an abuser, for example because they share a network or a device?
      zh: 正常用户因为共用网络或设备等原因被误判了，怎么恢复？
    why:
      en: Every such defence catches some honest people, and without a way back they are simply lost.
      zh: 这类防护总会误伤一些人，没有恢复的途径，这些用户就流失了。
    answered:
      en: [they can appeal to support, the block lifts after an hour]
      zh: [被误判的可以申诉, 限制一小时后自动解除]
    options:
      - text: {en: 'they can appeal, and staff can clear them', zh: 可以申诉，由工作人员核实后解除}
        recommended: true
        criterion:
          given: &mistaken_given {en: an honest person has been taken for an abuser, zh: 一名正常用户被误判}
          when: &mistaken_when {en: they want to go on, zh: 此人想继续使用}
          then:
            en: they are shown how to appeal, and can go on once staff clear them
            zh: 页面给出申诉入口，工作人员解除后可以继续
        driver:
          weight: 1
          text: {en: Appeals and clearing, zh: 申诉和人工解除}
      - text: {en: the restriction ends by itself after 1 hour, zh: 限制在 1 小时后自动解除}
        criterion:
          given: *mistaken_given
          when: *mistaken_when
          then:
            en: they are told when the restriction ends, and can go on after 1 hour
            zh: 页面告知解除时间，1 小时后可以继续

drivers:
  - id: base
    weight: 3
    text: {en: 'Detecting abuse, and tuning the rules', zh: 滥用行为的识别和规则调优}
