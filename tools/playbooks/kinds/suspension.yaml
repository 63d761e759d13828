id: suspension
name: {en: Suspending someone's account, zh: 停用账号}
match:
  actions:
    - '(?:deactivat|suspend|disabl|ban|offboard)\w* (?!my\b|their\b|his\b|her\b)<words>(?:member|user|employee|account|seller|driver)s?<end>'
    - '(?:停用|禁用|封禁|冻结)<chars>(?:[账帐][号户]|用户|成员|员工|商家)'
  unless:
    - 'failed|attempts|输错|失败'

questions:
  - id: work
    topic: {en: What becomes of their work, zh: 停用后名下数据的处理}
    weight: 7
    settled_by:
      - 'reassign\w*|transfer\w*|hand\w* over|\bstays?\b|remain\w*|\bkept\b|hidden'
      - '转交|交接|移交|保留|隐藏'
    question:
      en: "What becomes of the content and open work of a suspended person?"
      zh: 账号停用后，其名下的内容和未完成的事项怎么办？
    why:
      en: Approvals and tasks left with someone who cannot sign in wait for ever.
      zh: 留在停用账号名下的审批和任务会一直卡住。
    options:
      - text:
          en: "content stays, and open work is handed over to someone chosen"
          zh: 内容保留，未完成的事项转交给指定的人
        recommended: true
        driver:
          weight: 2
          text: {en: Handing over open work, zh: 未完成事项的交接}
      - text: {en: their content is hidden until they are restored, zh: 内容隐藏，恢复账号后再显示}
    criterion:
      given: {en: someone has content and open work, zh: 某人名下有内容和未完成的事项}
      when: {en: "the {actor} suspends them", zh: "{actor}停用其账号"}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: sessions
    given: {en: "the person is signed in, and has an API token", zh: 该账号处于登录状态，且持有接口令牌}
    when: {en: they are suspended, zh: 账号被停用}
    then: {en: their next request with either is refused, zh: 之后的请求都被拒绝}
  - id: last_admin
    given: {en: only one administrator is active, zh: 只剩一名可用的管理员}
    when: {en: someone tries to suspend them, zh: 尝试停用该管理员}
    then: {en: it is refused, zh: 操作被拒绝}

drivers:
  - id: base
    weight: 2
    text: {en: "Suspending, restoring and ending sessions", zh: 停用、恢复和强制下线}

examples:
  - Admins can deactivate a member.
  - 管理员可以停用成员账号
counter_examples:
  - Users can disable notifications.
  - 管理员可以停用优惠券
