id: deletion
name: {en: Deleting, zh: 删除与停用}
applies:
  en: Records or things are deleted, removed, deactivated or retired by someone.
  zh: 有人删除、移除、停用或下架记录或物品。

questions:
  - id: recovery
    topic: {en: Recovery after deletion, zh: 删除后能否恢复}
    weight: 7
    essential: false
    question: {en: "Can it be brought back after deletion?", zh: 删除后还能恢复吗？}
    why:
      en: A way back needs a bin and a clean-up job; without one, a slip means restoring a backup.
      zh: 能恢复就要做回收站和定期清理；不能恢复，误删就只能从备份里找。
    answered:
      en: [moved to the bin for 30 days, deletion is permanent]
      zh: [删除后进入回收站, 删除后不可恢复]
    options:
      - text:
          en: deleted items can be restored for 30 days, then are gone for good
          zh: 30 天内可以恢复，之后彻底删除
        recommended: true
        criterion:
          given: &recovery_given {en: something was deleted by mistake yesterday, zh: 昨天误删了一条内容}
          when: &recovery_when {en: someone tries to get it back, zh: 有人想找回}
          then:
            en: it is restored as it was, which is no longer possible after 30 days
            zh: 可以原样恢复；超过 30 天则不能
        driver:
          weight: 1.5
          text: {en: "Bin, restoring and clean-up", zh: 回收站、恢复和定期清理}
      - text: {en: "deletion is permanent, after a confirmation", zh: 确认后永久删除，不可恢复}
        criterion:
          given: *recovery_given
          when: *recovery_when
          then: {en: "it cannot be restored, as the confirmation had warned", zh: 无法恢复，与删除前的确认提示一致}

  - id: dependants
    topic: {en: Data that depends on it, zh: 关联数据的处理}
    weight: 7
    essential: true
    question:
      en: What if other data still refers to what is being removed?
      zh: 要删除的内容还被其他数据引用着，怎么处理？
    why:
      en: It is blocked, deleted along with it or left behind, and each gives a different result in lists and reports.
      zh: 是禁止删除、一并删除还是保留，直接影响列表和报表里的数据。
    answered:
      en: [cannot be deleted while it is in use, its sub-items are deleted with it]
      zh: [已被引用的不允许删除, 下级数据一并删除]
    options:
      - text:
          en: deletion is refused while it is in use, and the message says where
          zh: 仍被引用时不允许删除，并提示被哪里引用
        recommended: true
        criterion:
          given: &dependants_given {en: other data refers to an item, zh: 某条内容还被其他数据引用}
          when: &dependants_when {en: someone deletes the item, zh: 有人删除它}
          then:
            en: deletion is refused while it is in use, and the message says where
            zh: 仍被引用时不允许删除，并提示被哪里引用
      - text: {en: "related data is deleted with it, after a warning", zh: 提示后连同关联数据一并删除}
        criterion:
          given: *dependants_given
          when: *dependants_when
          then: {en: "related data is deleted with it, after a warning", zh: 提示后连同关联数据一并删除}
        risk:
          category: business
          likelihood: medium
          impact: high
          description: {en: One click can remove far more than the person meant., zh: 一次点击可能删掉远超预期的数据。}
          mitigation: {en: "Show what will go, with counts, before confirming.", zh: 确认前列出将被删除的内容和数量。}
      - text: {en: "related data stays, and shows the item as deleted", zh: 关联数据保留，对应位置显示“已删除”}
        criterion:
          given: *dependants_given
          when: *dependants_when
          then: {en: "related data stays, and shows the item as deleted", zh: 关联数据保留，对应位置显示“已删除”}

drivers:
  - id: base
    weight: 1
    text: {en: "Deleting, with confirmation", zh: 删除操作和确认}
