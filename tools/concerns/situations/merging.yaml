id: merging
name: {en: Merging duplicates, zh: 重复记录合并}
applies: {en: Duplicate records are detected or merged into one., zh: 识别重复的记录，或把它们合并成一条。}

questions:
  - id: sameness
    topic: {en: What counts as a duplicate, zh: 重复的判定标准}
    weight: 8
    essential: true
    question: {en: "What makes two records duplicates of each other?", zh: 满足什么条件，才算两条记录重复？}
    why:
      en: A strict rule misses most duplicates; a loose one joins two different people or things, which is far worse.
      zh: 标准太严，大部分重复都找不出来；太松，又会把两个不同的对象并成一个，后果更严重。
    answered:
      en: [same email address or phone number, the user picks the two records]
      zh: [证件号相同即视为重复, 由用户手动选择要合并的记录]
    options:
      - text: {en: an agreed identifying value is the same, zh: 约定的标识字段相同}
        recommended: true
        criterion:
          given: &sameness_given
            en: two records have similar names and different identifying numbers
            zh: 两条记录名称相近，但标识号码不同
          when: &sameness_when {en: duplicates are looked for, zh: 查找重复记录}
          then: {en: they are not treated as duplicates, zh: 两者不被视为重复}
      - text: {en: "they are similar, and a person confirms it", zh: 内容相似并经人工确认}
        criterion:
          given: *sameness_given
          when: *sameness_when
          then:
            en: they are suggested as a pair, and nothing is merged until a person confirms
            zh: 两者被列为疑似重复，人工确认前不合并
        driver:
          weight: 3
          text: {en: Finding similar records, zh: 相似记录识别}

  - id: winner
    topic: {en: Which values survive a merge, zh: 合并时字段以谁为准}
    weight: 8
    essential: false
    question: {en: "Where the two records disagree, which value is kept?", zh: 两条记录的字段不一致时，以哪条为准？}
    why:
      en: A fixed rule is quick, but throws away the better value some of the time.
      zh: 固定规则省事，但有时会丢掉更准确的值。
    answered:
      en: [the most recent value wins, the user picks which to keep]
      zh: [以主记录为准, 冲突字段由操作人选择]
    options:
      - text: {en: "the person merging chooses, field by field", zh: 由操作人逐项选择}
        recommended: true
        criterion:
          given: &winner_given
            en: two duplicates hold different values in one field
            zh: 两条重复记录的某个字段取值不同
          when: &winner_when {en: they are merged, zh: 合并这两条记录}
          then: {en: "the person merging chooses, field by field", zh: 由操作人逐项选择}
        driver:
          weight: 1.5
          text: {en: Side-by-side comparison, zh: 字段对比界面}
      - text: {en: the newer record's values win, zh: 以最新的记录为准}
        criterion:
          given: *winner_given
          when: *winner_when
          then: {en: the newer record's values win, zh: 以最新的记录为准}

  - id: undo
    topic: {en: Undoing a merge, zh: 合并能否撤销}
    weight: 6
    essential: false
    question: {en: "Can a wrong merge be undone?", zh: 合并错了能否撤销？}
    why:
      en: Undoing needs a record of where every linked item came from, which cannot be added afterwards.
      zh: 要撤销就得记下每条关联数据的来源，事后补不了。
    answered:
      en: [a merge can be reversed for 30 days, merging is permanent]
      zh: [合并后可以拆分还原, 合并不可撤销]
    options:
      - text: {en: "it is final, after a confirmation", zh: 二次确认后生效，不可撤销}
        recommended: true
        criterion:
          given: &undo_given {en: two records were merged by mistake, zh: 两条记录被误合并}
          when: &undo_when {en: someone wants them apart again, zh: 有人想恢复}
          then: {en: "it cannot be undone, as the confirmation had warned", zh: 无法撤销，与合并前的确认提示一致}
      - text: {en: an administrator can undo it, zh: 管理员可以撤销}
        criterion:
          given: *undo_given
          when: *undo_when
          then:
            en: an administrator restores both, each with its own linked items
            zh: 管理员可以恢复两条记录及各自的关联数据
        driver:
          weight: 3
          text: {en: Unmerging, zh: 撤销合并}

drivers:
  - id: base
    weight: 3
    text: {en: Moving everything that refers to a record, zh: 迁移所有关联数据}
