id: ownership_transfer
name: {en: Transferring ownership, zh: 转让所有权}
match:
  actions:
    - '(?:transfer|hand\w* over|pass)\w* <words>ownership'
    - '(?:转让|移交)[^,;。]{0,10}?(?:所有权|管理员|群主|负责人|团队|空间)(?:权限|身份)?'
  features:
    - 'ownership transfer'
    - '所有权转[让移]'

questions:
  - id: consent
    topic: {en: Consent of the new owner, zh: 转让是否需要对方确认}
    weight: 7
    settled_by:
      - 'accept\w*|confirm\w*|<at_once>'
      - '接受|确认|同意|<at_once>'
    question: {en: "Must the new owner accept first?", zh: 转让是否需要接收人确认？}
    why:
      en: "Ownership brings bills and duties, and a slip cannot be taken back by the former owner."
      zh: 所有权连带费用和责任，转错了原所有者也收不回来。
    options:
      - text: {en: it takes effect once they accept, zh: 接收人确认后生效}
        recommended: true
        driver:
          weight: 1.5
          text: {en: Pending transfers, zh: 待确认的转让}
      - text: {en: it takes effect at once, zh: 立即生效}
    criterion:
      given: {en: a new owner has been chosen, zh: 已选定接收人}
      when: {en: the transfer is submitted, zh: 提交转让}
      then: {en: "{answer}", zh: "{answer}"}
  - id: former
    topic: {en: Role of the former owner, zh: 原所有者转让后的身份}
    weight: 6
    settled_by:
      - '(?:former|previous|old) owner|becomes? an?|leaves?\b'
      - '原(?:所有者|管理员|群主|负责人)|[降变]为|退出'
    question: {en: "What is the former owner afterwards?", zh: 转让之后，原所有者是什么身份？}
    why:
      en: It decides whether they can still see and change everything.
      zh: 这决定了对方是否还能查看和修改全部内容。
    options:
      - text: {en: they become an ordinary member, zh: 变为普通成员}
        recommended: true
      - text: {en: they become an administrator, zh: 变为普通管理员}
    criterion:
      given: {en: a transfer is complete, zh: 转让已完成}
      when: {en: the former owner signs in, zh: 原所有者登录}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: one_owner
    given: {en: the chosen person is removed or suspended during the transfer, zh: 转让过程中接收人被移除或停用}
    when: {en: the transfer would take effect, zh: 转让即将生效}
    then: {en: "it fails, and the owner is unchanged", zh: 转让失败，所有者不变}

drivers:
  - id: base
    weight: 1.5
    text: {en: Changing the owner safely, zh: 所有者变更}

examples:
  - Owners can transfer ownership of a team.
  - 群主可以转让群主身份
counter_examples:
  - Users can transfer files.
  - 客服可以转交工单
