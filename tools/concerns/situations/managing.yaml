id: managing
name: {en: Managing records, zh: 记录管理}
applies:
  en: The text only says that someone can “manage” or “maintain” a kind of record.
  zh: 只说某人可以“管理”或“维护”某类记录，没有说明具体操作。

questions:
  - id: operations
    topic: {en: What managing covers, zh: 管理包含的操作}
    weight: 8
    essential: true
    question: {en: "Which operations does managing these records cover?", zh: 这里的“管理”具体包含哪些操作？}
    why:
      en: The word can mean a read-only list or four screens, and each person fills it in differently.
      zh: “管理”可以只是一张列表，也可以是一整套页面，各人理解不同。
    answered:
      en: ["add, edit and deactivate them", "create, rename and delete"]
      zh: [支持新增、修改和停用, 包括增删改查]
    options:
      - text: {en: "view, add, edit and delete", zh: 查看、新增、编辑和删除}
        recommended: true
        criterion:
          given: &operations_given {en: someone may manage these records, zh: 某人有权管理这类记录}
          when: &operations_when {en: they open the page for it, zh: 打开管理页面}
          then: {en: "they can view, add, edit and delete a record", zh: 可以查看、新增、编辑和删除记录}
      - text: {en: "view, add and edit, with switching off in place of deleting", zh: 查看、新增和编辑，只停用不删除}
        criterion:
          given: *operations_given
          when: *operations_when
          then:
            en: they can view, add, edit and switch off a record, but not delete it
            zh: 可以查看、新增、编辑和停用记录，但不能删除
      - text: {en: view and edit only, zh: 只能查看和编辑}
        criterion:
          given: *operations_given
          when: *operations_when
          then:
            en: they can view and edit a record, but not add or delete one
            zh: 可以查看和编辑记录，但不能新增或删除

drivers:
  - id: base
    weight: 2
    text: {en: List and edit screens, zh: 列表页和编辑页}
