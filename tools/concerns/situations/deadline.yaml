id: deadline
name: {en: Time limit, zh: 办理时限}
applies:
  en: "A person or organisation must or may do something by a date or within a time: a submission date, a cut-off, a response target, a window for claims."
  zh: 个人或单位必须或只能在某个日期之前、某段时间之内完成一件事，如提交期限、截单时间、响应时限、申请窗口。

questions:
  - id: missed
    topic: {en: When the time limit is missed, zh: 逾期的处理}
    weight: 8
    essential: true
    question: {en: "What happens when the time limit passes and it has not been done?", zh: 到了时限还没办，会怎么样？}
    why:
      en: Closing the door, marking it late and escalating are three different things to build, and someone will be a minute late on the first day.
      zh: 直接关闭、标记逾期、向上升级，是三种不同的功能，而上线第一天就会有人晚一分钟。
    answered:
      en: [late submissions are refused, overdue cases escalate to the team lead]
      zh: [逾期不再受理, 超时自动升级给主管]
    options:
      - text:
          en: it can still be done, but is marked as late and the person responsible is told
          zh: 仍可办理，但标记为逾期并通知负责人
        recommended: true
        criterion:
          given: &missed_given {en: it has not been done, zh: 事情还没有办}
          when: &missed_when {en: the time limit passes, zh: 时限已到}
          then:
            en: it can still be done, but is marked as late and the person responsible is told
            zh: 仍可办理，但标记为逾期并通知负责人
      - text:
          en: it can no longer be done, and the message says when the limit passed
          zh: 不能再办理，并提示截止时间
        criterion:
          given: *missed_given
          when: *missed_when
          then:
            en: it can no longer be done, and the message says when the limit passed
            zh: 不能再办理，并提示截止时间
      - text: {en: it is escalated to a supervisor, zh: 升级给上级处理}
        criterion:
          given: *missed_given
          when: *missed_when
          then: {en: it is escalated to a supervisor, zh: 升级给上级处理}
        driver:
          weight: 2
          text: {en: Watching for overdue cases and escalating them, zh: 逾期监控和升级}

  - id: start
    topic: {en: Start of the time limit, zh: 时限的起算点}
    weight: 6
    essential: false
    question: {en: "From exactly which moment is the time limit counted?", zh: 时限具体从哪一刻开始算？}
    why:
      en: When something happened and when it was entered can be days apart, and each side will count from the one that suits it.
      zh: 事情发生和录入系统可能相隔好几天，双方都会挑对自己有利的那个来算。
    answered:
      en: [within 7 days of signing for it, counted from when the ticket is opened]
      zh: [自签收之日起 7 天内, 从受理次日起算]
    options:
      - text: {en: the moment the event is recorded in the system, zh: 系统记录该事件的时刻}
        recommended: true
        criterion:
          given: &start_given
            en: the event happened on Monday and was entered on Wednesday
            zh: 事情发生在周一，周三才录入系统
          when: &start_when {en: the due time is worked out, zh: 计算截止时间}
          then: {en: it is counted from the time of entry on Wednesday, zh: 从周三录入的时刻起算}
      - text: {en: the moment the event really happened, zh: 事情实际发生的时刻}
        criterion:
          given: *start_given
          when: *start_when
          then: {en: it is counted from the time of the event on Monday, zh: 从周一发生的时刻起算}
      - text: {en: the start of the day after the event, zh: 事情发生的次日零点}
        criterion:
          given: *start_given
          when: *start_when
          then: {en: "it is counted from 00:00 on Tuesday", zh: 从周二零点起算}

  - id: calendar
    topic: {en: Working or calendar time, zh: 按工作日还是自然日}
    weight: 6
    essential: false
    question:
      en: Do weekends and public holidays count towards the time limit?
      zh: 周末和法定节假日算不算在时限里？
    why:
      en: Working time needs a holiday calendar that someone keeps; without one, limits run out while the office is shut.
      zh: 按工作日算，就要有人维护节假日和调休日历；按自然日算，时限可能在放假期间就过了。
    answered:
      en: [within 3 working days, 14 calendar days, around the clock]
      zh: [3 个工作日内, 15 个自然日, 节假日顺延]
    options:
      - text: {en: only working days count towards the time limit, zh: 时限只按工作日计算}
        recommended: true
        criterion:
          given: &calendar_given {en: a weekend falls within the time limit, zh: 时限内包含一个周末}
          when: &calendar_when {en: the due time is worked out, zh: 计算截止时间}
          then: {en: the weekend and any public holidays are left out, zh: 周末和法定节假日不计入}
        driver:
          weight: 2
          text: {en: A calendar of working days, zh: 工作日历及其维护}
      - text: {en: every day counts towards the time limit, zh: 时限按自然日计算}
        criterion:
          given: *calendar_given
          when: *calendar_when
          then: {en: the weekend counts like any other days, zh: 周末照常计入}

  - id: extension
    topic: {en: Extensions, zh: 个案延期}
    weight: 5
    essential: false
    question:
      en: Can the time limit be extended for a single case, and by whom?
      zh: 遇到特殊情况，能不能单独延期？由谁批准？
    why:
      en: Illness and outages will bring requests for more time. With no way to grant it, staff falsify dates.
      zh: 总会有人因为生病或系统故障要求宽限。没有正规的延期途径，工作人员就只能去改日期。
    answered:
      en: [a teacher can grant an extension, no exceptions are made]
      zh: [经主管批准可延期一次, 一律不得延期]
    options:
      - text:
          en: a supervisor can extend the time limit for one case, giving a reason
          zh: 主管可以为个案延期，须填写理由
        recommended: true
        criterion:
          given: &extension_given {en: someone has a good reason to need more time, zh: 某人确有理由需要宽限}
          when: &extension_when {en: a supervisor tries to extend the limit for that case, zh: 主管尝试为其单独延期}
          then:
            en: that case gets the new due time, with the reason recorded, and others keep theirs
            zh: 该个案改用新的截止时间并记下理由，其他不受影响
        driver:
          weight: 1
          text: {en: A due time for each case, zh: 个案单独的截止时间}
      - text: {en: the time limit cannot be extended, zh: 时限不能延长}
        criterion:
          given: *extension_given
          when: *extension_when
          then: {en: "no extension is offered, and the due time stands", zh: 没有延期入口，截止时间不变}

drivers:
  - id: base
    weight: 1
    text: {en: Working out and checking the due time, zh: 截止时间的计算和校验}
