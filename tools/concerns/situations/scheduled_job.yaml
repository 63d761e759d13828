id: scheduled_job
name: {en: Scheduled job, zh: 定时任务}
applies:
  en: "The system runs a job by the clock: nightly, monthly, batch runs, period-end processing, scheduled reports."
  zh: 系统按时间自动运行的任务，如夜间批处理、月度跑批、期末处理、定时报表。

questions:
  - id: schedule
    topic: {en: When the job runs, zh: 执行时间}
    weight: 5
    essential: false
    question: {en: "At what time does it run, and in which time zone?", zh: 具体几点执行？按哪个时区？}
    why:
      en: It has to follow the data it needs, and keep clear of busy hours and other jobs.
      zh: 要排在所依赖的数据就绪之后，还要避开业务高峰和其他任务。
    answered:
      en: ["every night at 01:00 UTC", at 6 am local time on the 1st]
      zh: [每天凌晨 2 点执行, 每月 1 日 8 点（北京时间）]
    options:
      - text: {en: "at 02:00 in the business's time zone", zh: 业务所在时区的凌晨 2 点}
        recommended: true
        criterion:
          given: &schedule_given {en: a run is due on a given day, zh: 某一天需要执行该任务}
          when: &schedule_when {en: that day comes, zh: 到了这一天}
          then: {en: "it starts once, at 02:00 in the business's time zone", zh: 在业务所在时区的凌晨 2 点启动一次}
      - text: {en: at a time that administrators configure, zh: 由管理员配置执行时间}
        criterion:
          given: *schedule_given
          when: *schedule_when
          then: {en: "it starts once, at the configured time", zh: 在配置的时间启动一次}
        driver:
          weight: 1.5
          text: {en: Configurable schedule, zh: 执行时间可配置}

  - id: failure
    topic: {en: Failed or missed runs, zh: 执行失败或漏跑的处理}
    weight: 7
    essential: false
    question: {en: "What happens when a run fails or is missed?", zh: 任务失败或漏跑了怎么办？}
    why:
      en: Nobody is watching when it runs, so a failure can go unseen for weeks.
      zh: 任务执行时没人盯着，失败了可能几周都没人发现。
    answered:
      en: [on failure it retries and alerts on-call, missed runs are caught up]
      zh: [失败后自动重试并告警, 漏跑的可手动补跑]
    options:
      - text:
          en: it is retried 3 times, then the owner is alerted and can rerun it
          zh: 自动重试 3 次，仍失败则告警，并可手动补跑
        recommended: true
        criterion:
          given: &failure_given {en: a run is due, zh: 任务到了执行时间}
          when: &failure_when {en: it fails, zh: 执行失败}
          then:
            en: it is retried 3 times, then the owner is alerted and can rerun it
            zh: 自动重试 3 次，仍失败则告警，并可手动补跑
      - text: {en: "the failure is logged, and the next run catches up", zh: 记录失败，由下一次执行补上}
        criterion:
          given: *failure_given
          when: *failure_when
          then: {en: "the failure is logged, and the next run catches up", zh: 记录失败，由下一次执行补上}

  - id: rerun
    topic: {en: Restarting a run, zh: 中断后的重跑}
    weight: 8
    essential: false
    question:
      en: If a run stops halfway and is started again, what keeps items from being processed twice?
      zh: 跑到一半中断后再跑，怎么保证已处理的不会再处理一遍？
    why:
      en: Starting again from the top charges, pays or writes to the first half twice.
      zh: 从头再跑一遍，前一半就会被重复扣款、重复发放或重复发送。
    answered:
      en: [it resumes from the last checkpoint, reruns are idempotent]
      zh: [支持断点续跑, 重复执行不会重复入账]
    options:
      - text: {en: a restarted run skips the items that are already done, zh: 重跑时跳过已处理的条目}
        recommended: true
        criterion:
          given: &rerun_given {en: a run stopped after half of its items, zh: 任务处理到一半时中断}
          when: &rerun_when {en: it is started again, zh: 重新执行}
          then:
            en: only the other half is processed, and no item twice
            zh: 只处理剩下的一半，没有任何一条被处理两次
        driver:
          weight: 2
          text: {en: Tracking progress for each item, zh: 逐条记录处理进度}
      - text: {en: a run takes effect only when it has finished in full, zh: 任务全部完成后才整体生效}
        criterion:
          given: *rerun_given
          when: *rerun_when
          then:
            en: nothing is left from the first attempt, and each item is processed once
            zh: 第一次执行不留下任何结果，每条只处理一次

  - id: late_data
    topic: {en: Data that misses the run, zh: 未赶上本次执行的数据}
    weight: 6
    essential: false
    question:
      en: What happens to data that arrives or changes while the run is under way, or just after it?
      zh: 任务执行期间或刚跑完才到的数据，怎么处理？
    why:
      en: With no clear cut-off, such data is counted twice or not at all.
      zh: 没有明确的截止点，这些数据不是被算两次，就是被漏掉。
    answered:
      en: [entries after midnight go into the next run, posting is locked during the run]
      zh: [截止后的数据计入下一期, 跑批期间禁止录入]
    options:
      - text: {en: "the data is taken up by the next run, once", zh: 由下一次执行处理，且只处理一次}
        recommended: true
        criterion:
          given: &late_data_given {en: a run has started, zh: 任务已经开始执行}
          when: &late_data_when {en: data for the period that it covers arrives, zh: 又来了属于本期的数据}
          then: {en: "it is taken up by the next run, once", zh: 这些数据由下一次执行处理，且只处理一次}
      - text: {en: "the data is listed, so that someone can run that period again", zh: 单独列出，由人工决定是否重跑本期}
        criterion:
          given: *late_data_given
          when: *late_data_when
          then:
            en: it is listed, so that someone can run that period again
            zh: 这些数据单独列出，由人工决定是否重跑本期
        driver:
          weight: 2
          text: {en: Running a past period again, zh: 历史期间重跑}

risks:
  - id: growth
    category: technical
    likelihood: medium
    impact: medium
    description:
      en: The run gets longer as data grows, until it reaches into working hours.
      zh: 数据越来越多，任务会越跑越久，最终拖到业务时段。
    mitigation: {en: "Process only what changed, and alert on run time.", zh: 只处理增量数据，并对执行时长设置告警。}

drivers:
  - id: base
    weight: 2
    text: {en: "Scheduling, locking and a record of runs", zh: 任务调度、防重和执行记录}
