id: editing
name: {en: Editing, zh: 编辑}
applies:
  en: Someone changes an existing record or document, alone or together.
  zh: 有人独自或与他人一起修改已有的记录或文档。

questions:
  - id: fields
    topic: {en: What can be edited, zh: 可修改的范围}
    weight: 6
    essential: false
    question: {en: "Which parts can be changed, and which are fixed?", zh: 哪些内容可以修改，哪些不能改？}
    why:
      en: Fields that identify a record or feed other data need rules of their own.
      zh: 编号这类标识字段，以及被其他数据引用的字段，改动时需要单独的规则。
    answered:
      en: [they can change the title and notes, the code cannot be edited]
      zh: [可修改昵称和头像, 编号保存后不可更改]
    options:
      - text:
          en: everything except identifiers and values that the system sets
          zh: 除编号和系统生成的字段外都可以修改
        recommended: true
        criterion:
          given: &fields_given
            en: a record has an identifier, a description and other values
            zh: 某条记录包含编号、描述和其他内容
          when: &fields_when {en: an ordinary user edits it, zh: 普通用户编辑它}
          then:
            en: everything can be changed except the identifier and what the system sets
            zh: 除编号和系统生成的字段外，其余都能修改
      - text: {en: descriptive fields only; the rest needs an administrator, zh: 只能改描述性字段，其余须由管理员修改}
        criterion:
          given: *fields_given
          when: *fields_when
          then: {en: only the descriptive fields can be changed, zh: 只有描述性字段能修改}

  - id: concurrent
    topic: {en: Simultaneous edits, zh: 同时修改的处理}
    weight: 6
    essential: false
    group: edit_conflict
    question:
      en: If two people change the same record at the same time, whose change stands?
      zh: 两个人同时修改同一条记录，以谁的为准？
    why:
      en: Unless something is done, the second to save wipes out the first one's work, and neither knows.
      zh: 不作处理，后保存的人就会覆盖先保存的人，而且双方都不知情。
    answered:
      en: [the record is locked while someone edits, changes merge in real time]
      zh: [编辑时加锁，其他人只读, 保存时提示已被他人修改]
    options:
      - text:
          en: the second to save is shown the first one's change, and nothing is overwritten unseen
          zh: 后保存的人会先看到对方的改动，不会在不知情时覆盖
        recommended: true
        criterion:
          given: &concurrent_given
            en: two people have opened the same record to edit it
            zh: 两个人都打开了同一条记录准备修改
          when: &concurrent_when {en: both make a change, zh: 两人都作了修改}
          then:
            en: the second to save is shown the first one's change, and nothing is overwritten unseen
            zh: 后保存的人会先看到对方的改动，不会在不知情时覆盖
      - text:
          en: the first holds a lock, and the second can only read until it is released
          zh: 先打开的人锁定记录，另一人在解锁前只能查看
        criterion:
          given: *concurrent_given
          when: *concurrent_when
          then:
            en: the first holds a lock, and the second can only read until it is released
            zh: 先打开的人锁定记录，另一人在解锁前只能查看
        driver:
          weight: 2
          text: {en: Locks and their release, zh: 加锁和解锁}
      - text: {en: both see each other's changes as they type, zh: 双方边输入边看到彼此的改动}
        criterion:
          given: *concurrent_given
          when: *concurrent_when
          then: {en: both see each other's changes as they type, zh: 双方边输入边看到彼此的改动}
        driver:
          weight: 8
          text: {en: Live joint editing, zh: 实时协同编辑}

drivers:
  - id: base
    weight: 1.5
    text: {en: Edit form and validation, zh: 编辑表单和校验}
