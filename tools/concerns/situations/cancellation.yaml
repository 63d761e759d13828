id: cancellation
formerly: [order_cancellation]
name: {en: Cancelling, zh: 取消与撤回}
applies:
  en: Something already agreed, ordered, booked or submitted is cancelled, withdrawn or voided.
  zh: 已经约定、下单、预订或提交的事被取消、撤回或作废。

questions:
  - id: stage
    formerly: [order_cancellation.stage, ordering.cancel]
    topic: {en: Last point for cancelling, zh: 可取消的阶段}
    weight: 8
    essential: true
    group: change_cutoff
    question: {en: "Up to which point can it still be cancelled?", zh: 进行到哪一步之后，就不能再取消了？}
    why:
      en: "Each later stage adds something to undo: first a record, then money, then work that has already been done."
      zh: 每晚一个阶段，要撤销的东西就多一样：先是一条记录，再是款项，然后是已经干了的活。
    answered:
      en: [until it has been dispatched, only while it is still pending]
      zh: [发货前可以取消, 仅待审批状态可撤回]
    options:
      - text: {en: until the other side begins to act on it, zh: 对方开始处理之前可以取消}
        recommended: true
        criterion:
          given: &stage_given
            en: the other side has begun to act on it, but has not finished
            zh: 对方已开始处理，但尚未完成
          when: &stage_when {en: someone asks to cancel, zh: 有人要求取消}
          then:
            en: it is refused, and the message says why and whom to contact
            zh: 不允许取消，并提示原因和联系渠道
      - text:
          en: until it is complete, with the other side's agreement once they have begun
          zh: 完成之前都可以取消，对方已开始处理的须经其同意
        criterion:
          given: *stage_given
          when: *stage_when
          then: {en: it is cancelled only if the other side agrees, zh: 对方同意后才取消}
        driver:
          weight: 2
          text: {en: "Requests to cancel, and their answer", zh: 取消申请及确认流程}
      - text: {en: at any time until it is complete, zh: 完成之前随时可以取消}
        criterion:
          given: *stage_given
          when: *stage_when
          then: {en: "it is cancelled, and the other side is told to stop", zh: 取消成功，并通知对方停止处理}

  - id: cost
    topic: {en: Cost of cancelling, zh: 取消的费用}
    weight: 7
    essential: false
    question:
      en: Does a late cancellation cost anything, and what becomes of money already paid?
      zh: 临时取消要不要收费？已经付的钱怎么退？
    why:
      en: Free cancellation leaves the other side with the loss; a fee needs a scale, a way to collect it and a way to dispute it.
      zh: 免费取消，损失由另一方承担；要收费，就得定标准、能扣款，还要处理异议。
    answered:
      en: ["free until 24 hours before, then 50%", cancelled with a full refund]
      zh: [开始前 24 小时内取消扣 30%, 取消后全额退款]
    options:
      - text: {en: "everything paid is returned, with no fee", zh: 已付款项全额退回，不收费用}
        recommended: true
        criterion:
          given: &cost_given {en: it has been paid for, zh: 款项已经支付}
          when: &cost_when {en: it is cancelled at the last permitted moment, zh: 在允许的最后时刻取消}
          then: {en: "everything paid is returned, with no fee", zh: 已付款项全额退回，不收费用}
      - text:
          en: a fee that was shown beforehand is kept, and the rest is returned
          zh: 扣除事先告知的费用，其余退回
        criterion:
          given: *cost_given
          when: *cost_when
          then:
            en: a fee that was shown beforehand is kept, and the rest is returned
            zh: 扣除事先告知的费用，其余退回
        driver:
          weight: 2
          text: {en: A scale of cancellation fees, zh: 取消费用的规则和计算}
      - text:
          en: nothing is returned, and the person is warned of that before confirming
          zh: 已付款项不退，并在确认前明确提示
        criterion:
          given: *cost_given
          when: *cost_when
          then:
            en: nothing is returned, and the person is warned of that before confirming
            zh: 已付款项不退，并在确认前明确提示

  - id: part
    formerly: [order_cancellation.part]
    topic: {en: Cancelling a part, zh: 能否部分取消}
    weight: 5
    essential: false
    question: {en: "Can part of it be cancelled, or only the whole?", zh: 只能整个取消，还是可以只取消其中一部分？}
    why:
      en: What remains may no longer qualify for the price or terms that the whole was given.
      zh: 取消一部分之后，剩下的可能不再满足原先的价格或条件。
    answered:
      en: [individual items can be cancelled, only the whole booking can be cancelled]
      zh: [可以只取消其中一项, 只支持整单取消]
    options:
      - text: {en: only the whole can be cancelled, zh: 只能整体取消}
        recommended: true
        criterion:
          given: &part_given {en: it consists of several parts, zh: 其中包含多项内容}
          when: &part_when {en: someone wants to cancel one of them, zh: 有人只想取消其中一项}
          then: {en: the only choice offered is to cancel all of it, zh: 只提供整体取消的选项}
      - text:
          en: single parts can be cancelled, and the terms for the rest are worked out again
          zh: 可以只取消一部分，剩余部分的价格和条件重新计算
        criterion:
          given: *part_given
          when: *part_when
          then:
            en: that part is cancelled, and the new terms for the rest are shown before confirming
            zh: 该项被取消，确认前显示剩余部分的新价格和条件
        driver:
          weight: 3
          text: {en: Partial cancellation and recalculation, zh: 部分取消和重新计算}

  - id: knock_on
    topic: {en: Dependent arrangements, zh: 关联安排的处理}
    weight: 6
    essential: false
    group: knock_on
    question:
      en: What happens to other arrangements that depend on the one being cancelled?
      zh: 取消之后，跟着它一起安排的其他事情怎么办？
    why:
      en: People, places and follow-up work that were lined up for it stay tied up unless something releases them.
      zh: 为它安排的人员、资源和后续工作，如果没人释放，就会一直被占着。
    answered:
      en: [linked bookings are cancelled too, the reserved days return to the balance]
      zh: [关联的任务同步取消, 取消后释放占用的额度]
    options:
      - text:
          en: the arrangements that depend on it are cancelled too, and their owners are told
          zh: 依赖它的安排一并取消，并通知各自的负责人
        recommended: true
        criterion:
          given: &knock_on_given {en: other arrangements were made because of it, zh: 某件事已有相关的后续安排}
          when: &knock_on_when {en: it is cancelled, zh: 这件事被取消}
          then:
            en: the arrangements that depend on it are cancelled too, and their owners are told
            zh: 依赖它的安排一并取消，并通知各自的负责人
        driver:
          weight: 2
          text: {en: Cancelling what depends on it, zh: 关联事项的联动取消}
      - text:
          en: the arrangements that depend on it are flagged for their owners to decide
          zh: 依赖它的安排只作标记，由各自的负责人决定
        criterion:
          given: *knock_on_given
          when: *knock_on_when
          then:
            en: the arrangements that depend on it are flagged for their owners to decide
            zh: 依赖它的安排只作标记，由各自的负责人决定

drivers:
  - id: base
    weight: 2
    text: {en: "Cancelling, and releasing what was held", zh: 取消流程和资源释放}
