id: sign_up
name: {en: Sign-up, zh: 注册}
applies: {en: A person or organisation creates an account., zh: 个人或单位创建账号。}

questions:
  - id: identity
    topic: {en: Identifier and its verification, zh: 注册账号及验证方式}
    weight: 8
    essential: true
    question: {en: "What identifies a new account, and how is it verified?", zh: 用什么注册，怎么验证是本人？}
    why:
      en: Without verification people can register someone else's address, and cannot recover their account.
      zh: 不验证的话，别人的手机号或邮箱也能被拿来注册，之后还无法找回账号。
    answered:
      en: ["with an email address, confirmed by a link", by phone number and SMS code]
      zh: [手机号加验证码注册, 邮箱注册后需激活]
    options:
      - text: {en: "an email address or phone number, confirmed by a code", zh: 手机号或邮箱，通过验证码验证}
        recommended: true
        criterion:
          given: &identity_given
            en: someone has given contact details that they do not control
            zh: 某人填写了不属于自己的联系方式
          when: &identity_when {en: they try to finish signing up, zh: 尝试完成注册}
          then:
            en: no account is active until the code sent to that address or number is entered
            zh: 输入发往该手机号或邮箱的验证码之前，账号不会生效
      - text: {en: "an email address only, confirmed by a link", zh: 仅限邮箱，通过激活链接验证}
        criterion:
          given: *identity_given
          when: *identity_when
          then:
            en: no account is active until the link sent to that address is opened
            zh: 打开发往该邮箱的激活链接之前，账号不会生效
      - text: {en: "a phone number only, confirmed by an SMS code", zh: 仅限手机号，通过短信验证码验证}
        criterion:
          given: *identity_given
          when: *identity_when
          then:
            en: no account is active until the code sent to that number is entered
            zh: 输入发往该手机号的验证码之前，账号不会生效

drivers:
  - id: base
    weight: 3
    text: {en: "Registration form, verification and consent", zh: 注册表单、验证和协议确认}
