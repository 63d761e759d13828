id: messaging
name: {en: Messaging, zh: 站内沟通}
applies:
  en: "People write to each other inside the product: chat, direct messages, groups."
  zh: 人与人在产品内互发消息，如聊天、私信、群聊。

questions:
  - id: shape
    topic: {en: Kind of conversation, zh: 会话形式}
    weight: 8
    essential: true
    question:
      en: Is it an inbox or live chat, and between a pair or in groups?
      zh: 是留言式的站内信，还是实时聊天？要不要群聊？
    why:
      en: Live delivery needs standing connections, and groups add membership and history rules.
      zh: 实时聊天需要长连接；群聊还要处理成员管理和历史消息。
    answered:
      en: [real-time one-to-one chat, messages go to an inbox]
      zh: [支持单聊和群聊, 以留言方式回复]
    options:
      - text: {en: "an inbox, one to one, read on the next visit", zh: 一对一留言，下次打开时看到}
        criterion:
          given: &shape_given {en: two people both have the product open, zh: 两个人都打开着产品}
          when: &shape_when {en: one writes to the other, zh: 其中一人给另一人发消息}
          then:
            en: the message is in the other's inbox the next time that they open it
            zh: 对方下次打开收件箱时能看到这条消息
      - text: {en: "live chat, one to one", zh: 一对一在线聊天}
        recommended: true
        criterion:
          given: *shape_given
          when: *shape_when
          then: {en: the message appears for the other without a reload, zh: 对方无需刷新即可看到这条消息}
        driver:
          weight: 3
          text: {en: Live delivery, zh: 长连接和实时投递}
      - text: {en: "live chat, with groups", zh: 在线聊天，支持群聊}
        criterion:
          given: *shape_given
          when: *shape_when
          then:
            en: the message appears without a reload, and in a group it does so for every member
            zh: 对方无需刷新即可看到；在群里发送时，所有成员都能看到
        driver:
          weight: 6
          text: {en: Live delivery and groups, zh: 实时投递和群管理}

  - id: who
    topic: {en: Who can message whom, zh: 谁可以给谁发消息}
    weight: 6
    essential: false
    question: {en: "Who may start a conversation with whom?", zh: 谁可以给谁发消息？}
    why:
      en: Open messaging brings spam and harassment, so it needs blocking and reporting too.
      zh: 允许陌生人发消息就会有骚扰和广告，必须配套拉黑和举报。
    answered:
      en: [only during an active booking, anyone can message a seller]
      zh: [仅互相关注的人可以私信, 只能联系自己的任课老师]
    options:
      - text:
          en: only people with an existing relationship can write to each other
          zh: 只有好友等已有关系的人可以互发
        recommended: true
        criterion:
          given: &who_given {en: two people have no connection with each other, zh: 两个人之间没有任何关系}
          when: &who_when {en: one tries to write to the other, zh: 其中一人尝试给对方发消息}
          then: {en: no conversation can be started, zh: 无法发起会话}
      - text: {en: "anyone can write, and recipients can block and report", zh: 任何人都可以发，接收人可以拉黑和举报}
        criterion:
          given: *who_given
          when: *who_when
          then:
            en: the message arrives, and the recipient can block or report the sender
            zh: 消息送达，接收人可以拉黑或举报发送人
        driver:
          weight: 2
          text: {en: Blocking and reporting, zh: 拉黑和举报}

risks:
  - id: grows
    category: scope
    likelihood: high
    impact: medium
    description:
      en: Once there is text chat, people expect pictures, read receipts, recall and search.
      zh: 有了文字聊天，用户马上会要图片、已读、撤回和搜索。
    mitigation: {en: Write down which of them are left out of this release., zh: 明确写出本期不做哪些。}

drivers:
  - id: base
    weight: 4
    text: {en: "Conversations, delivery and unread counts", zh: 会话、消息投递和未读数}
