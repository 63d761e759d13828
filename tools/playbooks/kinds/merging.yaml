id: merging
name: {en: Merging records, zh: 合并记录}
match:
  actions:
    - '(?:merg|de-?duplicat)\w* <words>(?:record|customer|contact|account|ticket|profile|lead|duplicate|patient)s?<end>'
    - '合并<chars>(?:记录|客户|联系人|账号|工单|档案|线索)'
  features:
    - '(?:record|contact|account|ticket) merg(?:e|ing)'
    - '(?:客户|账号|工单|档案)合并'

questions:
  - id: winner
    topic: {en: Which values survive a merge, zh: 合并时字段以谁为准}
    weight: 8
    settled_by:
      - 'older|oldest|newer|newest|latest|primary|master|surviv\w+|field by field|choos\w+'
      - '为准|保留较|主记录|逐项选择|最新'
    question: {en: "Where the two disagree, which value is kept?", zh: 两条记录的字段不一致时，以哪条为准？}
    why:
      en: "A fixed rule is quick, but throws away the better value some of the time."
      zh: 固定规则省事，但有时会丢掉更准确的值。
    options:
      - text: {en: "the person merging chooses, field by field", zh: 由操作人逐项选择}
        recommended: true
        driver:
          weight: 1.5
          text: {en: Side-by-side comparison, zh: 字段对比界面}
      - text: {en: the newer record's values win, zh: 以最新的记录为准}
    criterion:
      given: {en: the records have different phone numbers, zh: 双方记录的电话不同}
      when: {en: "the {actor} merges them", zh: "{actor}合并它们"}
      then: {en: "{answer}", zh: "{answer}"}
  - id: undo
    topic: {en: Undoing a merge, zh: 合并能否撤销}
    weight: 6
    settled_by:
      - 'und[o]|unmerg\w+|revers\w+|irreversible|permanent|final'
      - '撤销|拆分|还原|不可逆'
    question: {en: "Can a wrong merge be undone?", zh: 合并错了能否撤销？}
    why:
      en: "Undoing needs a record of where every linked item came from, which cannot be added afterwards."
      zh: 要撤销就得记下每条关联数据的来源，事后补不了。
    options:
      - text: {en: "it is final, after a confirmation", zh: 二次确认后生效，不可撤销}
        recommended: true
      - text: {en: an administrator can undo it, zh: 管理员可以撤销}
        driver:
          weight: 3
          text: {en: Unmerging, zh: 撤销合并}
    criterion:
      given: {en: different people's records were merged, zh: 不同的人被误合并}
      when: {en: this is noticed, zh: 发现错误}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: old_link
    given: {en: a link or another system holds the id that was merged away, zh: 链接或外部系统仍在用被合并的编号}
    when: {en: it is followed, zh: 通过该编号访问}
    then: {en: it leads to the remaining record, zh: 指向保留的那条记录}

drivers:
  - id: base
    weight: 3
    text: {en: Moving everything that refers to a record, zh: 迁移所有关联数据}

examples:
  - Agents can merge duplicate contacts.
  - 客服可以合并重复的客户
counter_examples:
  - Developers can merge a branch.
  - 用户可以合并单元格
