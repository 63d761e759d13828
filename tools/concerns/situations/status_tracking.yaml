id: status_tracking
name: {en: Following progress, zh: 进度查询}
applies:
  en: Someone follows the progress of their request, case or shipment through stages.
  zh: 有人查看自己的申请、事项或货件进行到了哪个阶段。

questions:
  - id: stages
    topic: {en: Stages shown, zh: 对外展示的状态}
    weight: 6
    essential: false
    question: {en: "Which stages does the person following it see?", zh: 查看进度的人能看到哪些阶段？}
    why:
      en: Internal steps and names are seldom fit to show, so they have to be mapped to stages.
      zh: 内部环节和处理人往往不宜直接展示，需要映射成对外的状态。
    answered:
      en: ["shows submitted, under review and decided", each step with its time]
      zh: [显示已受理、审核中、已办结, 展示每个节点的时间]
    options:
      - text: {en: "received, in progress, done or declined", zh: 已受理、处理中、已完成、已驳回}
        recommended: true
        criterion:
          given: &stages_given {en: a case has passed through several internal steps, zh: 某个事项已经过多个内部环节}
          when: &stages_when {en: the person following it looks at its progress, zh: 关注它的人查看进度}
          then:
            en: they see one of the four stages, and no internal steps or names
            zh: 只看到四种状态之一，看不到内部环节和处理人
      - text: {en: "every internal step, with its time and owner", zh: 每个内部环节，含时间和处理人}
        criterion:
          given: *stages_given
          when: *stages_when
          then: {en: "they see each step so far, with its time and owner", zh: 看到已经过的每个环节，以及时间和处理人}
        driver:
          weight: 1.5
          text: {en: A timeline of every step, zh: 各环节的时间线}

drivers:
  - id: base
    weight: 1
    text: {en: Recording and showing each change of status, zh: 状态变更的记录和展示}
