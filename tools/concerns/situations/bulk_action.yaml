id: bulk_action
name: {en: Acting on many at once, zh: 批量操作}
applies:
  en: "One action is applied to many existing records at once: bulk approve, update, send, close, assign."
  zh: 对多条已有记录一次性执行同一操作，如批量审批、修改、发送、关闭、分配。

questions:
  - id: partial
    topic: {en: Partial failure of a bulk action, zh: 批量操作部分失败}
    weight: 7
    essential: false
    question:
      en: If the action fails for some of the selected items, do the others still go through?
      zh: 选中的里面有几条处理不了，其余的还继续吗？
    why:
      en: In any large selection some will be locked, changed or out of the person's reach, and they need to know which.
      zh: 选得一多，总有几条被锁定、已变更或没有权限，操作的人必须知道是哪几条。
    answered:
      en: [failures are listed and the rest go through, all or nothing]
      zh: [失败的单独列出，不影响其他, 任意一条失败则全部回滚]
    options:
      - text:
          en: the others go through, and the failures are listed with reasons
          zh: 其余照常处理，并列出失败的条目和原因
        recommended: true
        criterion:
          given: &partial_given
            en: 100 items are selected, and 3 of them cannot be processed
            zh: 选中 100 条，其中 3 条无法处理
          when: &partial_when {en: the action is run, zh: 执行批量操作}
          then:
            en: the others go through, and the failures are listed with reasons
            zh: 其余照常处理，并列出失败的条目和原因
      - text:
          en: nothing is changed, and the failures are listed with reasons
          zh: 全部不作处理，并列出失败的条目和原因
        criterion:
          given: *partial_given
          when: *partial_when
          then:
            en: nothing is changed, and the failures are listed with reasons
            zh: 全部不作处理，并列出失败的条目和原因

  - id: selection
    topic: {en: Reach of a bulk action, zh: 批量操作的范围}
    weight: 6
    essential: false
    question:
      en: "How many items can one action cover: the visible page, or everything that matches?"
      zh: 一次最多能处理多少：只是当前页，还是所有符合条件的？
    why:
      en: A page can be done while the person waits. Everything that matches needs a background job, and makes a slip much bigger.
      zh: 一页的量可以当场处理完；全部符合条件的就要做成后台任务，误操作的影响也大得多。
    answered:
      en: [up to 200 at a time, applies to all results of the filter]
      zh: [单次最多 100 条, 支持跨页全选]
    options:
      - text: {en: the items ticked on the visible page, zh: 当前页勾选的条目}
        recommended: true
        criterion:
          given: &selection_given
            en: 5,000 items match, and 50 are shown on the page
            zh: 共 5000 条符合条件，当前页显示 50 条
          when: &selection_when {en: someone selects all and runs the action, zh: 有人全选并执行操作}
          then: {en: "the confirmation says 50, and only those change", zh: 确认提示显示 50 条，且只处理这些}
      - text: {en: "everything that matches, across all pages", zh: 所有页中符合条件的条目}
        criterion:
          given: *selection_given
          when: *selection_when
          then:
            en: the confirmation says 5,000, and progress is shown until all are done
            zh: 确认提示显示 5000 条，并显示进度直到全部完成
        driver:
          weight: 3
          text: {en: A background job with progress, zh: 后台任务和进度显示}

drivers:
  - id: base
    weight: 2
    text: {en: Selecting many and acting on each, zh: 多选和批量执行}
