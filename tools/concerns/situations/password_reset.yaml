id: password_reset
name: {en: Password reset, zh: 找回密码}
applies: {en: Someone who has forgotten their password regains access., zh: 忘记密码的人重新取得账号的访问权。}

questions:
  - id: proof
    topic: {en: Proof of identity for a reset, zh: 重置密码的身份验证}
    weight: 8
    essential: true
    question: {en: "How does someone prove that the account is theirs?", zh: 重置密码前，怎么确认是本人？}
    why:
      en: A reset bypasses the password, so the account is only as safe as this step.
      zh: 重置流程绕过了原密码，账号是否安全就看这一步。
    answered:
      en: [through a link sent to their email, with an SMS code]
      zh: [通过短信验证码重置, 联系管理员核实后重置]
    options:
      - text: {en: a code sent to the registered email address or phone number, zh: 向绑定的手机号或邮箱发送验证码}
        recommended: true
        criterion:
          given: &proof_given {en: someone has forgotten their password, zh: 某人忘记了密码}
          when: &proof_when {en: they ask to reset it, zh: 申请重置}
          then:
            en: a new password can be set only with the code sent to the registered address or number
            zh: 只有输入发往绑定手机号或邮箱的验证码，才能设置新密码
      - text: {en: a single-use link sent to the registered email address, zh: 向绑定的邮箱发送一次性链接}
        criterion:
          given: *proof_given
          when: *proof_when
          then:
            en: a new password can be set only through the emailed link, which works once
            zh: 只有通过邮件中的链接才能设置新密码，且链接只能用一次
      - text:
          en: an administrator checks their identity and issues a temporary password
          zh: 由管理员核实身份后发放临时密码
        criterion:
          given: *proof_given
          when: *proof_when
          then:
            en: they get a temporary password only after the check, and must change it on signing in
            zh: 管理员核实身份后才发放临时密码，登录后须立即修改

  - id: validity
    topic: {en: Validity of the reset link or code, zh: 重置凭证的有效期}
    weight: 5
    essential: false
    expects: quantity
    question: {en: "How long does the link or code stay valid?", zh: 验证码或重置链接多久失效？}
    why:
      en: An old message in a mailbox is a key to the account for as long as it works.
      zh: 只要还没失效，拿到这条消息的人就能改密码。
    answered:
      en: [the link expires after an hour, the code is valid for 5 minutes]
      zh: [验证码 5 分钟内有效, 链接 24 小时后失效]
    options:
      - text: {en: 10 minutes, zh: 10 分钟}
        criterion:
          given: &validity_given {en: a reset link or code has been sent, zh: 重置链接或验证码已经发出}
          when: &validity_when {en: it is used, zh: 有人使用它}
          then:
            en: it works within 10 minutes of being sent, and is refused after that
            zh: 发出后 10 分钟内可以使用，之后被拒绝
      - text: {en: 30 minutes, zh: 30 分钟}
        recommended: true
        criterion:
          given: *validity_given
          when: *validity_when
          then:
            en: it works within 30 minutes of being sent, and is refused after that
            zh: 发出后 30 分钟内可以使用，之后被拒绝
      - text: {en: 24 hours, zh: 24 小时}
        criterion:
          given: *validity_given
          when: *validity_when
          then:
            en: it works within 24 hours of being sent, and is refused after that
            zh: 发出后 24 小时内可以使用，之后被拒绝

  - id: sessions
    formerly: [password_change.sessions]
    topic: {en: Other sessions after a change, zh: 改密后其他设备的登录状态}
    weight: 6
    essential: false
    question:
      en: Do other devices stay signed in after the password changes?
      zh: 修改密码后，其他设备是否需要重新登录？
    why:
      en: People change a password to lock someone out, which fails if that session lives on.
      zh: 改密码往往是怀疑账号被盗；旧会话不失效，改了也没用。
    answered:
      en: [all other sessions are signed out, they can choose to stay signed in elsewhere]
      zh: [重置后所有设备需重新登录, 其他设备自动下线]
    options:
      - text: {en: every other session ends, zh: 其他设备全部下线}
        recommended: true
        criterion:
          given: &sessions_given {en: an account is signed in on another device, zh: 账号在另一台设备上处于登录状态}
          when: &sessions_when {en: its password is changed, zh: 密码被修改}
          then: {en: every other session ends, zh: 其他设备全部下线}
        driver:
          weight: 1
          text: {en: Ending the other sessions, zh: 让其他会话失效}
      - text: {en: the user chooses whether to sign them out, zh: 由用户选择是否让其他设备下线}
        criterion:
          given: *sessions_given
          when: *sessions_when
          then: {en: the user chooses whether to sign them out, zh: 由用户选择是否让其他设备下线}

risks:
  - id: lost_channel
    category: scope
    likelihood: medium
    impact: medium
    description:
      en: People who have lost their mailbox or phone number cannot reset, and will ask support to do it.
      zh: 换了手机号或邮箱的用户无法自助找回，只能找客服。
    mitigation: {en: Decide how support verifies them before release., zh: 上线前定好人工申诉的核验流程。}

drivers:
  - id: base
    weight: 2
    text: {en: "Reset tokens, their delivery and the new-password form", zh: 重置凭证的生成、发送和新密码页面}
