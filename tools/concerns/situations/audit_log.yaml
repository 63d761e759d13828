id: audit_log
name: {en: Audit log, zh: 操作日志}
applies: {en: Who did what is recorded for later checking., zh: 记录谁做了什么，供事后核查。}

questions:
  - id: events
    topic: {en: Events to record, zh: 记录哪些操作}
    weight: 8
    essential: true
    group: access_log
    question: {en: "Which actions are recorded: changes only, or reading too?", zh: 要记录哪些操作？查看也要记吗？}
    why:
      en: Recording reads multiplies the volume, but is the only way to tell who saw something.
      zh: 记录查看行为会让日志量大增，但只有这样才能查出谁看过某条数据。
    answered:
      en: [every change is logged with old and new values, views and exports are recorded too]
      zh: [记录所有增删改操作, 查看和导出也要留痕]
    options:
      - text: {en: "sign-ins and every change, with old and new values", zh: 登录和所有增删改，含修改前后的值}
        recommended: true
        criterion:
          given: &events_given
            en: someone has changed one record and viewed sensitive data in another
            zh: 某人修改了一条记录，又查看了另一条记录的敏感数据
          when: &events_when {en: the log is checked, zh: 核查日志}
          then:
            en: it shows the change with who, when and the old and new values, and not the view
            zh: 能看到修改的人、时间和前后的值，没有查看记录
      - text: {en: "changes, and also each view or export of sensitive data", zh: 增删改，以及敏感数据的查看和导出}
        criterion:
          given: *events_given
          when: *events_when
          then: {en: "it shows both the change and the view, with who and when", zh: 修改和查看都有记录，含操作人和时间}
        driver:
          weight: 2
          text: {en: Recording reads, zh: 记录查看和导出行为}

  - id: retention
    topic: {en: Retention of the log, zh: 日志保留期限}
    weight: 6
    essential: false
    expects: quantity
    question: {en: "How long are the log entries kept?", zh: 日志保留多久？}
    why:
      en: Rules and contracts often set a minimum, and it decides the storage needed.
      zh: 法规和合同通常有最低期限，这也决定了存储规模。
    answered:
      en: [logs are kept for 2 years, retained for the life of the record]
      zh: [日志保存不少于 180 天, 永久保留]
    options:
      - text: {en: 6 months, zh: 6 个月}
        criterion:
          given: &retention_given {en: an entry was written to the log, zh: 日志中写入了一条记录}
          when: &retention_when {en: it is looked for later, zh: 日后查找这条记录}
          then: {en: it can be found for 6 months after it was written, zh: 写入后 6 个月内都能查到}
      - text: {en: 1 year, zh: 1 年}
        recommended: true
        criterion:
          given: *retention_given
          when: *retention_when
          then: {en: it can be found for 1 year after it was written, zh: 写入后 1 年内都能查到}
      - text: {en: 7 years, zh: 7 年}
        criterion:
          given: *retention_given
          when: *retention_when
          then: {en: it can be found for 7 years after it was written, zh: 写入后 7 年内都能查到}
        driver:
          weight: 2
          text: {en: Archive for old entries, zh: 历史日志归档}

  - id: tampering
    topic: {en: Protection of the log, zh: 日志的防篡改}
    weight: 7
    essential: false
    question:
      en: Can anyone, even an administrator, change or delete log entries?
      zh: 有没有人能修改或删除日志，包括管理员在内？
    why:
      en: The people with most power are the ones whom the log most needs to hold to account.
      zh: 权限最大的人，恰恰是日志最需要约束的人。
    answered:
      en: [the log is append-only, nobody can edit or delete entries]
      zh: [日志不可修改、不可删除, 写入防篡改存储]
    options:
      - text: {en: nobody can change or delete log entries through the product, zh: 任何人都不能通过系统修改或删除日志}
        recommended: true
        criterion:
          given: &tampering_given {en: an entry is in the log, zh: 日志中有一条记录}
          when: &tampering_when {en: an administrator tries to change or delete it, zh: 管理员尝试修改或删除}
          then: {en: no page or API allows it, zh: 没有任何页面或接口可以做到}
      - text:
          en: log entries are also copied to storage that administrators cannot alter
          zh: 日志同时写入管理员无法改动的存储
        criterion:
          given: *tampering_given
          when: *tampering_when
          then:
            en: the copy is unchanged, even after a change made directly in the database
            zh: 即使直接改动数据库，副本也保持不变
        driver:
          weight: 3
          text: {en: Tamper-proof storage, zh: 防篡改存储}

risks:
  - id: secrets
    category: security
    likelihood: medium
    impact: high
    description:
      en: Logged values can include passwords and personal data, which makes the log a leak of its own.
      zh: 日志里可能带上密码和个人信息，自己成了泄露源。
    mitigation:
      en: Mask those fields before writing, and restrict who reads the log.
      zh: 写入前脱敏，并限制日志的查看权限。

drivers:
  - id: base
    weight: 3
    text: {en: "Capturing, storing and searching entries", zh: 日志的采集、存储和查询}
