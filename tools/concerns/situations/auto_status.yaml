id: auto_status
name: {en: Automatic change after a wait, zh: 超时自动流转}
applies:
  en: The system closes, cancels, releases, escalates, completes or downgrades something by itself after a wait or inactivity.
  zh: 等待一段时间或长期没有动静后，系统自动关闭、取消、释放、升级、完成或降级。

questions:
  - id: activity
    topic: {en: What restarts the clock, zh: 什么算有动静}
    weight: 7
    essential: true
    question: {en: "Which actions count as activity and restart the clock?", zh: 哪些操作算“有动静”，可以重新计时？}
    why:
      en: If any touch counts, a one-word note keeps a case alive for ever; if too little counts, live cases are taken away.
      zh: 碰一下就算，随手写个备注就能无限续命；算得太严，正在推进的事又会被系统收走。
    answered:
      en: [any reply from the customer resets the timer, only a logged call or visit counts]
      zh: [客户回复后重新计时, 只有拜访或通话记录才算跟进]
    options:
      - text:
          en: only a step that moves the case forward restarts the clock, not a view or a note
          zh: 只有实质推进的操作才重新计时，查看和备注不算
        recommended: true
        criterion:
          given: &activity_given {en: two cases are nearly at the end of the wait, zh: 两个事项的等待时间都即将届满}
          when: &activity_when
            en: one gets only an internal note, and the other is moved forward
            zh: 一个只加了内部备注，另一个有了实质推进
          then:
            en: the first is still changed on time, and the second's wait starts again
            zh: 前者到时仍然自动变更，后者重新计时
      - text: {en: any change to the record restarts the clock, zh: 记录有任何改动都重新计时}
        criterion:
          given: *activity_given
          when: *activity_when
          then: {en: the wait starts again for both, zh: 两者都重新计时}
      - text: {en: nothing restarts the clock, zh: 任何操作都不重新计时}
        criterion:
          given: *activity_given
          when: *activity_when
          then: {en: both are still changed on time, zh: 两者到时都仍然自动变更}

  - id: exempt
    topic: {en: Exceptions to the automatic change, zh: 自动处理的例外}
    weight: 7
    essential: false
    question:
      en: Is a case that is on hold or in dispute also changed automatically when the time is up?
      zh: 已挂起或有争议的，到时间也照样自动处理吗？
    why:
      en: A timer cannot tell a forgotten case from one that is waiting for a good reason, unless it is told how.
      zh: 定时任务分不清哪些是被遗忘的、哪些是有理由在等的，除非事先定好规则。
    answered:
      en: [except those on hold, the clock stops while a dispute is open]
      zh: [售后中的除外, 挂起期间暂停计时]
    options:
      - text:
          en: "a case on hold or in dispute is left alone, and its clock resumes afterwards"
          zh: 已挂起或有争议的不作变更，结束后继续计时
        recommended: true
        criterion:
          given: &exempt_given {en: a case is on hold or in dispute, zh: 某个事项已挂起或存在争议}
          when: &exempt_when {en: its waiting time runs out, zh: 等待时间届满}
          then:
            en: "a case on hold or in dispute is left alone, and its clock resumes afterwards"
            zh: 已挂起或有争议的不作变更，结束后继续计时
        driver:
          weight: 1
          text: {en: Pausing the clock, zh: 暂停和恢复计时}
      - text: {en: a case on hold or in dispute is changed like any other, zh: 已挂起或有争议的也照常自动变更}
        criterion:
          given: *exempt_given
          when: *exempt_when
          then: {en: a case on hold or in dispute is changed like any other, zh: 已挂起或有争议的也照常自动变更}

  - id: warning
    topic: {en: Notice of the automatic change, zh: 自动处理前的提醒}
    weight: 5
    essential: false
    group: advance_warning
    question:
      en: Are the people concerned told before the automatic change, or only afterwards?
      zh: 自动处理之前先提醒相关的人，还是事后才通知？
    why:
      en: A warning gives people the chance to act; without one, the change looks like a fault and reaches support.
      zh: 事先提醒，人还有机会补救；不提醒，自动变更看起来就像系统出了错。
    answered:
      en: [a warning is sent 2 days before, the owner is notified once it has closed]
      zh: [提前 3 天提醒负责人, 关闭后通知用户]
    options:
      - text: {en: "the people concerned are warned beforehand, and told again when the change is made", zh: 事先收到提醒，变更后再收到通知}
        recommended: true
        criterion:
          given: &warning_given {en: a case is heading for the automatic change, zh: 某个事项即将被自动处理}
          when: &warning_when {en: nobody acts until the time is up, zh: 直到时间届满都没有人处理}
          then:
            en: the people concerned are warned beforehand, and told again when the change is made
            zh: 相关人员事先收到提醒，变更后再收到通知
      - text: {en: the people concerned are told only once the change is made, zh: 只在变更之后收到通知}
        criterion:
          given: *warning_given
          when: *warning_when
          then: {en: the people concerned are told only once the change is made, zh: 相关人员只在变更之后收到通知}

  - id: reversal
    topic: {en: Undoing the automatic change, zh: 自动处理后的恢复}
    weight: 6
    essential: false
    question:
      en: If someone turns up just after the automatic change, can it be undone?
      zh: 刚被系统自动处理，人就来了，还能恢复吗？
    why:
      en: By then whatever was released may have gone to someone else, so going back is more than resetting a status.
      zh: 那时释放出去的东西可能已经给了别人，恢复不只是把状态改回去。
    answered:
      en: [it can be reopened within 7 days, "once closed, a new request is needed"]
      zh: [7 天内可以重新打开, 取消后不可恢复，需重新提交]
    options:
      - text:
          en: staff can restore it within 7 days, unless someone else has taken it since
          zh: 只要还没被别人占用，工作人员可以在 7 天内恢复
        recommended: true
        criterion:
          given: &reversal_given {en: the automatic change was made an hour ago, zh: 一小时前刚被自动处理}
          when: &reversal_when {en: the person concerned asks to carry on, zh: 当事人要求继续办理}
          then:
            en: staff can restore it within 7 days, unless someone else has taken it since
            zh: 只要还没被别人占用，工作人员可以在 7 天内恢复
        driver:
          weight: 1
          text: {en: Restoring the earlier state, zh: 恢复原状态}
      - text: {en: "it cannot be restored, and the person has to start again", zh: 不能恢复，需要重新发起}
        criterion:
          given: *reversal_given
          when: *reversal_when
          then: {en: "it cannot be restored, and the person has to start again", zh: 不能恢复，需要重新发起}

drivers:
  - id: base
    weight: 2
    text: {en: A timer that changes the status, zh: 定时检查和状态变更}
