id: assignment
name: {en: Assigning work, zh: 任务分配}
applies:
  en: "Work or a case is given to a person, team or vehicle, by hand or by rule: dispatch, routing, round robin, rostering."
  zh: 由人工或规则把工作、事项分给某个人、团队或车辆，如派单、分流、轮流分配、排班。

questions:
  - id: method
    topic: {en: How the assignee is chosen, zh: 分配方式}
    weight: 8
    essential: true
    question: {en: "Does a person choose who gets the work, or a rule?", zh: 由人来指派，还是系统按规则自动分配？}
    why:
      en: Automatic assignment needs rules, availability and a fallback for when nobody fits.
      zh: 自动分配需要规则、人员在岗状态，还要有没人可分时的兜底。
    answered:
      en: [assigned round-robin, the dispatcher picks the technician]
      zh: [按距离自动派单, 由组长手动指派]
    options:
      - text: {en: a person picks the assignee by hand, zh: 由负责人手动指派}
        recommended: true
        criterion:
          given: &method_given {en: a piece of work has no assignee, zh: 有一项工作还没有负责人}
          when: &method_when {en: it is ready to be worked on, zh: 该工作可以开始处理}
          then:
            en: it stays unassigned until someone picks an assignee, who then sees it
            zh: 在有人指派之前保持待分配，指派后对方即可看到
      - text: {en: the system assigns in turn among those available, zh: 系统在在岗人员中轮流分配}
        criterion:
          given: *method_given
          when: *method_when
          then: {en: it goes to the next available person in turn, zh: 按顺序分给下一位在岗人员}
        driver:
          weight: 3
          text: {en: Assignment rules and availability, zh: 分配规则和在岗状态}
      - text: {en: people claim work from a shared queue, zh: 放入公共池，由成员自行认领}
        criterion:
          given: *method_given
          when: *method_when
          then:
            en: it appears in the shared queue, and only the first to claim it gets it
            zh: 出现在公共池中，只有最先认领的人能拿到
        driver:
          weight: 1
          text: {en: Shared queue, zh: 公共任务池}

  - id: nobody
    topic: {en: When nobody is available, zh: 无人可分时的处理}
    weight: 7
    essential: false
    question:
      en: Where does the work go when nobody suitable is available?
      zh: 没有合适的人可分时，这项工作去哪儿？
    why:
      en: At night, on holidays and at the peak there will be nobody, and work with no owner is work that nobody sees.
      zh: 夜间、假期和高峰时总会无人可分，而没有负责人的工作，谁都看不见。
    answered:
      en: [if nobody is free it goes to the supervisor, it waits in the unassigned queue]
      zh: [无人在线时进入待分配池, 没有合适人选的转给主管]
    options:
      - text: {en: "the work waits in an unassigned list, and a supervisor is told", zh: 工作进入待分配列表，并通知主管}
        recommended: true
        criterion:
          given: &nobody_given {en: everyone suitable is away or fully occupied, zh: 合适的人都不在岗或已满负荷}
          when: &nobody_when {en: new work arrives, zh: 来了新的工作}
          then:
            en: the work waits in an unassigned list, and a supervisor is told
            zh: 工作进入待分配列表，并通知主管
      - text: {en: the work is offered to a wider group, zh: 扩大范围，分给其他人员}
        criterion:
          given: *nobody_given
          when: *nobody_when
          then: {en: the work is offered to a wider group, zh: 扩大范围，分给其他人员}
        driver:
          weight: 1
          text: {en: Widening the search, zh: 逐级扩大分配范围}
      - text:
          en: the work goes to whoever has least, even beyond their limit
          zh: 分给手头最少的人，即使已超出其上限
        criterion:
          given: *nobody_given
          when: *nobody_when
          then:
            en: the work goes to whoever has least, even beyond their limit
            zh: 分给手头最少的人，即使已超出其上限

  - id: decline
    topic: {en: Declining an assignment, zh: 能否拒绝或转交}
    weight: 5
    essential: false
    question: {en: "Can the assignee decline the work or pass it on?", zh: 被分配的人能否拒绝或转交？}
    why: {en: Declining adds a state in which nobody is responsible., zh: 允许拒绝，就会出现暂时没人负责的状态。}
    answered:
      en: [the driver can reject the job, agents can reassign to a colleague]
      zh: [师傅可以拒单, 接单后不允许转派]
    options:
      - text: {en: "they can hand it over to a colleague, with a note", zh: 可以转交给同事，并说明原因}
        recommended: true
        criterion:
          given: &decline_given {en: work has been assigned to someone, zh: 工作已分给某人}
          when: &decline_when {en: they cannot do it, zh: 无法处理}
          then: {en: "they can hand it over to a colleague, with a note", zh: 可以转交给同事，并说明原因}
      - text: {en: only the person who assigned it can reassign it, zh: 不能自行处理，只能由分配人改派}
        criterion:
          given: *decline_given
          when: *decline_when
          then: {en: only the person who assigned it can reassign it, zh: 不能自行处理，只能由分配人改派}

  - id: untouched
    topic: {en: Work that is not picked up, zh: 分配后无人处理}
    weight: 6
    essential: false
    group: nobody_acts
    question: {en: "What happens when the assignee does not pick the work up?", zh: 分下去之后，对方一直不接手怎么办？}
    why:
      en: Assigned work looks taken care of, so nobody else touches it while the person it is for goes on waiting.
      zh: 分出去的工作看上去已经有人管，别人不会再碰，而等结果的人只能一直等。
    answered:
      en: [reassigned if not accepted within 5 minutes, untouched leads go back to the pool]
      zh: [10 分钟未接单自动改派, 超时未处理提醒主管]
    options:
      - text: {en: "the assignee is reminded, and their supervisor is told", zh: 提醒本人，并通知其主管}
        recommended: true
        criterion:
          given: &untouched_given {en: work has been assigned to someone, zh: 工作已分给某人}
          when: &untouched_when
            en: they have not picked it up within the time that the team has set
            zh: 超过团队设定的时限仍未接手
          then: {en: "the assignee is reminded, and their supervisor is told", zh: 提醒本人，并通知其主管}
      - text: {en: it is taken back and given to someone else, zh: 收回并改派给其他人}
        criterion:
          given: *untouched_given
          when: *untouched_when
          then: {en: it is taken back and given to someone else, zh: 收回并改派给其他人}
        driver:
          weight: 2
          text: {en: Timed reassignment, zh: 超时自动改派}

drivers:
  - id: base
    weight: 2
    text: {en: "Assignees, their lists and history", zh: 负责人、待办列表和流转记录}
