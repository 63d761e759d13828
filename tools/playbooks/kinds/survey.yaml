id: survey
name: {en: Asking for feedback, zh: 满意度调查}
match:
  actions:
    - '(?:send|sent|show|email|trigger)\w* <words>(?:survey|questionnaire)s?<end>'
    - '(?:发送|推送|弹出|发放)<chars>(?:问卷|满意度(?:调查|调研|评价))'
  features:
    - '(?:satisfaction|nps|csat) survey'
    - '满意度(?:调查|调研|问卷)'

questions:
  - id: fatigue
    topic: {en: How often one person is surveyed, zh: 同一人的调查频率}
    weight: 6
    settled_by:
      - '<limit>|<period>|every time|each time|only once'
      - '每次|只发一次|<limit>'
    question: {en: "How often may the same person be asked?", zh: 同一个人多久最多收到一次？}
    why:
      en: "Frequent customers stop answering, and those left are the angry ones."
      zh: 问得太勤，常客就不再填，剩下的多是来投诉的。
    options:
      - text: {en: at most once in 30 days, zh: 30 天内最多一次}
        recommended: true
      - text: {en: they are asked every time, zh: 每次都发}
    criterion:
      given: {en: someone was surveyed yesterday, zh: 某人昨天刚收到过问卷}
      when: {en: another survey falls due, zh: 再次满足发送条件}
      then: {en: "{answer}", zh: "{answer}"}
  - id: anonymous
    topic: {en: Whether answers are anonymous, zh: 问卷是否匿名}
    weight: 6
    settled_by:
      - 'anonym\w+|linked to|by name'
      - '匿名|实名|关联到'
    question: {en: "Can staff see who gave an answer?", zh: 工作人员能否看到是谁填的？}
    why:
      en: "Following up a bad score needs the name, and a promise of anonymity rules that out."
      zh: 回访差评需要知道是谁，承诺了匿名就做不到。
    options:
      - text: {en: "answers are linked to the person, who is told so", zh: 答卷关联到本人，并事先告知}
        recommended: true
      - text: {en: answers are anonymous, zh: 匿名填写}
    criterion:
      given: {en: someone has answered, zh: 有人提交了答卷}
      when: {en: staff open the result, zh: 工作人员查看结果}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: twice
    given: {en: someone has answered, zh: 问卷已经提交}
    when: {en: they open the link again, zh: 再次打开链接}
    then: {en: only one answer of theirs is counted, zh: 只统计一份答卷}

drivers:
  - id: base
    weight: 3
    text: {en: "Questions, sending and results", zh: 问卷、发送和结果统计}

examples:
  - Managers can send a satisfaction survey.
  - 客服可以发送满意度问卷
counter_examples:
  - Users can fill in a survey.
  - 用户可以填写问卷
