id: retention
name: {en: Keeping and purging, zh: 保存期限与归档}
applies: {en: "Data is kept for a period, archived or purged by age.", zh: 数据按期限保存，到期后归档或清除。}

questions:
  - id: start
    topic: {en: Start of the retention period, zh: 保存期限的起算点}
    weight: 6
    essential: false
    question: {en: "From which event is the retention period counted?", zh: 保存期限从哪个时间点开始算？}
    why:
      en: Counted from creation, a long-running record can be removed while it is still in use.
      zh: 从创建时算起，持续时间长的记录可能还在使用就被清掉了。
    answered:
      en: [seven years after the case is closed, 90 days from the date of recording]
      zh: [自结案之日起保存 10 年, 从生成之日起保留 90 天]
    options:
      - text: {en: the day the record is closed or last used, zh: 记录办结或最后一次使用之日}
        recommended: true
        criterion:
          given: &start_given {en: a record was created in January and closed in June, zh: 某条记录 1 月创建，6 月办结}
          when: &start_when {en: its removal date is worked out, zh: 计算其清除日期}
          then: {en: it is counted from the day in June, zh: 从 6 月办结当天起算}
      - text: {en: the day the record is created, zh: 记录创建之日}
        criterion:
          given: *start_given
          when: *start_when
          then: {en: it is counted from the day in January, zh: 从 1 月创建当天起算}
      - text: {en: the end of the year in which the record is closed, zh: 记录办结当年的年末}
        criterion:
          given: *start_given
          when: *start_when
          then: {en: it is counted from 31 December, zh: 从当年 12 月 31 日起算}

  - id: hold
    topic: {en: Records needed as evidence, zh: 涉及争议的记录}
    weight: 7
    essential: false
    question:
      en: What happens to a record that is due for removal but is still needed for a dispute or investigation?
      zh: 到期该清除的记录，如果还涉及纠纷或调查，怎么办？
    why:
      en: A purge that destroys evidence cannot be undone, and may itself break the law.
      zh: 清掉的证据找不回来，而且销毁证据本身就可能违法。
    answered:
      en: [unless it is under legal hold, records in an open dispute are kept]
      zh: [涉诉的档案不得销毁, 被标记保全的除外]
    options:
      - text:
          en: authorised staff can put a record on hold, which keeps it until the hold is lifted
          zh: 有权限的人可以对记录设置保全，解除之前不予清除
        recommended: true
        criterion:
          given: &hold_given {en: a record is needed for a dispute or investigation, zh: 某条记录涉及纠纷或调查}
          when: &hold_when {en: its retention period ends, zh: 其保存期限届满}
          then: {en: "it is kept while on hold, and removed once the hold is lifted", zh: 保全期间不清除，解除后才清除}
        driver:
          weight: 2
          text: {en: Holds on records, zh: 记录保全}
      - text: {en: someone confirms each list of records before it is removed, zh: 每批记录清除前须经人工确认}
        criterion:
          given: *hold_given
          when: *hold_when
          then:
            en: it appears on the list to confirm, and can be taken off it
            zh: 该记录出现在待确认清单中，可以从中剔除

  - id: retrieval
    topic: {en: Access to archived records, zh: 归档后的查阅}
    weight: 5
    essential: false
    question: {en: "Once records are archived, can people still find and open them?", zh: 归档之后，还能查到并打开吗？}
    why:
      en: Cheap storage is slow to read from, and records that vanish from search are reported as lost.
      zh: 便宜的存储读取慢；而搜不到的记录，用户会当成数据丢了。
    answered:
      en: [archived items remain searchable, restored on request within a day]
      zh: [归档后仍可查询，但不能修改, 需申请调阅]
    options:
      - text: {en: "a record can still be found and read, but not changed", zh: 记录仍可搜索和查看，但不能修改}
        recommended: true
        criterion:
          given: &retrieval_given {en: a record has been archived, zh: 某条记录已归档}
          when: &retrieval_when {en: someone with the right to see it looks for it, zh: 有权查看的人查找它}
          then: {en: "a record can still be found and read, but not changed", zh: 记录仍可搜索和查看，但不能修改}
      - text:
          en: a record is out of search, and is restored on request within 1 working day
          zh: 记录不再出现在搜索中，申请后 1 个工作日内调出
        criterion:
          given: *retrieval_given
          when: *retrieval_when
          then:
            en: a record is out of search, and is restored on request within 1 working day
            zh: 记录不再出现在搜索中，申请后 1 个工作日内调出
        driver:
          weight: 2
          text: {en: Restoring from the archive, zh: 归档数据的调阅}

drivers:
  - id: base
    weight: 2
    text: {en: A job that archives or purges by age, zh: 按期限归档或清除的任务}
