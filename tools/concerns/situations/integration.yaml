id: integration
name: {en: Keeping systems in step, zh: 系统对接}
applies:
  en: Data is kept in step with, or regularly passed to or from, another system, webhooks included.
  zh: 与另一个系统保持数据一致，或定期、按事件相互传递数据，包括 Webhook 推送。

questions:
  - id: direction
    topic: {en: Direction of the data, zh: 数据流向}
    weight: 8
    essential: true
    question: {en: "Which way does the data flow?", zh: 数据往哪个方向流？}
    why:
      en: One way is a copy; both ways needs a rule for when each side has changed the same record.
      zh: 单向只是复制数据；双向同步还得解决两边同时修改的冲突。
    answered:
      en: [pushed from here to the ERP, two-way sync]
      zh: [从人事系统同步到本系统, 双向同步]
    options:
      - text: {en: "one way, read from the other system", zh: 单向，从对方系统读取}
        recommended: true
        criterion:
          given: &direction_given
            en: one record is changed here, and another in the other system
            zh: 本系统改了一条记录，对方系统改了另一条
          when: &direction_when {en: data is next exchanged, zh: 下一次同步完成}
          then:
            en: their change appears here, and ours is not sent
            zh: 对方的改动出现在本系统，本系统的改动不会发出
      - text: {en: "one way, sent to the other system", zh: 单向，推送给对方系统}
        criterion:
          given: *direction_given
          when: *direction_when
          then:
            en: our change appears there, and theirs is not read
            zh: 本系统的改动出现在对方系统，对方的改动不会读入
      - text: {en: both ways, zh: 双向同步}
        criterion:
          given: *direction_given
          when: *direction_when
          then: {en: each change appears on the other side, zh: 两边的改动都出现在另一边}
        driver:
          weight: 5
          text: {en: Two-way sync and its conflicts, zh: 双向同步和冲突处理}
        risk:
          category: technical
          likelihood: high
          impact: medium
          description:
            en: Changes can overwrite each other or bounce between the systems without end.
            zh: 两边的修改可能互相覆盖，甚至来回触发同步。
          mitigation: {en: Name the system that owns each field., zh: 逐个字段明确以哪个系统为准。}

  - id: timing
    topic: {en: Delay between the systems, zh: 同步时效}
    weight: 6
    essential: false
    group: freshness
    question: {en: "How soon must a change reach the other side?", zh: 变更要多久同步到另一边？}
    why:
      en: A nightly batch is simple; near real time depends on the other side offering events.
      zh: 每晚批量同步最简单；要做到准实时，得看对方是否提供事件通知。
    answered:
      en: [within 5 minutes, in a nightly batch]
      zh: [实时同步, 每天凌晨同步一次]
    options:
      - text: {en: within 1 minute, zh: 1 分钟内}
        criterion:
          given: &timing_given {en: both systems are running, zh: 两个系统都在正常运行}
          when: &timing_when {en: a record changes, zh: 某条记录发生变更}
          then: {en: the other side has the change within 1 minute, zh: 另一边在 1 分钟内收到变更}
        driver:
          weight: 2
          text: {en: Event-driven exchange, zh: 基于事件的同步}
      - text: {en: within 1 hour, zh: 1 小时内}
        recommended: true
        criterion:
          given: *timing_given
          when: *timing_when
          then: {en: the other side has the change within 1 hour, zh: 另一边在 1 小时内收到变更}
      - text: {en: nightly, zh: 每晚同步}
        criterion:
          given: *timing_given
          when: *timing_when
          then: {en: the other side has the change by the next morning, zh: 另一边在次日早晨之前收到变更}

  - id: master
    topic: {en: System of record, zh: 以哪个系统为准}
    weight: 7
    essential: false
    group: edit_conflict
    question:
      en: When the two systems hold different values for the same record, which one is right?
      zh: 同一条记录在两个系统里不一致时，以哪边为准？
    why:
      en: With no agreed owner, each sync overwrites somebody's correction, and the wrong value keeps coming back.
      zh: 不定好以谁为准，每次同步都会覆盖掉某个人的更正，错的值会一次次回来。
    answered:
      en: [the HR system is the source of truth, synced fields are read-only here]
      zh: [以 ERP 的数据为准, 同步过来的字段不允许修改]
    options:
      - text:
          en: the system that owns the field wins, and the field is read-only in the other
          zh: 以该字段的归属系统为准，另一边只读
        recommended: true
        criterion:
          given: &master_given
            en: a record has different values in the two systems
            zh: 同一条记录在两个系统中取值不同
          when: &master_when {en: data is next exchanged, zh: 下一次同步完成}
          then:
            en: the system that owns the field wins, and the field is read-only in the other
            zh: 以该字段的归属系统为准，另一边只读
      - text: {en: the later change wins, zh: 以较晚的修改为准}
        criterion:
          given: *master_given
          when: *master_when
          then: {en: the later change wins, zh: 以较晚的修改为准}
      - text: {en: neither is overwritten until a person has decided, zh: 两边都不覆盖，由人工决定}
        criterion:
          given: *master_given
          when: *master_when
          then: {en: neither is overwritten until a person has decided, zh: 两边都不覆盖，由人工决定}
        driver:
          weight: 3
          text: {en: A list of conflicts to resolve, zh: 冲突处理列表}

  - id: failures
    formerly: [webhook.retries]
    topic: {en: Records that fail to sync, zh: 同步失败的处理}
    weight: 7
    essential: false
    group: no_answer
    question:
      en: What happens to records that fail to reach the other system?
      zh: 没能传到对方系统的记录，怎么处理？
    why:
      en: Nobody is watching the exchange, so the two sides drift apart until a customer or an audit finds it.
      zh: 同步过程没人盯着，两边的数据会越差越多，直到被客户或审计发现。
    answered:
      en: [failed records are retried and then listed, errors alert the support team]
      zh: [失败的自动重试 3 次, 同步异常可手动重推]
    options:
      - text:
          en: it is retried for 24 hours, then listed for a named owner to correct and resend
          zh: 在 24 小时内自动重试，仍失败则列给负责人更正后重发
        recommended: true
        criterion:
          given: &failures_given {en: a record is due to be passed on, zh: 某条记录需要同步}
          when: &failures_when {en: it fails to reach the other system, zh: 未能传到对方系统}
          then:
            en: it is retried for 24 hours, then listed for a named owner to correct and resend
            zh: 在 24 小时内自动重试，仍失败则列给负责人更正后重发
        driver:
          weight: 2
          text: {en: Retries and a list of failures, zh: 自动重试和失败列表}
      - text: {en: "it is logged, and the next full exchange sends it again", zh: 记录失败，由下一次全量同步补上}
        criterion:
          given: *failures_given
          when: *failures_when
          then: {en: "it is logged, and the next full exchange sends it again", zh: 记录失败，由下一次全量同步补上}

risks:
  - id: dependency
    category: scope
    likelihood: high
    impact: medium
    description:
      en: The schedule depends on the other side's documentation, test environment and people.
      zh: 进度取决于对方的接口文档、测试环境和配合程度。
    mitigation:
      en: Get credentials and make one real call before estimating.
      zh: 估算前先拿到账号，实际调通一个接口。

drivers:
  - id: base
    weight: 5
    text: {en: "Client, field mapping and joint testing", zh: 接口开发、字段映射和联调}
