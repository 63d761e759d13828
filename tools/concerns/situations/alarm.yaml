id: alarm
name: {en: Alert on an abnormal condition, zh: 异常告警}
applies:
  en: Someone is alerted because a reading, figure or event is abnormal or dangerous and needs action.
  zh: 某个读数、指标或事件异常或有危险，需要提醒人来处理。

questions:
  - id: trigger
    topic: {en: What raises the alert, zh: 告警的触发条件}
    weight: 7
    essential: false
    question:
      en: Does one brief abnormal value raise the alert, or must the condition last?
      zh: 瞬间出现一次异常就告警，还是要持续一段时间才算？
    why:
      en: Alerting on every blip teaches people to ignore alerts; waiting delays the real ones.
      zh: 一有波动就告警，大家很快就不当回事了；等一等再报，真出事时又会晚。
    answered:
      en: [above the limit for 5 minutes, on three readings in a row]
      zh: [持续 10 分钟超限才告警, 连续 3 次异常触发]
    options:
      - text: {en: once the condition has lasted for a time set for that alert, zh: 异常持续达到设定时长后}
        recommended: true
        criterion:
          given: &trigger_given {en: everything is normal, zh: 一切正常}
          when: &trigger_when {en: one abnormal value is followed by normal ones, zh: 出现一次异常值后随即恢复}
          then: {en: "no alert is raised, and the value is kept in the history", zh: 不告警，该数值保留在历史记录中}
      - text: {en: on the first abnormal value, zh: 第一次出现异常时}
        criterion:
          given: *trigger_given
          when: *trigger_when
          then: {en: the alert is raised at once, zh: 立即告警}

  - id: unanswered
    topic: {en: Unanswered alerts, zh: 告警无人响应的处理}
    weight: 8
    essential: true
    group: nobody_acts
    question:
      en: Who is alerted next if the first person does not respond?
      zh: 第一个收到告警的人没有响应，接下来通知谁？
    why:
      en: An alert sent to someone who is asleep or off duty is the same as no alert.
      zh: 告警发给了正在睡觉或已经下班的人，就等于没发。
    answered:
      en: [escalates to the duty manager after 10 minutes, the next contact is called]
      zh: [5 分钟未确认则电话通知主管, 逐级上报]
    options:
      - text:
          en: it goes to the next person on an escalation list, until someone acknowledges it
          zh: 按升级名单通知下一位，直到有人确认
        recommended: true
        criterion:
          given: &unanswered_given {en: an alert has been sent, zh: 告警已经发出}
          when: &unanswered_when {en: nobody acknowledges it in the time set, zh: 在设定时间内无人确认}
          then:
            en: it goes to the next person on an escalation list, until someone acknowledges it
            zh: 按升级名单通知下一位，直到有人确认
        driver:
          weight: 3
          text: {en: Acknowledgement and escalation, zh: 告警确认和逐级升级}
      - text: {en: it is sent again to the same people, zh: 再次通知原接收人}
        criterion:
          given: *unanswered_given
          when: *unanswered_when
          then: {en: it is sent again to the same people, zh: 再次通知原接收人}
      - text:
          en: it stays in the list of open alerts, and nobody else is told
          zh: 保留在未处理告警列表中，不再通知其他人
        criterion:
          given: *unanswered_given
          when: *unanswered_when
          then:
            en: it stays in the list of open alerts, and nobody else is told
            zh: 保留在未处理告警列表中，不再通知其他人

  - id: repeats
    topic: {en: Repeated alerts, zh: 重复告警}
    weight: 5
    essential: false
    group: repeat_trigger
    question:
      en: While the condition lasts, is the alert sent once or again and again?
      zh: 异常一直没恢复，是只报一次，还是反复报？
    why:
      en: One lasting cause can send hundreds of messages, which bury the next real one.
      zh: 同一个原因就可能发出上百条消息，把下一个真正的告警淹没。
    answered:
      en: [at most one alert an hour per device, sent once until it clears]
      zh: [同一告警 30 分钟内不重复发送, 恢复前只通知一次]
    options:
      - text:
          en: there is one open alert, with a reminder each hour until it is acknowledged
          zh: 只保留一条告警，确认之前每小时提醒一次
        recommended: true
        criterion:
          given: &repeats_given {en: an alert has been raised, zh: 告警已经触发}
          when: &repeats_when {en: the condition lasts for another three hours, zh: 异常又持续了三个小时}
          then:
            en: there is one open alert, with a reminder each hour until it is acknowledged
            zh: 只保留一条告警，确认之前每小时提醒一次
      - text:
          en: the alert is sent once, and not again until things have returned to normal
          zh: 只通知一次，恢复正常之前不再发送
        criterion:
          given: *repeats_given
          when: *repeats_when
          then:
            en: the alert is sent once, and not again until things have returned to normal
            zh: 只通知一次，恢复正常之前不再发送

drivers:
  - id: base
    weight: 2
    text: {en: Checking the condition and raising the alert, zh: 告警判断和发送}
