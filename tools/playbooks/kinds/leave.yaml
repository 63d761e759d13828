id: leave
name: {en: Requesting leave, zh: 请假}
match:
  actions:
    - '(?:request|book|apply for|take|submit)\w* <words>(?:leave|time off|vacation|pto|days? off|holiday)s?(?: requests?)?'
    - '请假|(?:提交|发起|申请)<chars>(?:[请休年病事]假|调休)'
  features:
    - '(?:leave|time-off|vacation) request'
    - '请假(?:申请)?'
actor: {en: employee, zh: 员工}

questions:
  - id: balance
    topic: {en: Leave beyond the balance, zh: 假期余额不足时的处理}
    weight: 8
    settled_by:
      - 'not enough|insufficient|negative|unpaid|exceed\w* <words>balance|days left|more (?:days )?than'
      - '余额不足|透支|预支|转为?事假|剩余天数|超[出过]额度'
    question: {en: "What if the {actor} asks for more days than they have left?", zh: 申请天数超过剩余额度怎么办？}
    why: {en: Borrowing days has to be settled in pay when someone leaves., zh: 允许预支，离职时就要在工资里结算。}
    options:
      - text: {en: "the request is refused, and shows the days left", zh: 不允许提交，并提示剩余天数}
        recommended: true
      - text: {en: the extra days become unpaid leave, zh: 超出部分转为事假}
        driver:
          weight: 2
          text: {en: Unpaid days, zh: 超额天数转事假}
    criterion:
      given: {en: the balance is smaller than the request, zh: 剩余额度少于申请天数}
      when: {en: "the {actor} submits it", zh: "{actor}提交申请"}
      then: {en: "{answer}", zh: "{answer}"}
  - id: unit
    topic: {en: Smallest unit of leave, zh: 请假的最小单位}
    weight: 6
    settled_by:
      - 'half[ -]days?|whole days?|full days?|by the hour|hourly|in hours'
      - '半天|整天|按天|按小时'
    question: {en: "Can leave be taken in half days or hours?", zh: 请假的最小单位是什么？}
    why:
      en: Hours need each person's working pattern; days need only a calendar.
      zh: 按小时请假要结合每个人的班次，按天只需要日历。
    options:
      - text: {en: leave is counted in half days, zh: 按半天计算}
        recommended: true
      - text: {en: leave is counted in whole days, zh: 按整天计算}
      - text: {en: leave is counted by the hour, zh: 按小时计算}
        driver:
          weight: 2
          text: {en: Working patterns, zh: 按班次折算时长}
    criterion:
      given: {en: "the {actor} needs a morning off", zh: "{actor}只需请一个上午"}
      when: {en: they request it, zh: 提交申请}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: holidays
    given: {en: a request spans a weekend and a public holiday, zh: 请假区间包含周末和法定节假日}
    when: {en: its days are counted, zh: 计算天数}
    then: {en: only working days are deducted, zh: 只扣除工作日}
  - id: overlap
    given: {en: a request is pending or approved, zh: 已有审批中或已通过的申请}
    when: {en: another covers some of the same days, zh: 再次申请的日期与之重叠}
    then: {en: the second is refused, zh: 后一次申请被拒绝}
  - id: cancelled
    given: {en: approved leave has not begun, zh: 已通过的假期尚未开始}
    when: {en: it is cancelled, zh: 撤销该申请}
    then: {en: its days return to the balance, zh: 天数退回余额}

drivers:
  - id: base
    weight: 4
    text: {en: "Requests, balances and the working calendar", zh: 请假单、假期余额和工作日历}

examples:
  - Employees can request annual leave.
  - 员工可以提交年假申请
counter_examples:
  - Members can leave a group.
  - 主管可以查看请假记录
