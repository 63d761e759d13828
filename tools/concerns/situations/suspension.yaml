id: suspension
name: {en: Suspending or blocking someone, zh: 停用与拉黑}
applies:
  en: A person, account or organisation is suspended, frozen, banned, blacklisted or blocked by another.
  zh: 某个人、账号或单位被他人停用、冻结、封禁、列入黑名单或屏蔽。

questions:
  - id: reach
    topic: {en: What a block covers, zh: 受限的范围}
    weight: 8
    essential: true
    question:
      en: What can someone still see or do while they are blocked or suspended?
      zh: 被停用或拉黑期间，对方还能看到什么、做什么？
    why:
      en: Shutting someone out entirely also stops them paying what they owe, fetching their records or appealing.
      zh: 完全挡在门外，对方也就没法还款、取回自己的资料或提出申诉了。
    answered:
      en: [they can still sign in and view past records, all access is cut off]
      zh: [封禁期间只能浏览，不能发言, 停用后无法登录]
    options:
      - text:
          en: "they can see their own records and settle what is open, but start nothing new"
          zh: 可以查看自己的记录、了结未完的事，但不能发起新的操作
        recommended: true
        criterion:
          given: &reach_given {en: someone is blocked or suspended, zh: 某人已被停用或拉黑}
          when: &reach_when
            en: they try to see their own records, then to start something new
            zh: 先查看自己的记录，再尝试发起新的操作
          then: {en: "the first works, and the second is refused", zh: 前者可以，后者被拒绝}
        driver:
          weight: 2
          text: {en: A restricted mode, zh: 受限模式}
      - text: {en: they can neither see nor do anything that the block covers, zh: 在受限范围内既不能查看，也不能操作}
        criterion:
          given: *reach_given
          when: *reach_when
          then:
            en: both are refused, even in a session that was already open
            zh: 两者都被拒绝，已登录的会话也不例外

  - id: work
    topic: {en: What becomes of their work, zh: 停用后名下数据的处理}
    weight: 7
    essential: false
    group: already_arranged
    question:
      en: What becomes of the content and open work of a suspended person?
      zh: 账号停用后，其名下的内容和未完成的事项怎么办？
    why:
      en: Approvals and tasks left with someone who cannot sign in wait for ever.
      zh: 留在停用账号名下的审批和任务会一直卡住。
    answered:
      en: [their open tasks are reassigned, their posts are hidden]
      zh: [名下的待办转给主管, 已发布的内容同时下架]
    options:
      - text:
          en: content stays, and open work is handed over to someone chosen
          zh: 内容保留，未完成的事项转交给指定的人
        recommended: true
        criterion:
          given: &work_given {en: someone has content and open work, zh: 某人名下有内容和未完成的事项}
          when: &work_when {en: they are suspended, zh: 被停用}
          then:
            en: content stays, and open work is handed over to someone chosen
            zh: 内容保留，未完成的事项转交给指定的人
        driver:
          weight: 2
          text: {en: Handing over open work, zh: 未完成事项的交接}
      - text: {en: their content is hidden until they are restored, zh: 内容隐藏，恢复账号后再显示}
        criterion:
          given: *work_given
          when: *work_when
          then: {en: their content is hidden until they are restored, zh: 内容隐藏，恢复账号后再显示}

  - id: lifting
    topic: {en: End of a block, zh: 限制何时解除}
    weight: 6
    essential: false
    question:
      en: "How does the block end: after a set time, or only when someone lifts it?"
      zh: 限制是到期自动解除，还是要有人手动解除？
    why:
      en: A block with no end date is for life unless someone remembers it, mistakes included.
      zh: 没有期限的限制，只要没人想起来就是永久的，误封的也一样。
    answered:
      en: [banned for 30 days, until an administrator reinstates them]
      zh: [封禁 7 天后自动解除, 申诉通过后解封]
    options:
      - text:
          en: "the block ends after a time chosen when it is imposed, or sooner if it is lifted"
          zh: 在设定的期限届满时自动解除，也可以提前解除
        recommended: true
        criterion:
          given: &lifting_given {en: someone has been blocked or suspended, zh: 某人已被停用或拉黑}
          when: &lifting_when {en: time passes and nobody does anything, zh: 此后一直没有人处理}
          then: {en: "the block ends at the chosen time, and their access returns", zh: 到期自动解除，权限恢复}
      - text: {en: the block lasts until someone lifts it, zh: 在有人解除之前一直有效}
        criterion:
          given: *lifting_given
          when: *lifting_when
          then: {en: "the block stays, and is listed with its date and reason", zh: 限制保持不变，并可查到其时间和原因}

drivers:
  - id: base
    weight: 2
    text: {en: "Suspending, restoring and ending sessions", zh: 停用、恢复和强制下线}
