id: auto_creation
name: {en: Automatic follow-up, zh: 自动生成后续事项}
applies:
  en: "An event or condition makes the system create a follow-up by itself: a task, ticket, order, request, bill, entry."
  zh: 某个事件或条件出现时，系统自动生成任务、工单、单据、申请、账单或分录。

questions:
  - id: repeat
    topic: {en: Repeated triggers, zh: 重复触发的处理}
    weight: 7
    essential: false
    group: repeat_trigger
    question:
      en: If the trigger fires again while the earlier one is still open, is a second one created?
      zh: 上一次生成的还没处理完，条件又满足了，要再生成一个吗？
    why:
      en: The condition often stays true until the first one is dealt with, so each check would create another.
      zh: 第一个处理完之前，条件往往一直成立，每检查一次就会多出一个。
    answered:
      en: [unless one is already open, repeats are added to the existing ticket]
      zh: [已有未完成的不再重复生成, 合并到原工单]
    options:
      - text:
          en: no second one is created, and the repeat is noted on the first
          zh: 不再生成，只在原来那条上记下再次触发
        recommended: true
        criterion:
          given: &repeat_given {en: one was created automatically and is still open, zh: 系统已自动生成过一条，且尚未处理完}
          when: &repeat_when {en: the same trigger fires again, zh: 同一条件再次触发}
          then:
            en: no second one is created, and the repeat is noted on the first
            zh: 不再生成，只在原来那条上记下再次触发
      - text: {en: "a second one is created, and linked to the first", zh: 另行生成一条，并与前一条关联}
        criterion:
          given: *repeat_given
          when: *repeat_when
          then: {en: "a second one is created, and linked to the first", zh: 另行生成一条，并与前一条关联}

  - id: review
    topic: {en: Draft or final, zh: 自动生成后是否需确认}
    weight: 7
    essential: true
    question:
      en: Does what the system creates take effect at once, or wait as a draft for someone to confirm?
      zh: 系统生成的内容直接生效，还是先作为草稿等人确认？
    why:
      en: With no check, one wrong input becomes a real commitment; with one, somebody has to work through the drafts.
      zh: 没人把关，一个错误数据就会变成正式单据；要人把关，就得有人每天处理草稿。
    answered:
      en: [created as a draft for the buyer to confirm, it is issued with no manual step]
      zh: [生成草稿，由经办人确认, 无需人工确认，直接下发]
    options:
      - text: {en: it waits as a draft until the person responsible confirms it, zh: 先作为草稿，经负责人确认后生效}
        recommended: true
        criterion:
          given: &review_given {en: the conditions for creating one are met, zh: 生成条件已满足}
          when: &review_when {en: the system creates it, zh: 系统自动生成}
          then: {en: it waits as a draft until the person responsible confirms it, zh: 先作为草稿，经负责人确认后生效}
        driver:
          weight: 1
          text: {en: Drafts awaiting confirmation, zh: 待确认草稿}
      - text: {en: "it takes effect at once, marked as created by the system", zh: 立即生效，并标明由系统生成}
        criterion:
          given: *review_given
          when: *review_when
          then: {en: "it takes effect at once, marked as created by the system", zh: 立即生效，并标明由系统生成}

  - id: source_undone
    topic: {en: When the cause is undone, zh: 源头撤销后的处理}
    weight: 6
    essential: false
    group: knock_on
    question:
      en: What happens to what was created automatically if its cause is later cancelled or corrected?
      zh: 触发它的那件事后来被撤销或更正了，已经生成的怎么办？
    why:
      en: Otherwise people go on to work on, or pay for, something whose reason no longer exists.
      zh: 否则起因已经不存在了，后面的人却还在照着做、照着付。
    answered:
      en: [cancelling the source withdraws it, a reversing entry is posted]
      zh: [源单作废时同步撤回, 自动生成红字冲销]
    options:
      - text:
          en: what was created is withdrawn if untouched, and otherwise flagged to its owner
          zh: 尚未处理的自动撤回，已在处理的提醒负责人
        recommended: true
        criterion:
          given: &source_undone_given {en: something was created automatically, zh: 系统已自动生成了后续事项}
          when: &source_undone_when {en: its cause is cancelled or corrected, zh: 起因被撤销或更正}
          then:
            en: what was created is withdrawn if untouched, and otherwise flagged to its owner
            zh: 尚未处理的自动撤回，已在处理的提醒负责人
        driver:
          weight: 2
          text: {en: Following changes of the source, zh: 跟随源头变化的联动}
      - text: {en: "what was created stays, and its owner is told", zh: 已生成的保持不变，只通知负责人}
        criterion:
          given: *source_undone_given
          when: *source_undone_when
          then: {en: "what was created stays, and its owner is told", zh: 已生成的保持不变，只通知负责人}

drivers:
  - id: base
    weight: 2
    text: {en: "The trigger, and creating the follow-up", zh: 触发条件和自动生成}
