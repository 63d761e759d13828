id: assignment
name: {en: Assigning work, zh: 任务分配}
match:
  actions:
    - '(?:re-?)?(?:assign|allocat|dispatch|delegat|rout)\w* <words>(?:task|ticket|case|issue|job|lead|work|request|bug|shift|inspection|review|reviewer|deliver(?:y|ie))s?'
    - '(?:分配|指派|分派|转派|转交|派发)<chars>(?:任务|工单|线索|订单|客户|负责人)|派单|指派|改派'
    - '(?:任务|工单|线索)(?:自动)?(?:分配|分派)'
  features:
    - '(?:task|ticket|case) (?:assignment|routing)'
    - '任务分配|派单'
object: {en: task, zh: 任务}

questions:
  - id: method
    topic: {en: How the assignee is chosen, zh: 分配方式}
    weight: 7
    settled_by:
      - 'manual|by hand|round[ -]robin|in turn|workload|skill|based on|according to|claim|pick|choos|select'
      - '\bdrag|automatic|random|\bcan re-?assign|可以[^,。]{0,16}(?:改派|转派)'
      - '手动|手工|人工|轮[询流]|负载|[按根][^,。]{1,10}(?:分|派)|认领|抢单|选择|指定|自动|随机'
    question: {en: "Does a person choose the assignee, or a rule?", zh: 由人来指派，还是系统按规则自动分配？}
    why:
      en: Automatic assignment needs rules, availability and a fallback for when nobody fits.
      zh: 自动分配需要规则、人员在岗状态，还要有没人可分时的兜底。
    options:
      - text: {en: a person picks the assignee by hand, zh: 由负责人手动指派}
        recommended: true
      - text: {en: the system assigns in turn among those available, zh: 系统在在岗人员中轮流分配}
        driver:
          weight: 3
          text: {en: Assignment rules and availability, zh: 分配规则和在岗状态}
      - text: {en: people claim work from a shared queue, zh: 放入公共池，由成员自行认领}
        driver:
          weight: 1
          text: {en: Shared queue, zh: 公共任务池}
    criterion:
      given: {en: work has no assignee, zh: 有一项工作还没有负责人}
      when: {en: it is to be assigned, zh: 进行分配}
      then: {en: "{answer}", zh: "{answer}"}
  - id: decline
    topic: {en: Declining an assignment, zh: 能否拒绝或转交}
    weight: 5
    settled_by:
      - 'declin|reject|accept|hand\w* (?:it )?(?:back|over)|reassign'
      - '拒[绝单]|接[受单]|退回|转[交派]|改派'
    question: {en: "Can the assignee decline or pass it on?", zh: 被分配的人能否拒绝或转交？}
    why: {en: Declining adds a state in which nobody is responsible., zh: 允许拒绝，就会出现暂时没人负责的状态。}
    options:
      - text: {en: "they can hand it over to a colleague, with a note", zh: 可以转交给同事，并说明原因}
        recommended: true
      - text: {en: only the person who assigned it can reassign it, zh: 不能自行处理，只能由分配人改派}
    criterion:
      given: {en: work was assigned to someone, zh: 工作已分配给某人}
      when: {en: they cannot take it, zh: 此人无法承接}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: leaver
    given: {en: someone has unfinished work assigned, zh: 某人名下还有未完成的工作}
    when: {en: their account is disabled, zh: 其账号被停用}
    then:
      en: that work is flagged for reassignment, and they can no longer be chosen
      zh: 这些工作被标记为待改派，此人也不能再被选中
  - id: race
    given: {en: several people are assigning the same item, zh: 多人同时分配同一项工作}
    when: {en: they save at the same moment, zh: 同时提交}
    then: {en: "one assignment stands, and the others are told", zh: 只有一次分配生效，其他人得到提示}

risks:
  - id: unseen
    settled_by: 'notif|通知|提醒'
    category: business
    likelihood: medium
    impact: medium
    description:
      en: Assigned work sits untouched if the assignee does not notice it.
      zh: 被分配的人没注意到，工作就会一直搁着。
    mitigation:
      en: Tell the assignee, and show overdue items to whoever assigned them.
      zh: 分配时通知本人，并向分配人展示逾期项。

drivers:
  - id: base
    weight: 2
    text: {en: "Assignees, their lists and history", zh: 负责人、待办列表和流转记录}

examples:
  - As a team lead, I want to assign tickets to agents.
  - 主管可以把工单分配给客服
  - New tickets shall be assigned to an agent.
counter_examples:
  - As an archivist, I want to assign identifiers to boxes.
  - 员工可以查看已分配的任务
