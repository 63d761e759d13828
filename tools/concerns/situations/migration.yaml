id: migration
name: {en: Moving from an old system, zh: 新旧系统迁移}
applies:
  en: Data or users move once from an old system or scheme to a new one.
  zh: 把数据或用户从旧系统、旧方案一次性迁到新的。

questions:
  - id: history
    topic: {en: How much is migrated, zh: 迁移的范围}
    weight: 8
    essential: true
    question:
      en: "How much of the old data comes across: everything, or only what is still active?"
      zh: 旧数据迁多少：全部，还是只迁仍然有效的？
    why:
      en: The oldest data is the dirtiest and takes most of the effort, but whatever stays behind needs somewhere to be read.
      zh: 越老的数据越乱，也最费工夫；可不迁的那部分，也得有地方能查。
    answered:
      en: [all open cases and the last 3 years, "everything, including attachments"]
      zh: [迁移近五年的数据, 只迁移未结清的合同]
    options:
      - text: {en: "active records, with the rest kept in a read-only archive", zh: 仍然有效的记录，其余存入只读档案}
        recommended: true
        criterion:
          given: &history_given
            en: the old system holds active and closed records
            zh: 旧系统里既有有效的记录，也有已结束的记录
          when: &history_when {en: the migration is finished, zh: 迁移完成}
          then:
            en: the active records agree in count and totals, and the closed ones can be read in the archive
            zh: 有效记录的条数和合计与旧系统一致，已结束的可在档案中查看
      - text: {en: "all records, with their history and attachments", zh: 全部记录，包括历史和附件}
        criterion:
          given: *history_given
          when: *history_when
          then: {en: all records agree in count and totals with the old system, zh: 全部记录的条数和合计与旧系统一致}
        driver:
          weight: 5
          text: {en: Converting the full history, zh: 全量历史数据转换}

  - id: cutover
    topic: {en: Work in progress at the switch, zh: 切换时的在途业务}
    weight: 8
    essential: false
    question:
      en: What happens to work that is in progress in the old system on the day of the switch?
      zh: 切换当天，旧系统里办到一半的事怎么办？
    why:
      en: Half-finished cases fit neither system well, and anything entered after the copy is taken gets lost.
      zh: 办到一半的业务放在哪边都别扭，而导出数据之后再录入的内容会直接丢失。
    answered:
      en: [the old system is frozen over the weekend, open cases finish in the old system]
      zh: [切换期间停止录入, 新旧系统并行一个月]
    options:
      - text:
          en: the old system is frozen, and open cases carry on in the new one from the same step
          zh: 旧系统停止录入，在途业务在新系统中从原环节继续
        recommended: true
        criterion:
          given: &cutover_given {en: a case is half finished in the old system, zh: 旧系统里有一笔办到一半的业务}
          when: &cutover_when {en: the switch takes place, zh: 进行切换}
          then:
            en: the old system is frozen, and open cases carry on in the new one from the same step
            zh: 旧系统停止录入，在途业务在新系统中从原环节继续
        driver:
          weight: 3
          text: {en: Moving open cases, zh: 在途业务的迁移}
      - text:
          en: open cases are finished in the old system, and only new ones start in the new
          zh: 在途业务在旧系统办完，新业务才进入新系统
        criterion:
          given: *cutover_given
          when: *cutover_when
          then:
            en: open cases are finished in the old system, and only new ones start in the new
            zh: 在途业务在旧系统办完，新业务才进入新系统

  - id: misfits
    topic: {en: Old records that do not fit, zh: 不合规的旧数据}
    weight: 7
    essential: false
    question:
      en: What happens to old records that do not meet the new system's rules?
      zh: 旧数据不符合新系统的规则时，怎么处理？
    why:
      en: Old data always has gaps and duplicates. Refusing them loses real records; admitting them breaks the new checks.
      zh: 旧数据总有缺项和重复。拒之门外会丢掉真实记录，照单全收又会破坏新系统的校验。
    answered:
      en: [invalid records are listed for clean-up, missing values get a default and a flag]
      zh: [不合规的导出清单由业务补录, 缺失字段填默认值并标记]
    options:
      - text:
          en: "the record is moved and flagged, and must be completed when next edited"
          zh: 照常迁入并加标记，下次编辑时须补全
        recommended: true
        criterion:
          given: &misfits_given
            en: an old record lacks something that the new system requires
            zh: 某条旧记录缺少新系统要求的内容
          when: &misfits_when {en: it is migrated, zh: 迁移这条记录}
          then:
            en: it is moved and flagged, and must be completed when next edited
            zh: 该记录照常迁入并加标记，下次编辑时须补全
      - text: {en: "the record is held back and listed, to be corrected before the switch", zh: 暂不迁入，列出清单，在切换前修正}
        criterion:
          given: *misfits_given
          when: *misfits_when
          then:
            en: it is held back and listed, to be corrected before the switch
            zh: 该记录暂不迁入，列出清单，在切换前修正

drivers:
  - id: base
    weight: 5
    text: {en: "Mapping, trial runs and checking the result", zh: 数据映射、试迁和核对}
