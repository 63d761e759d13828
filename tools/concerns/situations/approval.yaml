id: approval
name: {en: Approval, zh: 审批}
applies:
  en: Something needs a person's approval, review or sign-off before it counts.
  zh: 某件事须经人工审批、审核或签字后才生效。

questions:
  - id: approvers
    topic: {en: Approval steps, zh: 审批层级}
    weight: 8
    essential: true
    question: {en: "Who approves it, and in how many steps?", zh: 由谁审批？分几级？}
    why:
      en: One fixed approver is a status field; chains that vary by amount or department are a workflow engine.
      zh: 固定一级审批只是一个状态字段；按金额、部门走不同的流程，就需要流程引擎。
    settled_by:
      - '\b(?:approv\w+|sign-?off|signed off|authori[sz]\w+) (?:by|from)\b'
      - '\b(?:approves|signs off|\w+.s approval)\b'
      - '[由经][^,。]{1,12}(?:审批|审核|批准|同意)|(?:主管|经理|领导|上级|主任|负责人|总监|财务)(?:审批|审核|批准|同意)'
    answered:
      en: [approved by the line manager, "first the team lead, then finance"]
      zh: [由直属主管审批, 部门经理初审，财务复审]
    options:
      - text: {en: "one step, by the submitter's manager", zh: 一级审批，由直属上级处理}
        recommended: true
        criterion:
          given: &approvers_given {en: a request needs approval, zh: 有一份申请需要审批}
          when: &approvers_when {en: it is submitted, zh: 申请提交}
          then:
            en: it goes to the submitter's manager, and takes effect once they approve
            zh: 申请送达提交人的直属上级，通过后即生效
      - text: {en: "two steps: the manager, then the responsible department", zh: 两级审批：先直属上级，再主管部门}
        criterion:
          given: *approvers_given
          when: *approvers_when
          then:
            en: it takes effect only after the manager and then the department have approved
            zh: 直属上级和主管部门依次通过后才生效
        driver:
          weight: 2
          text: {en: A second approval step, zh: 第二级审批}
      - text: {en: steps that administrators configure by condition, zh: 由管理员按条件配置审批流程}
        criterion:
          given: *approvers_given
          when: *approvers_when
          then:
            en: it goes through the steps configured for its conditions, in order
            zh: 申请按其条件对应的流程逐级流转
        driver:
          weight: 8
          text: {en: Configurable approval flows, zh: 可配置的审批流程}
    if_assumed:
      category: scope
      likelihood: medium
      impact: high
      description:
        en: Real approval rules often turn out to vary by amount or department, which a fixed flow cannot hold.
        zh: 实际的审批规则常常因金额、部门而异，写死的流程到时候撑不住。
      mitigation:
        en: Walk through three recent real cases with the people who approved them.
        zh: 找审批人过一遍最近的三个真实案例。

  - id: rejected
    topic: {en: After a rejection, zh: 驳回后的处理}
    weight: 6
    essential: false
    question: {en: "What happens after a rejection?", zh: 被驳回之后怎么办？}
    why:
      en: Resubmitting needs editing, a history of rounds and a rule on where approval restarts.
      zh: 允许重新提交，就要支持修改、保留每一轮记录，并明确从哪一级重新审。
    answered:
      en: [rejected requests go back to the author with a comment, a rejection is final]
      zh: [驳回后可修改再提交, 不通过的直接关闭]
    options:
      - text:
          en: it goes back with a reason, and can be edited and resubmitted from the start
          zh: 附上原因退回，修改后可重新提交，从头审批
        recommended: true
        criterion:
          given: &rejected_given {en: a request is waiting for approval, zh: 申请正在等待审批}
          when: &rejected_when {en: the approver rejects it, zh: 审批人驳回}
          then:
            en: it goes back with a reason, and can be edited and resubmitted from the start
            zh: 附上原因退回，修改后可重新提交，从头审批
      - text: {en: "the rejection is final, and a new request is needed", zh: 驳回即结束，需要另行发起申请}
        criterion:
          given: *rejected_given
          when: *rejected_when
          then: {en: "the rejection is final, and a new request is needed", zh: 驳回即结束，需要另行发起申请}

  - id: absent
    formerly: [risk_review.overdue]
    topic: {en: When the approver does not act, zh: 审批超时的处理}
    weight: 6
    essential: false
    group: nobody_acts
    question: {en: "What if the approver is away or does nothing?", zh: 审批人休假或一直不处理怎么办？}
    why:
      en: Requests stuck with one absent person are the commonest complaint about approvals.
      zh: 单子卡在某个人手里，是审批功能最常见的抱怨。
    answered:
      en: [escalates after 48 hours, a deputy approves during absences]
      zh: [超过 2 天未处理自动转上级, 休假期间由代理人审批]
    options:
      - text:
          en: they are reminded after 2 working days, and an administrator can reassign it
          zh: 2 个工作日后提醒，管理员可以转交他人
        recommended: true
        criterion:
          given: &absent_given {en: a request is waiting for approval, zh: 申请正在等待审批}
          when: &absent_when {en: the approver does nothing, zh: 审批人一直不处理}
          then:
            en: they are reminded after 2 working days, and an administrator can reassign it
            zh: 2 个工作日后提醒，管理员可以转交他人
      - text: {en: it escalates to the next level after 3 working days, zh: 3 个工作日后自动转交上一级}
        criterion:
          given: *absent_given
          when: *absent_when
          then: {en: it escalates to the next level after 3 working days, zh: 3 个工作日后自动转交上一级}
        driver:
          weight: 1.5
          text: {en: Automatic escalation, zh: 超时自动升级}

  - id: own_request
    topic: {en: The approver's own request, zh: 审批人自己的申请}
    weight: 6
    essential: false
    question:
      en: Who approves when the approver is the one who made the request?
      zh: 申请人恰好就是审批人时，由谁来批？
    why:
      en: Managers make requests too. If they can approve their own, the check fails for those who can do most harm.
      zh: 主管自己也会提申请。如果能自己批自己，这道关对权限最大的人反而不起作用。
    answered:
      en: [nobody can approve their own request, the approver must be a different person]
      zh: [不能审批自己提交的申请, 制单人与审核人不得为同一人]
    options:
      - text: {en: "it goes to the next level up, and they cannot approve it", zh: 转由上一级审批，本人不能处理}
        recommended: true
        criterion:
          given: &own_request_given
            en: someone would normally approve this kind of request
            zh: 某人是这类申请的审批人
          when: &own_request_when {en: they submit one themselves, zh: 本人提交了一份申请}
          then: {en: "it goes to the next level up, and they cannot approve it", zh: 转由上一级审批，本人不能处理}
      - text: {en: another approver at the same level decides it, zh: 由同级的另一位审批人处理}
        criterion:
          given: *own_request_given
          when: *own_request_when
          then: {en: another approver at the same level decides it, zh: 由同级的另一位审批人处理}
      - text: {en: "it is approved automatically, and marked as self-approved", zh: 自动通过，并标记为本人自批}
        criterion:
          given: *own_request_given
          when: *own_request_when
          then: {en: "it is approved automatically, and marked as self-approved", zh: 自动通过，并标记为本人自批}
        risk:
          category: security
          likelihood: medium
          impact: high
          description:
            en: An approver can pass their own requests with nobody else looking.
            zh: 审批人可以在无人过问的情况下通过自己的申请。
          mitigation: {en: Have someone else review self-approved requests every month., zh: 每月由他人复查自批的申请。}

  - id: changed
    topic: {en: Changes after approval, zh: 审批通过后的修改}
    weight: 6
    essential: false
    question:
      en: If it is changed after approval, does it have to be approved again?
      zh: 审批通过后内容又改了，要不要重新审批？
    why:
      en: Otherwise someone can have a modest version approved and then turn it into a different one.
      zh: 否则就可以先拿一个容易通过的版本去批，批完再改成别的。
    answered:
      en: [any edit resets the approval, approved items are locked]
      zh: [修改后需重新审批, 审批通过后不可修改]
    options:
      - text:
          en: a change needs approval again, and the approved version stands until then
          zh: 修改须重新审批，通过之前仍以原版本为准
        recommended: true
        criterion:
          given: &changed_given {en: a request has been approved, zh: 申请已审批通过}
          when: &changed_when {en: someone tries to change what it asks for, zh: 有人要修改其内容}
          then:
            en: a change needs approval again, and the approved version stands until then
            zh: 修改须重新审批，通过之前仍以原版本为准
        driver:
          weight: 2
          text: {en: A pending version beside the approved one, zh: 已批版本与待批版本并存}
      - text: {en: "it cannot be changed, only withdrawn and submitted anew", zh: 内容不能修改，只能撤回后重新提交}
        criterion:
          given: *changed_given
          when: *changed_when
          then: {en: "it cannot be changed, only withdrawn and submitted anew", zh: 内容不能修改，只能撤回后重新提交}

drivers:
  - id: base
    weight: 3
    text: {en: "Approval states, to-do list and history", zh: 审批状态、待办列表和审批记录}
