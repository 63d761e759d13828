id: recurring
name: {en: Repeating arrangement, zh: 周期性安排}
applies:
  en: "A user sets up something that repeats: a standing order, repeating appointment, class series, maintenance plan, routine."
  zh: 用户设定一件反复发生的事，如定期转账、固定预约、系列课程、保养计划、日常例程。

questions:
  - id: odd_dates
    topic: {en: Holidays and missing dates, zh: 节假日和不存在的日期}
    weight: 6
    essential: false
    question:
      en: What happens when a repeat falls on a holiday, or on a date that the month does not have?
      zh: 某一次正好赶上节假日，或者当月没有这一天，怎么办？
    why:
      en: A series set for the 31st meets a shorter month five times a year.
      zh: 定在每月 31 日的安排，一年有五个月碰不到这一天。
    answered:
      en: [moves to the next working day, runs on the last day in shorter months]
      zh: [遇节假日顺延, 当月无该日的按月末最后一天]
    options:
      - text:
          en: a missing date becomes the month's last day, and holidays change nothing
          zh: 当月没有该日期的改到月末，节假日照常进行
        recommended: true
        criterion:
          given: &odd_dates_given
            en: a repeat falls on a holiday, or on a date that the month lacks
            zh: 某一次落在节假日，或当月没有该日期
          when: &odd_dates_when {en: its date is worked out, zh: 计算这一次的日期}
          then:
            en: a missing date becomes the month's last day, and holidays change nothing
            zh: 当月没有该日期的改到月末，节假日照常进行
      - text:
          en: a repeat on a holiday or a missing date moves to the next working day
          zh: 遇节假日或当月没有该日期的，顺延到下一个工作日
        criterion:
          given: *odd_dates_given
          when: *odd_dates_when
          then:
            en: a repeat on a holiday or a missing date moves to the next working day
            zh: 遇节假日或当月没有该日期的，顺延到下一个工作日
        driver:
          weight: 2
          text: {en: A calendar of working days, zh: 工作日历及其维护}
      - text:
          en: a repeat on a holiday or a missing date is skipped, and the person is told
          zh: 遇节假日或当月没有该日期的跳过，并告知本人
        criterion:
          given: *odd_dates_given
          when: *odd_dates_when
          then:
            en: a repeat on a holiday or a missing date is skipped, and the person is told
            zh: 遇节假日或当月没有该日期的跳过，并告知本人

  - id: one_or_all
    topic: {en: Changing one occurrence, zh: 单次调整}
    weight: 7
    essential: true
    question:
      en: Can a single occurrence be changed or skipped without touching the rest of the series?
      zh: 能不能只修改或跳过其中一次，而不影响其余的？
    why:
      en: Exceptions have to be stored apart from the rule, and must survive later changes to the series.
      zh: 单次的例外要和重复规则分开保存，之后整体再改时还不能丢。
    answered:
      en: [edit this one or all future ones, a single delivery can be skipped]
      zh: [可选择仅修改本次或全部, 支持跳过某一期]
    options:
      - text:
          en: one occurrence can be changed or skipped, leaving the others as they are
          zh: 可以单独修改或跳过某一次，其余不受影响
        recommended: true
        criterion:
          given: &one_or_all_given {en: a series has several occurrences to come, zh: 某个周期性安排还有多次未发生}
          when: &one_or_all_when {en: someone wants to change only the next one, zh: 有人只想调整下一次}
          then:
            en: one occurrence can be changed or skipped, leaving the others as they are
            zh: 可以单独修改或跳过某一次，其余不受影响
        driver:
          weight: 3
          text: {en: Exceptions within a series, zh: 系列中的单次例外}
      - text:
          en: only the whole series can be changed, from the next occurrence on
          zh: 只能整体修改，从下一次起生效
        criterion:
          given: *one_or_all_given
          when: *one_or_all_when
          then:
            en: only the whole series can be changed, from the next occurrence on
            zh: 只能整体修改，从下一次起生效

  - id: blocked
    topic: {en: An occurrence that cannot go ahead, zh: 某一次无法进行}
    weight: 7
    essential: false
    question:
      en: If one occurrence cannot go ahead, what happens to it and to the later ones?
      zh: 其中某一次没法进行时，这一次和以后的怎么处理？
    why:
      en: People set it up and stop watching, so a silent miss is found only by its consequences.
      zh: 设好之后就没人再盯着了，悄悄漏掉一次，往往要等出了后果才发现。
    answered:
      en: [if funds are short it is retried the next day, clashing dates are skipped]
      zh: [余额不足时本期跳过并通知, 连续失败 3 次自动终止]
    options:
      - text:
          en: it is skipped, the person is told, and the series continues
          zh: 跳过这一次并通知本人，以后的照常进行
        recommended: true
        criterion:
          given: &blocked_given {en: a series is running, zh: 某个周期性安排正在执行}
          when: &blocked_when {en: one occurrence cannot go ahead, zh: 其中一次无法进行}
          then:
            en: it is skipped, the person is told, and the series continues
            zh: 跳过这一次并通知本人，以后的照常进行
      - text:
          en: it is tried again the next day, and then skipped with a notice
          zh: 次日再试一次，仍不行则跳过并通知本人
        criterion:
          given: *blocked_given
          when: *blocked_when
          then:
            en: it is tried again the next day, and then skipped with a notice
            zh: 次日再试一次，仍不行则跳过并通知本人
      - text: {en: the series is paused until the person resumes it, zh: 整个安排暂停，由本人决定何时恢复}
        criterion:
          given: *blocked_given
          when: *blocked_when
          then: {en: the series is paused until the person resumes it, zh: 整个安排暂停，由本人决定何时恢复}

drivers:
  - id: base
    weight: 3
    text: {en: "Repeat rules, and creating the occurrences", zh: 重复规则和逐次生成}
