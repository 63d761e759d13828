id: copying
name: {en: Copies and templates, zh: 复制与模板}
applies:
  en: Something new is made as a copy of an existing record, or from a template.
  zh: 通过复制已有记录或套用模板来新建。

questions:
  - id: contents
    formerly: [copying.depth]
    topic: {en: What a copy takes along, zh: 复制的范围}
    weight: 7
    essential: false
    question:
      en: What comes along into the copy, and what starts afresh, such as dates, status, people and attachments?
      zh: 哪些内容跟着复制过去，哪些要重新开始？比如日期、状态、人员和附件。
    why:
      en: A copy that keeps the old approval, dates or members looks finished and reaches the wrong people.
      zh: 副本如果带着原来的审批状态、日期或成员，会被当成已经办完的，还可能给错人看。
    answered:
      en: [along with its settings and attachments, dates and status are reset]
      zh: [连同附件和配置一起复制, 不复制状态和历史记录]
    options:
      - text:
          en: content and settings are copied; status, dates, people and history start afresh
          zh: 复制内容和设置；状态、日期、人员和历史不带过去
        recommended: true
        criterion:
          given: &contents_given
            en: a record has content, a status, people and a history
            zh: 某条记录已有内容、状态、相关人员和历史
          when: &contents_when {en: it is copied, zh: 复制这条记录}
          then:
            en: the copy has the same content and settings, and none of the status, dates, people or history
            zh: 副本的内容和设置与原件相同，不含原件的状态、日期、人员和历史
      - text: {en: the person chooses which parts to copy, zh: 由操作人勾选要复制的部分}
        criterion:
          given: *contents_given
          when: *contents_when
          then: {en: the copy holds exactly the parts that were chosen, zh: 副本只含勾选的部分}
        driver:
          weight: 1
          text: {en: Choosing the parts to copy, zh: 复制范围的勾选}

  - id: link
    topic: {en: Later changes to the original, zh: 原件变更对副本的影响}
    weight: 5
    essential: false
    question:
      en: If the original or the template changes later, do the copies change with it?
      zh: 原件或模板以后改了，已经复制出去的要不要跟着变？
    why:
      en: Copies that follow need a link and a rule for local edits; copies that do not must be corrected one by one.
      zh: 跟着变，就要维护关联并处理各自的改动；不跟着变，出了错就得逐个去改。
    answered:
      en: [the copy is independent of the original, template updates apply everywhere]
      zh: [复制后与原件互不影响, 模板更新后自动生效]
    options:
      - text: {en: each copy is independent from then on, zh: 复制之后各自独立，互不影响}
        recommended: true
        criterion:
          given: &link_given {en: a copy has been made, zh: 已经复制出一份副本}
          when: &link_when {en: the original is changed, zh: 修改原件}
          then: {en: the copy stays as it was, zh: 副本保持不变}
      - text:
          en: the owner of each copy is offered the change
          zh: 提示各副本的负责人，由其决定是否更新
        criterion:
          given: *link_given
          when: *link_when
          then:
            en: the copy changes only if its owner accepts the change
            zh: 负责人接受后，副本才更新
        driver:
          weight: 3
          text: {en: Passing changes on to copies, zh: 把变更同步给副本}

drivers:
  - id: base
    weight: 1
    text: {en: Copying a record with its parts, zh: 复制记录及其附属内容}
