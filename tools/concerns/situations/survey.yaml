id: survey
name: {en: Survey, zh: 问卷调查}
applies:
  en: People are asked to fill in a questionnaire, poll or satisfaction score.
  zh: 请人填写问卷、参加投票或给出满意度评分。

questions:
  - id: anonymous
    topic: {en: Whether answers are anonymous, zh: 问卷是否匿名}
    weight: 7
    essential: true
    question: {en: "Can staff see who gave an answer?", zh: 工作人员能否看到是谁填的？}
    why:
      en: Following up a bad score needs the name, and a promise of anonymity rules that out.
      zh: 回访差评需要知道是谁，承诺了匿名就做不到。
    answered:
      en: [responses are anonymous, answers are linked to the ticket]
      zh: [问卷匿名填写, 实名投票]
    options:
      - text: {en: "answers are linked to the person, who is told so", zh: 答卷关联到本人，并事先告知}
        recommended: true
        criterion:
          given: &anonymous_given {en: someone has answered, zh: 某人已提交答卷}
          when: &anonymous_when {en: staff open the results, zh: 工作人员查看结果}
          then:
            en: they see who gave each answer, as the form had said they would
            zh: 能看到每份答卷是谁填的，且问卷已事先说明
      - text: {en: answers are anonymous, zh: 匿名填写}
        criterion:
          given: *anonymous_given
          when: *anonymous_when
          then: {en: no page or export shows who gave an answer, zh: 任何页面和导出文件都看不出是谁填的}

  - id: fatigue
    topic: {en: How often one person is surveyed, zh: 同一人的调查频率}
    weight: 5
    essential: false
    question: {en: "How often may the same person be asked?", zh: 同一个人多久最多收到一次？}
    why:
      en: Frequent customers stop answering, and those left are the angry ones.
      zh: 问得太勤，常客就不再填，剩下的多是来投诉的。
    answered:
      en: [no more than once a quarter, after every visit]
      zh: [每人每月最多推送一次, 每次服务后都发送]
    options:
      - text: {en: at most once in 30 days, zh: 30 天内最多一次}
        recommended: true
        criterion:
          given: &fatigue_given {en: someone was asked 10 days ago, zh: 某人 10 天前收到过问卷}
          when: &fatigue_when {en: they qualify to be asked again, zh: 再次满足发送条件}
          then: {en: they are not asked, zh: 不再向其发送}
      - text: {en: they are asked every time, zh: 每次都发}
        criterion:
          given: *fatigue_given
          when: *fatigue_when
          then: {en: they are asked again, zh: 再次向其发送}

drivers:
  - id: base
    weight: 3
    text: {en: "Questions, sending and results", zh: 问卷、发送和结果统计}
