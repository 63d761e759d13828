id: on_behalf
name: {en: Acting for someone else, zh: 代他人办理}
applies:
  en: "One person acts in another's name: a parent for a child, a delegate, a carer, an agent, staff for a customer, logging in as someone."
  zh: 一个人以另一个人的名义操作，如家长代孩子、委托代办、工作人员代客户、以他人身份登录。

questions:
  - id: authority
    topic: {en: Authority to act for another, zh: 代办资格的确认}
    weight: 8
    essential: true
    question:
      en: How is it established that one person may act for the other?
      zh: 怎么确认这个人确实有权替对方办理？
    why:
      en: If claiming the relationship is enough, anyone who knows a name and a number can act in that person's place.
      zh: 如果自己说是就算，那么知道姓名和号码的人都能冒名办理。
    answered:
      en: [the account holder nominates them, guardianship is checked by the office]
      zh: [须本人在线授权, 监护关系经学校核验后绑定]
    options:
      - text:
          en: that person has granted it, or staff have checked proof of the relationship
          zh: 本人已授权，或工作人员已核验关系证明
        recommended: true
        criterion:
          given: &authority_given
            en: someone's right to act for another person has not been established
            zh: 某人的代办资格尚未确认
          when: &authority_when {en: they try to act for that person, zh: 尝试替对方办理}
          then:
            en: it is refused until that person has granted it, or staff have checked proof of the relationship
            zh: 操作被拒绝，除非本人已授权，或工作人员已核验关系证明
        driver:
          weight: 2
          text: {en: Granting and checking the authority, zh: 授权和关系核验流程}
      - text: {en: an administrator has given them a role that allows it, zh: 管理员已授予其代办角色}
        criterion:
          given: *authority_given
          when: *authority_when
          then:
            en: it is refused until an administrator has given them a role that allows it
            zh: 操作被拒绝，除非管理员已授予其代办角色

  - id: limits
    topic: {en: Limits on acting for another, zh: 代办的范围}
    weight: 7
    essential: false
    question: {en: "What may someone acting for another person not do in their name?", zh: 哪些事不能由别人代做？}
    why:
      en: With no limits, a helper can change the password or the payment details and take the account over for good.
      zh: 不设范围，代办人就能改掉密码或收款信息，把账号彻底据为己有。
    answered:
      en: [the delegate has read-only access, they cannot change bank details]
      zh: [代理人只能查看，不能提交, 代审批仅限 5 万元以下]
    options:
      - text: {en: they can do only the tasks named when the right was given, zh: 只能办理授权时指明的事项}
        recommended: true
        criterion:
          given: &limits_given {en: someone is acting for another person, zh: 某人正在替他人办理}
          when: &limits_when
            en: they try to change that person's sign-in or payment details
            zh: 尝试修改对方的登录或收付款信息
          then: {en: "it is refused, as is any task that was not named", zh: 操作被拒绝，其他未授权的事项同样被拒绝}
        driver:
          weight: 2
          text: {en: Rights for each task, zh: 按事项授权}
      - text:
          en: they can do everything except change sign-in or payment details
          zh: 除修改登录和收付款信息外，其余都可以办理
        criterion:
          given: *limits_given
          when: *limits_when
          then: {en: "it is refused, while their other actions go through", zh: 操作被拒绝，其他操作不受影响}

  - id: attribution
    topic: {en: Whose name is recorded, zh: 代办记录的署名}
    weight: 6
    essential: false
    question:
      en: "Whose name does the record show: the person who acted, or the person they acted for?"
      zh: 记录里写谁的名字：实际操作的人，还是被代办的人？
    why:
      en: When someone later says “I never did that”, only a record with both names can settle it.
      zh: 事后有人说“这不是我办的”，只有两个名字都记下了才说得清。
    answered:
      en: [recorded as “on behalf of”, the log shows the agent's real identity]
      zh: [记录中注明由谁代办, 日志同时记录操作人和委托人]
    options:
      - text:
          en: the record shows both names, and the person acted for can see it
          zh: 记录同时显示两个人的名字，被代办人也能看到
        recommended: true
        criterion:
          given: &attribution_given {en: someone has acted for another person, zh: 某人替他人办理了一件事}
          when: &attribution_when {en: the record is opened, zh: 查看这条记录}
          then:
            en: the record shows both names, and the person acted for can see it
            zh: 记录同时显示两个人的名字，被代办人也能看到
      - text:
          en: the record shows the person acted for, and only the audit log names who acted
          zh: 记录只显示被代办人，实际操作人仅记入审计日志
        criterion:
          given: *attribution_given
          when: *attribution_when
          then:
            en: the record shows the person acted for, and only the audit log names who acted
            zh: 记录只显示被代办人，实际操作人仅记入审计日志

  - id: ending
    topic: {en: End of the right to act, zh: 代办权的终止}
    weight: 6
    essential: false
    group: access_end
    question: {en: "When does the right to act for the other person end?", zh: 代办的权限到什么时候结束？}
    why:
      en: Cover ends, children grow up and couples part, but a right that nobody remembers to remove lives on.
      zh: 出差会结束，孩子会成年，关系也会变，可没人记得收回的权限会一直留着。
    answered:
      en: [for the dates they choose, it can be revoked at any time]
      zh: [授权到期自动失效, 委托人可以随时撤销]
    options:
      - text:
          en: "the right ends on a set date within a year, or sooner if it is withdrawn"
          zh: 设有不超过一年的截止日期，也可以提前撤销
        recommended: true
        criterion:
          given: &ending_given
            en: someone was given the right to act for another a year ago, and nobody has renewed or withdrawn it
            zh: 某人一年前获得代办权，此后没人续期，也没人撤销
          when: &ending_when {en: they try to use it, zh: 再次代办}
          then: {en: "it is refused, and the message says that the right has ended", zh: 操作被拒绝，并提示授权已到期}
      - text: {en: the right lasts until it is withdrawn, zh: 在撤销之前一直有效}
        criterion:
          given: *ending_given
          when: *ending_when
          then: {en: "it still works, and stops as soon as it is withdrawn", zh: 仍然可以办理；一经撤销立即失效}
        risk:
          category: security
          likelihood: medium
          impact: high
          description:
            en: Someone keeps acting for a person long after the relationship has ended.
            zh: 关系早已结束，对方却仍能以本人名义操作。
          mitigation: {en: Remind people regularly of who can act for them., zh: 定期提醒本人目前有哪些人可以代办。}

drivers:
  - id: base
    weight: 3
    text: {en: "Linking two people, and acting under that link", zh: 代办关系及其权限校验}
