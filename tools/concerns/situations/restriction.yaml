id: restriction
name: {en: Blocking rule, zh: 业务拦截}
applies:
  en: "A business rule stops an action until a condition is met: unpaid debt, missing training, a prerequisite, a clash, a locked period."
  zh: 条件不满足时，业务规则不允许继续操作，如有欠费、缺培训、未满足前置条件、时间冲突、期间已锁定。

questions:
  - id: override
    formerly: [validation.failure]
    topic: {en: Overriding the block, zh: 能否例外放行}
    weight: 7
    essential: true
    question:
      en: Can anyone override the block in an urgent or exceptional case?
      zh: 遇到紧急或特殊情况，有没有人可以破例放行？
    why:
      en: Sooner or later the data is wrong or the case is urgent. With no way through, people work outside the system.
      zh: 迟早会碰上数据有误或情况紧急。系统里走不通，大家就会绕到系统外去办。
    answered:
      en: [a supervisor can override with a reason, it only warns, no exceptions]
      zh: [主管授权后可强制通过, 仅提示，不拦截, 任何人不得例外]
    options:
      - text: {en: "a supervisor can override the block, and the reason is recorded", zh: 主管可以破例放行，并记录理由}
        recommended: true
        criterion:
          given: &override_given {en: the rule blocks an action, zh: 某个操作被规则拦截}
          when: &override_when {en: a supervisor tries to let it through, zh: 主管尝试放行}
          then:
            en: it goes through once they give a reason, which is recorded with their name
            zh: 填写理由后放行，并记录理由和放行人
        driver:
          weight: 1
          text: {en: Overrides and their record, zh: 例外放行及留痕}
      - text: {en: nobody can override the block, zh: 任何人都不能破例放行}
        criterion:
          given: *override_given
          when: *override_when
          then:
            en: it stays blocked, and the message says what must be put right
            zh: 仍被拦截，并提示需要先解决什么

  - id: existing
    topic: {en: What was arranged before the block, zh: 拦截前已有的安排}
    weight: 6
    essential: false
    group: already_arranged
    question:
      en: What happens to things that were already arranged before the block began to apply?
      zh: 开始受限之前就已经安排好的事，怎么处理？
    why:
      en: A check at the moment of asking misses everything that was arranged earlier and has yet to happen.
      zh: 只在提交时校验，就管不到那些早已安排、还没发生的事。
    answered:
      en: [existing bookings are not affected, future shifts are unassigned]
      zh: [已有的预约不受影响, 已排的班次自动取消]
    options:
      - text:
          en: what was already arranged stands, and is flagged to the person responsible
          zh: 已有的安排保留，并提醒负责人
        recommended: true
        criterion:
          given: &existing_given {en: something was arranged and has not yet happened, zh: 某件事已经安排，尚未发生}
          when: &existing_when {en: the block begins to apply, zh: 限制开始生效}
          then:
            en: what was already arranged stands, and is flagged to the person responsible
            zh: 已有的安排保留，并提醒负责人
      - text:
          en: what was already arranged is cancelled, and the people affected are told
          zh: 已有的安排取消，并通知受影响的人
        criterion:
          given: *existing_given
          when: *existing_when
          then:
            en: what was already arranged is cancelled, and the people affected are told
            zh: 已有的安排取消，并通知受影响的人
        driver:
          weight: 2
          text: {en: Finding and cancelling earlier arrangements, zh: 查找并取消已有安排}

  - id: release
    topic: {en: Lifting the block, zh: 限制的解除}
    weight: 5
    essential: false
    question: {en: "Once the cause is put right, does the block lift by itself?", zh: 问题解决之后，限制会自动解除吗？}
    why:
      en: Someone who has just put things right expects to carry on at once, not after a nightly run or a phone call.
      zh: 刚补齐条件的人希望马上就能继续，而不是等到第二天，或者再打电话找人。
    answered:
      en: [lifted as soon as the balance is paid, staff remove the hold]
      zh: [缴清后自动恢复, 须管理员手动解除]
    options:
      - text: {en: "the block lifts at once, with no help from staff", zh: 限制立即自动解除}
        recommended: true
        criterion:
          given: &release_given {en: someone was blocked by the rule, zh: 某人被这条规则拦截}
          when: &release_when {en: the cause is put right, zh: 相应的问题已解决}
          then: {en: "the block lifts at once, with no help from staff", zh: 限制立即自动解除}
      - text: {en: the block stays until a member of staff has checked and lifted it, zh: 经工作人员核实后才解除限制}
        criterion:
          given: *release_given
          when: *release_when
          then: {en: the block stays until a member of staff has checked and lifted it, zh: 经工作人员核实后才解除限制}

drivers:
  - id: base
    weight: 1
    text: {en: The check and its message, zh: 拦截校验和提示}
