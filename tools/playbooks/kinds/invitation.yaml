id: invitation
name: {en: Inviting people, zh: 邀请成员}
match:
  actions:
    - 'invit\w* <words>(?:user|member|teammate|colleague|collaborator|people|guest|other|staff|employee)s?'
    - 'send\w* <words>invit(?:e|ation)s?'
    - '邀请<chars>(?:成员|同事|员工|用户|他人|协作者)'
  features:
    - '(?:user|member|team) invitation'
    - '成员邀请'

questions:
  - id: form
    topic: {en: Form of the invitation, zh: 邀请方式}
    weight: 7
    settled_by:
      - 'e-?mail|\blink\b|\bcode\b|\bsms\b|phone'
      - '邮[箱件]|链接|邀请码|二维码|手机号|短信'
    question:
      en: Is an invitation for one named person, or a link that anyone can use?
      zh: 是定向邀请某个人，还是发一个谁都能用的链接？
    why: {en: An open link lets in whoever it is forwarded to., zh: 通用链接一旦被转发，不相干的人也能加入。}
    options:
      - text:
          en: it is sent to one email address or phone number, and only that person can accept
          zh: 按手机号或邮箱定向邀请，只有本人能接受
        recommended: true
      - text:
          en: it is an open link, and an administrator confirms each person who joins
          zh: 使用通用链接，加入时由管理员确认
        driver:
          weight: 1.5
          text: {en: Confirming people who join, zh: 加入申请的确认}
    criterion:
      given: {en: "the {actor} has made an invitation", zh: "{actor}已发出邀请"}
      when: {en: someone tries to join with it, zh: 有人凭该邀请加入}
      then: {en: "{answer}", zh: "{answer}"}
  - id: validity
    topic: {en: Validity of an invitation, zh: 邀请有效期}
    weight: 6
    expects: quantity
    settled_by:
      - '<duration>|expir|revok'
      - '有效期|过期|失效'
    question: {en: "How long does an invitation stay valid?", zh: 邀请多久后失效？}
    why:
      en: An old invitation is a way in, long after whoever sent it has forgotten it.
      zh: 长期有效的邀请，等于留着一个没人记得的入口。
    options:
      - text: {en: 48 hours, zh: 48 小时}
      - text: {en: 7 days, zh: 7 天}
        recommended: true
    criterion:
      given: {en: "an invitation is valid for “{answer}”", zh: "邀请有效期为“{answer}”"}
      when: {en: it is opened after that, zh: 过期后打开邀请}
      then: {en: "it is refused, and says whom to ask for a new one", zh: 无法加入，并提示联系邀请人重新发送}

edge_cases:
  - id: existing
    settled_by: 'already ha(?:s|ve) an account|existing (?:account|user|member)|已有账号|已注册'
    given: {en: the person invited already has an account, zh: 被邀请人已有账号}
    when: {en: they accept, zh: 接受邀请}
    then: {en: "they join with that account, and no second one is made", zh: 用现有账号加入，不产生新账号}
  - id: higher_role
    given: {en: "the {actor} has a limited role", zh: "{actor}的权限有限"}
    when: {en: they invite someone to a higher one, zh: 邀请他人担任权限更高的角色}
    then: {en: the invitation is refused, zh: 操作被拒绝}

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

examples:
  - Admins can invite teammates.
  - 管理员可以邀请成员加入团队
counter_examples:
  - As an admin, I want to see who invited a member.
  - 列表显示邀请人
