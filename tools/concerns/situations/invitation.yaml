id: invitation
name: {en: Invitation, zh: 邀请}
applies:
  en: Someone invites another person to join an account, team or event.
  zh: 有人邀请他人加入账号、团队或活动。

questions:
  - id: form
    topic: {en: Form of the invitation, zh: 邀请方式}
    weight: 7
    essential: false
    question:
      en: Is an invitation for one named person, or a link that anyone can use?
      zh: 是定向邀请某个人，还是发一个谁都能用的链接？
    why: {en: An open link lets in whoever it is forwarded to., zh: 通用链接一旦被转发，不相干的人也能加入。}
    answered:
      en: [invited by email address, anyone with the invite link can join]
      zh: [输入手机号邀请, 生成邀请链接或二维码]
    options:
      - text:
          en: it is sent to one email address or phone number, and only that person can accept
          zh: 按手机号或邮箱定向邀请，只有本人能接受
        recommended: true
        criterion:
          given: &form_given {en: an invitation has been forwarded to someone else, zh: 邀请被转发给了其他人}
          when: &form_when {en: that person tries to accept it, zh: 此人尝试接受邀请}
          then: {en: they are refused, zh: 无法接受}
      - text:
          en: it is an open link, and an administrator confirms each person who joins
          zh: 使用通用链接，加入时由管理员确认
        criterion:
          given: *form_given
          when: *form_when
          then: {en: they join only once an administrator confirms them, zh: 管理员确认后才能加入}
        driver:
          weight: 1.5
          text: {en: Confirming people who join, zh: 加入申请的确认}

  - id: validity
    topic: {en: Validity of an invitation, zh: 邀请有效期}
    weight: 5
    essential: false
    expects: quantity
    question: {en: "How long does an invitation stay valid?", zh: 邀请多久后失效？}
    why:
      en: An old invitation is a way in, long after whoever sent it has forgotten it.
      zh: 长期有效的邀请，等于留着一个没人记得的入口。
    answered:
      en: [invitations expire after 14 days, valid until the event starts]
      zh: [邀请 3 天内有效, 链接长期有效]
    options:
      - text: {en: 48 hours, zh: 48 小时}
        criterion:
          given: &validity_given {en: an invitation has been sent, zh: 邀请已经发出}
          when: &validity_when {en: someone tries to accept it, zh: 有人接受邀请}
          then:
            en: it works within 48 hours of being sent, and after that says that it has expired
            zh: 发出后 48 小时内可以接受，之后提示已过期
      - text: {en: 7 days, zh: 7 天}
        recommended: true
        criterion:
          given: *validity_given
          when: *validity_when
          then:
            en: it works within 7 days of being sent, and after that says that it has expired
            zh: 发出后 7 天内可以接受，之后提示已过期

risks:
  - id: spam
    category: business
    likelihood: medium
    impact: medium
    description:
      en: Invitations can be used to send spam under your name.
      zh: 邀请功能可能被用来借平台的名义群发广告。
    mitigation: {en: Limit how many one account sends in a day., zh: 限制每个账号每天的邀请次数。}

drivers:
  - id: base
    weight: 2.5
    text: {en: "Sending, accepting and expiring invitations", zh: 邀请的发送、接受和失效}
