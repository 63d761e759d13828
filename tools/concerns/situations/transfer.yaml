id: transfer
formerly: [ownership_transfer]
name: {en: Handing over, zh: 移交与转让}
applies:
  en: "Ownership of or responsibility for something passes from one person, team or site to another: accounts, cases, tickets, a pupil or patient moving, a leaver's work."
  zh: 某样东西的归属或责任从一个人、团队或机构转到另一方，如客户、案件、票券的转让，转学转院，离职交接。

questions:
  - id: consent
    formerly: [ownership_transfer.consent]
    topic: {en: Acceptance of a transfer, zh: 转移是否需对方确认}
    weight: 6
    essential: false
    question: {en: "Must the receiving side accept before the transfer takes effect?", zh: 是否要等接收方确认后才生效？}
    why:
      en: Without acceptance, things land on someone who does not know; with it, there is a wait during which somebody must stay responsible.
      zh: 不用确认，接收方可能毫不知情；需要确认，等待期间就得明确由谁负责。
    answered:
      en: [the receiving ward must accept, it moves immediately]
      zh: [对方确认接收后生效, 提交后立即转入]
    options:
      - text: {en: it takes effect once they accept, zh: 接收人确认后生效}
        recommended: true
        criterion:
          given: &consent_given {en: a transfer has been started, zh: 已发起转移}
          when: &consent_when {en: the receiving side has not yet responded, zh: 接收方还没有回应}
          then: {en: "nothing has moved, and the previous holder is still responsible", zh: 归属不变，仍由原持有方负责}
        driver:
          weight: 1.5
          text: {en: Pending transfers, zh: 待确认的转让}
      - text: {en: it takes effect at once, zh: 立即生效}
        criterion:
          given: *consent_given
          when: *consent_when
          then: {en: "it already belongs to the receiving side, which is told", zh: 已归接收方所有，且接收方收到通知}

  - id: open_items
    topic: {en: What moves with it, zh: 随同转移的内容}
    weight: 8
    essential: true
    question: {en: "Do unfinished work and past history move with it?", zh: 没办完的事和历史记录，是否一并转过去？}
    why:
      en: What is left behind has no owner, and history that moves can change past figures and who gets the credit.
      zh: 没转走的事会变得没人管；连历史一起转，又可能改变过去的统计和业绩归属。
    answered:
      en: [along with its open tasks and notes, past records stay with the old branch]
      zh: [未完成的工单和跟进记录一并转移, 历史业绩仍归原负责人]
    options:
      - text:
          en: unfinished work moves too, and past history can be read but stays under the original name
          zh: 未办完的事一并转移，历史记录可以查看，但仍记在原持有方名下
        recommended: true
        criterion:
          given: &open_items_given
            en: what is being transferred has unfinished work and past history
            zh: 被转移的对象带有未办完的事和历史记录
          when: &open_items_when {en: the transfer takes effect, zh: 转移生效}
          then:
            en: unfinished work moves too, and past history can be read but stays under the original name
            zh: 未办完的事一并转移，历史记录可以查看，但仍记在原持有方名下
        driver:
          weight: 2
          text: {en: Moving the related open work, zh: 关联事项的批量转移}
      - text:
          en: unfinished work stays with the previous holder, and only new work goes to the new one
          zh: 未办完的事由原持有方办完，新的事项才归接收方
        criterion:
          given: *open_items_given
          when: *open_items_when
          then:
            en: unfinished work stays with the previous holder, and only new work goes to the new one
            zh: 未办完的事由原持有方办完，新的事项才归接收方
      - text: {en: the person transferring chooses what moves, zh: 由发起人勾选要转移的内容}
        criterion:
          given: *open_items_given
          when: *open_items_when
          then: {en: the person transferring chooses what moves, zh: 由发起人勾选要转移的内容}
        driver:
          weight: 3
          text: {en: Choosing what moves, zh: 按项选择转移内容}

  - id: former
    formerly: [ownership_transfer.former]
    topic: {en: The previous holder's access, zh: 原持有方的权限}
    weight: 5
    essential: false
    group: access_end
    question:
      en: What can the previous holder still see or do afterwards?
      zh: 转走之后，原来的一方还能看到或操作什么？
    why:
      en: They may have to answer for what they did, but should not go on using or changing what is no longer theirs.
      zh: 原持有方可能还要为过去的事作说明，但不该继续使用或改动已经不属于自己的东西。
    answered:
      en: [the previous owner loses access, the old team keeps read-only access]
      zh: [转出后原负责人不可见, 原单位保留查看权限]
    options:
      - text:
          en: the previous holder can read what dates from their time, and change nothing
          zh: 原持有方只能查看转移前的记录，不能再操作
        recommended: true
        criterion:
          given: &former_given {en: a transfer has taken effect, zh: 转移已经生效}
          when: &former_when {en: the previous holder opens what was transferred, zh: 原持有方打开被转移的对象}
          then:
            en: the previous holder can read what dates from their time, and change nothing
            zh: 原持有方只能查看转移前的记录，不能再操作
      - text: {en: the previous holder has no access at all, zh: 原持有方不能再访问}
        criterion:
          given: *former_given
          when: *former_when
          then: {en: the previous holder has no access at all, zh: 原持有方不能再访问}

drivers:
  - id: base
    weight: 2
    text: {en: "Changing the holder, with a record of it", zh: 变更归属并留痕}
