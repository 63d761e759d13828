id: usability
name: {en: Ease of use, zh: 易用性}
applies: {en: "The product must be easy to use, learn or accessible.", zh: 产品须易用、易学，或满足无障碍要求。}

questions:
  - id: test
    topic: {en: Usability test, zh: 易用性的验收标准}
    weight: 8
    essential: true
    question:
      en: What result in a test with users would show that this is met?
      zh: 用什么样的用户测试结果来判定达标？
    why:
      en: Ease of use is an opinion until there is a task, a group of people and a pass mark.
      zh: 不定下任务、人群和及格线，“好不好用”就只是个人感受。
    answered:
      en: [9 out of 10 new users finish in 2 minutes, no more than three taps]
      zh: [新用户 5 分钟内能独立完成, 操作不超过 3 步]
    options:
      - text: {en: 4 out of 5 new users finish the main task without help, zh: 5 名新用户中至少 4 名能独立完成主要任务}
        recommended: true
        criterion:
          given: &test_given
            en: people from the intended group have not seen the product before
            zh: 目标用户此前没有接触过本产品
          when: &test_when {en: they try the main task in a test, zh: 在测试中尝试主要任务}
          then:
            en: 4 out of 5 new users finish the main task without help
            zh: 5 名新用户中至少 4 名能独立完成主要任务
      - text: {en: the main task takes at most 3 steps, zh: 主要任务不超过 3 步完成}
        criterion:
          given: *test_given
          when: *test_when
          then: {en: the main task takes at most 3 steps, zh: 主要任务不超过 3 步完成}
      - text: {en: the SUS questionnaire scores 70 or more, zh: SUS 可用性量表得分不低于 70}
        criterion:
          given: *test_given
          when: *test_when
          then: {en: the SUS questionnaire scores 70 or more, zh: SUS 可用性量表得分不低于 70}
    if_assumed:
      category: ambiguity
      likelihood: high
      impact: medium
      description:
        en: Without an agreed pass mark, acceptance depends on who tries it.
        zh: 没有约定及格线，验收结果就取决于是谁来试。
      mitigation: {en: Agree on the task and the mark before design starts., zh: 设计开始前先定好测试任务和标准。}

  - id: standard
    topic: {en: Accessibility standard, zh: 无障碍标准}
    weight: 7
    essential: false
    question: {en: "Which accessibility standard and level apply?", zh: 按哪个无障碍标准和级别验收？}
    why:
      en: A named level turns this into a checklist that can be audited.
      zh: 定了标准和级别，才有可以逐项检查的清单。
    answered:
      en: [meets WCAG 2.1 AA, conforms to EN 301 549]
      zh: [符合 WCAG 2.1 AA, 按 GB/T 37668 验收]
    options:
      - text: {en: WCAG 2.2 level AA, zh: WCAG 2.2 AA 级}
        recommended: true
        criterion:
          given: &standard_given {en: the main screens are finished, zh: 主要页面已经完成}
          when: &standard_when
            en: they are checked with tools, a keyboard and a screen reader
            zh: 用检测工具、键盘和读屏软件检查
          then: {en: no criterion of WCAG 2.2 level AA is failed, zh: 没有违反 WCAG 2.2 AA 级的任何一项要求}
      - text: {en: WCAG 2.2 level A, zh: WCAG 2.2 A 级}
        criterion:
          given: *standard_given
          when: *standard_when
          then: {en: no criterion of WCAG 2.2 level A is failed, zh: 没有违反 WCAG 2.2 A 级的任何一项要求}

drivers:
  - id: base
    weight: 2
    text: {en: A round of user testing and fixes, zh: 一轮用户测试和改进}
