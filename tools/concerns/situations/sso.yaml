id: sso
name: {en: Single sign-on, zh: 单点登录}
applies:
  en: "People sign in through another identity provider: company SSO, Google, WeChat."
  zh: 用户通过其他身份源登录，如企业统一认证、Google、微信。

questions:
  - id: provider
    topic: {en: Identity provider, zh: 对接的身份源}
    weight: 8
    essential: true
    question: {en: "Which identity provider or protocol must work?", zh: 要对接哪个身份源或协议？}
    why:
      en: One known provider is a few days' work; letting each customer bring their own is a product feature.
      zh: 对接一个固定的身份源只要几天；让每个客户各自配置，就是一个完整的产品功能。
    settled_by:
      - '(?a)\b(?:okta|azure|entra|google|apple|saml|oidc|ldap|cas|wechat)\b'
      - '微信|钉钉|飞书|支付宝'
    answered:
      en: [through Okta with SAML, sign in with Google]
      zh: [对接企业微信扫码登录, 使用 CAS 统一认证]
    options:
      - text: {en: "one company provider, over OIDC", zh: 公司统一的身份源，使用 OIDC 协议}
        recommended: true
        criterion:
          given: &provider_given
            en: someone has an account with a supported provider
            zh: 某人在受支持的身份源上有账号
          when: &provider_when {en: they sign in through it, zh: 通过该身份源登录}
          then:
            en: the company's provider lets them in over OIDC, with no password asked here
            zh: 通过公司身份源以 OIDC 登录成功，无需在本系统输入密码
      - text: {en: "each customer's own provider, over SAML or OIDC", zh: 每个客户各自配置，支持 SAML 和 OIDC}
        criterion:
          given: *provider_given
          when: *provider_when
          then:
            en: they are sent to their own organisation's provider, and enter only that organisation
            zh: 跳转到所属客户的身份源，登录后只能进入该客户的空间
        driver:
          weight: 5
          text: {en: Provider settings for each customer, zh: 按客户配置身份源}
      - text: {en: "public accounts such as WeChat, Google or Apple", zh: 微信、Google 或 Apple 账号}
        criterion:
          given: *provider_given
          when: *provider_when
          then:
            en: their public account lets them in, with no password asked here
            zh: 通过第三方账号登录成功，无需在本系统输入密码

  - id: first_time
    topic: {en: First sign-in through the provider, zh: 首次登录的账号处理}
    weight: 7
    essential: false
    question:
      en: What happens when someone arrives who has no account here yet?
      zh: 第一次通过身份源登录、本系统还没有账号时，怎么处理？
    why:
      en: Creating accounts freely can double existing ones; matching on an unverified email lets one person take over another's.
      zh: 直接新建，可能和老账号重复；按未经验证的邮箱或手机号自动合并，又可能被人冒领。
    answered:
      en: [accounts are created on first sign-in, only pre-provisioned users can enter]
      zh: [首次登录自动创建账号, 须先绑定已有账号]
    options:
      - text:
          en: an account is created with the lowest role, or linked to an existing one after verification
          zh: 自动创建最低权限的账号；已有账号的，验证后绑定
        recommended: true
        criterion:
          given: &first_time_given {en: someone has no account here, zh: 某人在本系统还没有账号}
          when: &first_time_when {en: they arrive through the provider, zh: 通过身份源登录}
          then:
            en: an account is created with the lowest role, or linked to an existing one after verification
            zh: 自动创建最低权限的账号；已有账号的，验证后绑定
      - text: {en: only people set up in advance can enter, zh: 只有提前开通的人才能登录}
        criterion:
          given: *first_time_given
          when: *first_time_when
          then: {en: only people set up in advance can enter, zh: 只有提前开通的人才能登录}

  - id: leavers
    topic: {en: Leavers at the identity provider, zh: 身份源停用后的失效时间}
    weight: 7
    essential: false
    question:
      en: How soon does someone lose access here after being disabled at the identity provider?
      zh: 一个人在身份源被停用后，多久会失去本系统的访问权限？
    why:
      en: Disabling someone there stops new sign-ins only. A session that is already open here goes on working.
      zh: 在身份源停用，只能挡住新的登录；本系统里已经登录的会话还能继续用。
    answered:
      en: [deprovisioned through SCIM, sessions are rechecked every hour]
      zh: [离职后账号同步禁用, 每次访问都校验身份源状态]
    options:
      - text: {en: "when their session is next renewed, within 8 hours", zh: 下次续期会话时失效，最迟 8 小时}
        recommended: true
        criterion:
          given: &leavers_given {en: someone is signed in here, zh: 某人已登录本系统}
          when: &leavers_when {en: they are disabled at the identity provider, zh: 在身份源被停用}
          then:
            en: they lose access when their session is next renewed, within 8 hours
            zh: 此人在下次续期会话时失去访问权限，最迟不超过 8 小时
      - text: {en: "within 5 minutes, even in an open session", zh: 5 分钟内失效，已登录的会话也不例外}
        criterion:
          given: *leavers_given
          when: *leavers_when
          then:
            en: they lose access within 5 minutes, even in an open session
            zh: 此人在 5 分钟内失去访问权限，已登录的会话也不例外
        driver:
          weight: 3
          text: {en: Receiving deactivations from the provider, zh: 接收身份源的停用通知}

risks:
  - id: lockout
    category: technical
    likelihood: medium
    impact: high
    description:
      en: An outage or expired certificate at the provider locks everyone out, administrators included.
      zh: 身份源故障或证书过期时，包括管理员在内的所有人都无法登录。
    mitigation:
      en: Keep an emergency local administrator, and alert before certificates expire.
      zh: 保留应急的本地管理员账号，并在证书到期前告警。

drivers:
  - id: base
    weight: 4
    text: {en: Protocol flow and linking of accounts, zh: 协议对接和账号关联}
