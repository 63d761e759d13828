id: sensitive_change
name: {en: Changing a key detail, zh: 修改关键信息}
applies:
  en: "Someone changes a detail that controls an account or where money goes: phone number, email, password, bank account, payee, beneficiary."
  zh: 有人修改能控制账号或决定资金去向的信息，如手机号、邮箱、密码、银行账户、收款人、受益人。

questions:
  - id: proof
    formerly: [editing.contact]
    topic: {en: Proof for the change, zh: 变更时的身份核验}
    weight: 9
    essential: true
    question:
      en: What proves that the change comes from the real owner and not from someone who got into the account?
      zh: 怎么确认提出修改的是本人，而不是盗用了账号的人？
    why:
      en: This is the first thing that a fraudster changes, and confirming the new details proves only that the fraudster holds them.
      zh: 骗子得手后第一件事就是改这些信息，而只验证新信息，只能证明新信息在骗子手里。
    settled_by:
      - '(?a)\b(?:mfa|2fa|step-up|re-?authenticat\w+|one-time code)\b'
      - '二次验证|再次验证|人脸'
    answered:
      en: [they must re-enter their password and a code, we call back on the number on file]
      zh: [须验证原手机号, 变更须人脸识别或双人复核]
    options:
      - text:
          en: a fresh check through a factor or contact already on file
          zh: 通过已登记的验证方式或联系方式重新核验
        recommended: true
        criterion:
          given: &proof_given
            en: someone is signed in, but cannot prove that they are the owner
            zh: 某人已登录，但无法证明自己是本人
          when: &proof_when {en: they try to make the change, zh: 尝试修改}
          then:
            en: "the old details stay in force, and they are asked to pass a check through a factor or contact on file"
            zh: 原信息保持不变，并提示须通过已登记的验证方式或联系方式重新核验
      - text:
          en: a check with the owner by staff, confirmed by a second person
          zh: 由工作人员向本人核实，并经另一人复核
        criterion:
          given: *proof_given
          when: *proof_when
          then:
            en: the old details stay in force until staff have checked with the owner and a second person has confirmed
            zh: 工作人员向本人核实并经另一人复核之前，原信息保持不变
        driver:
          weight: 2
          text: {en: Verification by staff, zh: 人工核实和复核}

  - id: told
    topic: {en: Notice of the change, zh: 变更后的通知}
    weight: 6
    essential: false
    question:
      en: Is the owner told of the change through their previous contact details?
      zh: 修改之后，要不要通过原来的联系方式通知本人？
    why:
      en: If the change was not theirs, a message to the old contact is the only way that they find out in time.
      zh: 如果不是本人改的，发到原联系方式的这条消息，是其及时发现的唯一机会。
    answered:
      en: [an alert goes to the old email address, both numbers get a text]
      zh: [同时短信通知原手机号, 变更后邮件告知本人]
    options:
      - text:
          en: the previous contact gets a notice, with a way to stop or report it
          zh: 向原联系方式发送通知，并附上撤销或举报的途径
        recommended: true
        criterion:
          given: &told_given {en: the owner has contact details on file, zh: 本人已登记了联系方式}
          when: &told_when {en: the change is made, zh: 修改完成}
          then:
            en: the previous contact gets a notice, with a way to stop or report it
            zh: 向原联系方式发送通知，并附上撤销或举报的途径
      - text: {en: a notice is shown in the account only, zh: 只在账号内显示通知}
        criterion:
          given: *told_given
          when: *told_when
          then: {en: a notice is shown in the account only, zh: 只在账号内显示通知}
        risk:
          category: security
          likelihood: medium
          impact: high
          description:
            en: An owner who has been locked out never sees the notice.
            zh: 账号被盗的人已经登录不了，根本看不到这条通知。
          mitigation:
            en: Give support a quick way to restore the previous details.
            zh: 给客服提供快速恢复原信息的手段。

  - id: cooling
    topic: {en: When new details apply, zh: 新信息何时生效}
    weight: 7
    essential: false
    question:
      en: Do the new details apply at once, even to payments that are already scheduled?
      zh: 新信息立即生效吗？已经排定的付款也按新的来吗？
    why:
      en: Fraud depends on getting money out before the owner notices, and a short wait gives them that time.
      zh: 诈骗靠的就是赶在本人发现之前把钱转走，稍等一段时间，就给了本人反应的机会。
    answered:
      en: [payments are held for 24 hours after a change, scheduled payments keep the old account]
      zh: [变更后 24 小时内不能提现, 已提交的付款仍用原账户]
    options:
      - text: {en: payments that rely on the new details wait for 24 hours, zh: 依赖新信息的付款暂缓 24 小时}
        recommended: true
        criterion:
          given: &cooling_given {en: the details were changed an hour ago, zh: 一小时前刚修改过信息}
          when: &cooling_when {en: a payment that relies on them is due, zh: 有一笔依赖该信息的付款要执行}
          then: {en: payments that rely on the new details wait for 24 hours, zh: 依赖新信息的付款暂缓 24 小时}
        driver:
          weight: 2
          text: {en: A waiting period after the change, zh: 变更后的冷静期}
      - text: {en: "the new details apply at once, to scheduled payments too", zh: 新信息立即生效，已排定的付款同样适用}
        criterion:
          given: *cooling_given
          when: *cooling_when
          then:
            en: the new details apply at once, to scheduled payments too
            zh: 新信息立即生效，已排定的付款同样适用

drivers:
  - id: base
    weight: 2
    text: {en: A protected way to change the detail, zh: 关键信息的变更流程}
