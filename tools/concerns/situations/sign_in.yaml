id: sign_in
name: {en: Sign-in, zh: 登录}
applies: {en: People sign in to an account., zh: 用户登录账号。}

questions:
  - id: method
    topic: {en: Sign-in method, zh: 登录方式}
    weight: 8
    essential: true
    question: {en: "What do people sign in with?", zh: 用什么方式登录？}
    why:
      en: Passwords bring a reset flow with them; codes bring a sending service and its cost.
      zh: 用密码就要配套找回密码；用验证码就要接短信或邮件通道，还有发送成本。
    settled_by:
      - '(?a)\b(?:passwords?|passkeys?|one-time codes?|fingerprints?|face id|magic links?)\b'
      - '密码|验证码|指纹|人脸|扫码'
    answered:
      en: [with email and password, by a code sent to their phone]
      zh: [使用手机号和验证码登录, 工号加密码登录]
    options:
      - text: {en: account name and password, zh: 账号和密码}
        recommended: true
        criterion:
          given: &method_given {en: someone has an account, zh: 某人已有账号}
          when: &method_when {en: they sign in, zh: 进行登录}
          then:
            en: the right name and password let them in, and a refusal does not say which was wrong
            zh: 账号和密码正确即可登录；失败时不提示具体是哪一项有误
      - text: {en: a one-time code sent by SMS or email, zh: 短信或邮箱验证码}
        criterion:
          given: *method_given
          when: *method_when
          then: {en: "the code that was sent lets them in, once only", zh: 凭收到的验证码可以登录，且验证码只能用一次}
        driver:
          weight: 2
          text: {en: Sending and checking one-time codes, zh: 验证码的发送和校验}
      - text: {en: password plus a second factor, zh: 密码加二次验证}
        criterion:
          given: *method_given
          when: *method_when
          then: {en: they get in only after both the password and the second factor, zh: 密码和二次验证都通过后才能登录}
        driver:
          weight: 3
          text: {en: Enrolling and recovering a second factor, zh: 二次验证的绑定和找回}

  - id: failures
    topic: {en: Repeated failed sign-ins, zh: 连续登录失败的处理}
    weight: 7
    essential: false
    question: {en: "What happens after repeated failed attempts?", zh: 连续多次登录失败后怎么处理？}
    why:
      en: With no limit, credentials can be guessed; with a hard lock, anyone can lock someone else out.
      zh: 不限制就能被暴力破解；锁得太死，别人又能故意把账号锁住。
    answered:
      en: [locked for 30 minutes after 5 wrong tries, a captcha appears]
      zh: [连续输错 5 次锁定账号, 多次失败后出现滑块验证]
    options:
      - text: {en: "after 5 failures, sign-in is locked for 15 minutes", zh: 连续失败 5 次后锁定 15 分钟}
        recommended: true
        criterion:
          given: &failures_given {en: sign-in to an account keeps failing, zh: 某个账号连续登录失败}
          when: &failures_when {en: another attempt is made, zh: 再次尝试登录}
          then: {en: "after 5 failures, sign-in is locked for 15 minutes", zh: 连续失败 5 次后锁定 15 分钟}
      - text: {en: "after 3 failures, a captcha is required", zh: 连续失败 3 次后要求通过人机验证}
        criterion:
          given: *failures_given
          when: *failures_when
          then: {en: "after 3 failures, a captcha is required", zh: 连续失败 3 次后要求通过人机验证}
      - text:
          en: after 5 failures, the account is locked until an administrator unlocks it
          zh: 连续失败 5 次后锁定，须由管理员解锁
        criterion:
          given: *failures_given
          when: *failures_when
          then:
            en: after 5 failures, the account is locked until an administrator unlocks it
            zh: 连续失败 5 次后锁定，须由管理员解锁
        risk:
          category: business
          likelihood: medium
          impact: medium
          description:
            en: Anyone who knows an account name can lock its owner out.
            zh: 只要知道账号，任何人都能把它锁住。
          mitigation:
            en: Throttle by source as well, and let owners unlock by a verified channel.
            zh: 同时按来源限流，并允许本人验证身份后自助解锁。
    if_assumed:
      category: security
      likelihood: medium
      impact: high
      description:
        en: Until a limit on attempts is confirmed, the sign-in may ship open to guessing.
        zh: 失败次数限制没有确认，登录接口上线后可能被撞库或暴力破解。
      mitigation: {en: "Confirm the limit, and enforce it on the server.", zh: 确认限制规则，并在服务端执行。}

  - id: session
    topic: {en: Session length, zh: 登录有效期}
    weight: 5
    essential: false
    expects: quantity
    question: {en: "How long does a sign-in last?", zh: 登录一次可以保持多久？}
    why:
      en: It trades convenience against the danger of a shared or lost device.
      zh: 时间越长越方便，但设备丢失或多人共用时风险也越大。
    answered:
      en: [signed out after 20 minutes idle, stays signed in for 30 days]
      zh: [30 分钟无操作自动退出, 登录状态保持 7 天]
    options:
      - text: {en: 30 minutes without activity, zh: 无操作 30 分钟后失效}
        criterion:
          given: &session_given {en: someone is signed in, zh: 某人已登录}
          when: &session_when {en: "they stop using the product, and come back later", zh: 停止使用，过一段时间再回来}
          then: {en: they must sign in again if more than 30 minutes have passed, zh: 超过 30 分钟的，须重新登录}
      - text: {en: 7 days after the last use, zh: 最后一次使用后 7 天内有效}
        recommended: true
        criterion:
          given: *session_given
          when: *session_when
          then: {en: they must sign in again only if more than 7 days have passed, zh: 超过 7 天的，才须重新登录}

drivers:
  - id: base
    weight: 3
    text: {en: Checking credentials and keeping sessions, zh: 凭据校验和会话管理}
