id: assessment
name: {en: Test or inspection, zh: 考核与检查}
applies:
  en: Someone takes a test, or carries out an inspection or checklist, with a result.
  zh: 有人参加测验，或执行检查、核对清单，并得出结果。

questions:
  - id: failed
    topic: {en: After a failed result, zh: 不合格之后的处理}
    weight: 8
    essential: true
    question: {en: "What happens after a failed result?", zh: 结果不合格，接下来怎么办？}
    why:
      en: Recording a failure is easy. Stopping what depends on it and following it up is most of the work.
      zh: 记一个“不合格”很容易，拦住后续环节并跟进到底，才是主要的工作量。
    answered:
      en: [a failed item raises a corrective task, they can retake it after 7 days]
      zh: [不合格的自动生成整改单, 未通过可补考一次]
    options:
      - text:
          en: whatever depends on passing is blocked until a repeat is passed
          zh: 以合格为前提的后续环节暂停，直到再次进行并合格
        recommended: true
        criterion:
          given: &failed_given {en: it has been completed, zh: 测验或检查已经完成}
          when: &failed_when {en: the result is a fail, zh: 结果为不合格}
          then:
            en: whatever depends on passing is blocked until a repeat is passed
            zh: 以合格为前提的后续环节暂停，直到再次进行并合格
        driver:
          weight: 2
          text: {en: "Blocking, and arranging the repeat", zh: 后续拦截和再次安排}
      - text:
          en: the person responsible is told and decides what follows, and nothing is blocked
          zh: 通知负责人，由其决定如何处理，不拦截后续环节
        criterion:
          given: *failed_given
          when: *failed_when
          then:
            en: the person responsible is told and decides what follows, and nothing is blocked
            zh: 通知负责人，由其决定如何处理，不拦截后续环节

  - id: repeat
    topic: {en: Which result counts, zh: 多次结果以哪次为准}
    weight: 6
    essential: false
    question: {en: "When it is done more than once, which result counts?", zh: 做了不止一次时，以哪一次的结果为准？}
    why:
      en: If the best one counts and attempts are free, anything passes in the end.
      zh: 如果取最好的一次，又不限次数，那迟早都能通过。
    answered:
      en: [the highest score counts, only one attempt is allowed]
      zh: [取最高分, 以最后一次复检结果为准]
    options:
      - text: {en: "the latest result counts, and earlier ones stay on record", zh: 以最后一次为准，之前的结果留存备查}
        recommended: true
        criterion:
          given: &repeat_given
            en: it was done three times, and the second result was the best
            zh: 共做了三次，第二次结果最好
          when: &repeat_when {en: the standing result is looked up, zh: 查看有效结果}
          then: {en: "it is the third, and all three can be seen", zh: 有效结果为第三次，三次均可查看}
      - text: {en: "the best result counts, within a set number of attempts", zh: 在限定次数内取最好的一次}
        criterion:
          given: *repeat_given
          when: *repeat_when
          then:
            en: it is the second, provided that it was within the allowed attempts
            zh: 只要未超出限定次数，有效结果即为第二次
      - text: {en: the first result counts, zh: 以第一次为准}
        criterion:
          given: *repeat_given
          when: *repeat_when
          then: {en: it is the first, zh: 有效结果为第一次}

  - id: interrupted
    formerly: [autosave.loss]
    topic: {en: Interruptions, zh: 中途中断的处理}
    weight: 6
    essential: false
    question:
      en: What happens to the answers so far if it is interrupted halfway?
      zh: 做到一半被打断了，已经填的内容怎么办？
    why:
      en: Connections drop and batteries die. Starting again loses work, while a stopped clock can be abused.
      zh: 断网、没电都很常见。从头再来会白做，中断时停表又可能被钻空子。
    answered:
      en: [answers are saved as they go, the timer keeps running]
      zh: [答案实时保存，可继续作答, 中途退出视为放弃]
    options:
      - text:
          en: the answers are kept and the person carries on, while any time limit keeps running
          zh: 已填内容保留，可以继续，如有计时则不暂停
        recommended: true
        criterion:
          given: &interrupted_given {en: half of the answers have been entered, zh: 已经填了一半}
          when: &interrupted_when {en: the connection is lost and the person comes back, zh: 连接中断后重新进入}
          then:
            en: the answers are kept and the person carries on, while any time limit keeps running
            zh: 已填内容保留，可以继续，如有计时则不暂停
        driver:
          weight: 2
          text: {en: Saving each answer as it is given, zh: 逐项自动保存}
      - text: {en: "the attempt is void, and staff can allow a new one", zh: 本次作废，可由工作人员允许重新开始}
        criterion:
          given: *interrupted_given
          when: *interrupted_when
          then: {en: "the attempt is void, and staff can allow a new one", zh: 本次作废，可由工作人员允许重新开始}

drivers:
  - id: base
    weight: 3
    text: {en: "Taking it, and recording the result", zh: 作答或检查过程及结果记录}
