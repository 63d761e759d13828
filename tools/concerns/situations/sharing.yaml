id: sharing
name: {en: Sharing, zh: 分享}
applies:
  en: A user gives chosen people access to something of theirs, by link or by name.
  zh: 用户通过链接或指定对象，让别人访问自己的内容。

questions:
  - id: audience
    topic: {en: Who can open what is shared, zh: 分享的可见范围}
    weight: 8
    essential: true
    question: {en: "Who can open it once it is shared?", zh: 分享出去之后，谁能打开？}
    why:
      en: An open link reaches whoever it is forwarded to; named people need accounts and a check.
      zh: 公开链接转给谁都能看；只给指定的人看，就需要对方登录并校验权限。
    answered:
      en: [anyone with the link, "only invited colleagues, after signing in"]
      zh: [获得链接的人都能查看, 仅被邀请的成员可访问]
    options:
      - text: {en: "only named people, after signing in", zh: 仅指定的人，登录后可以打开}
        recommended: true
        criterion:
          given: &audience_given
            en: something was shared with one person, who forwarded the link
            zh: 内容分享给了某人，对方又转发了链接
          when: &audience_when {en: a stranger opens the link, zh: 陌生人打开该链接}
          then: {en: "they are asked to sign in, and are then refused", zh: 被要求登录，登录后仍被拒绝}
      - text: {en: anyone with the link, zh: 任何人拿到链接都能打开}
        criterion:
          given: *audience_given
          when: *audience_when
          then: {en: it opens without signing in, zh: 无需登录即可打开}
        risk:
          category: security
          likelihood: medium
          impact: high
          description:
            en: A forwarded link exposes what was shared to people the owner never chose.
            zh: 链接一经转发，内容就会被分享人意料之外的人看到。
          mitigation:
            en: Use links that cannot be guessed, keep them out of search engines, and offer an expiry.
            zh: 链接不可猜测、不被搜索引擎收录，并支持设置有效期。

  - id: rights
    topic: {en: What recipients can do, zh: 接收人的权限}
    weight: 6
    essential: false
    question: {en: "Can recipients only look, or change it too?", zh: 对方只能查看，还是也能编辑？}
    why:
      en: Editing by several people brings clashing changes and a need for history.
      zh: 允许多人编辑，就要处理修改冲突和历史记录。
    answered:
      en: [view-only, the owner picks view or edit]
      zh: [对方只能查看, 可设置只读或可编辑]
    options:
      - text: {en: they can only view, zh: 只能查看}
        recommended: true
        criterion:
          given: &rights_given {en: something has been shared with someone, zh: 某项内容已分享给某人}
          when: &rights_when {en: they try to change it, zh: 对方尝试修改}
          then: {en: the change is refused, zh: 修改被拒绝}
      - text: {en: the owner chooses view or edit for each, zh: 由分享人指定可查看或可编辑}
        criterion:
          given: *rights_given
          when: *rights_when
          then:
            en: the change is saved only if the owner gave them the right to edit
            zh: 只有分享人授予了编辑权限，修改才会保存
        driver:
          weight: 2
          text: {en: Levels of shared access, zh: 分级的分享权限}

  - id: revoking
    topic: {en: End of shared access, zh: 分享的终止}
    weight: 7
    essential: false
    group: access_end
    question: {en: "How does shared access end?", zh: 分享出去的访问权限怎么收回？}
    why:
      en: People share for a moment and forget, and the recipient goes on seeing whatever is added later.
      zh: 分享往往只是一时之需，过后就忘了，对方却能一直看到后来新增的内容。
    answered:
      en: [links expire after 7 days, the owner can revoke access at any time]
      zh: [链接 24 小时后失效, 可随时取消分享]
    options:
      - text:
          en: "access lasts until the owner withdraws it, which takes effect at once"
          zh: 在分享人收回之前一直有效，收回后立即失效
        recommended: true
        criterion:
          given: &revoking_given
            en: something was shared 31 days ago, and the owner has done nothing since
            zh: 31 天前分享了某项内容，此后分享人未作任何操作
          when: &revoking_when {en: the recipient opens it, zh: 接收人打开它}
          then:
            en: it opens, and stops opening as soon as the owner withdraws it
            zh: 可以打开；分享人收回后立即无法打开
      - text: {en: "access ends after 30 days, or sooner if the owner withdraws it", zh: 30 天后自动失效，分享人也可以提前收回}
        criterion:
          given: *revoking_given
          when: *revoking_when
          then: {en: "it is refused, and the message says that the share has expired", zh: 无法打开，并提示分享已过期}

drivers:
  - id: base
    weight: 2
    text: {en: Share links and their access check, zh: 分享链接和访问校验}
