id: sensitive_access
name: {en: Broad access to sensitive data, zh: 大范围接触敏感数据}
applies:
  en: Staff or outsiders can view, search or export sensitive data (health, identity numbers, contact details, pay, finances, recordings) of many or any people, even with no security word in the text.
  zh: 工作人员或外部人员可以查看、搜索或导出许多人乃至任何人的敏感数据，如健康、证件号、联系方式、薪酬、财务、录音录像。

questions:
  - id: need
    topic: {en: Need to know, zh: 敏感信息的可查范围}
    weight: 9
    essential: true
    group: data_reach
    question:
      en: "Do they need everyone's sensitive details, or would those of the people they are dealing with be enough?"
      zh: 真的需要看到所有人的敏感信息吗？只看自己正在经办的人，够不够用？
    why:
      en: With access to everyone, one curious employee or one stolen password exposes them all.
      zh: 谁的都能看，那么一个好奇的员工或一个被盗的账号，就能泄露所有人的信息。
    answered:
      en: [only for patients under their care, only while a ticket is assigned to them]
      zh: [仅限本人负责的客户, 处理工单期间才可查看]
    options:
      - text:
          en: "staff see their own cases, and others only with a stated reason that is reviewed"
          zh: 限本人经办的对象，查看其他人须填写理由并接受复查
        recommended: true
        criterion:
          given: &need_given {en: a user has no current dealings with a person, zh: 某用户与某人当前没有业务关系}
          when: &need_when {en: they try to open that person's sensitive details, zh: 尝试查看此人的敏感信息}
          then:
            en: they must give a reason first, and the access is reported for review
            zh: 须先填写理由，本次查看被提交复查
        driver:
          weight: 3
          text: {en: "Access by case, with an exception route", zh: 按经办关系授权及例外通道}
      - text: {en: staff see their own cases only, zh: 只能在本人经办的范围内查看}
        criterion:
          given: *need_given
          when: *need_when
          then: {en: it is refused, zh: 查看被拒绝}
        driver:
          weight: 2
          text: {en: Access by case, zh: 按经办关系授权}
      - text: {en: everyone in the role sees anyone's details, zh: 对该角色全部开放}
        criterion:
          given: *need_given
          when: *need_when
          then: {en: the details are shown, zh: 可以查看}
        risk:
          category: security
          likelihood: high
          impact: high
          description:
            en: One misused account exposes everybody's sensitive details.
            zh: 一个账号被滥用，所有人的敏感信息都会泄露。
          mitigation:
            en: Keep the role small, log each look and alert on unusual volumes.
            zh: 严格控制该角色的人数，记录每次查看，并对异常访问量告警。

  - id: masking
    topic: {en: Full or masked values, zh: 是否脱敏显示}
    weight: 8
    essential: false
    group: visible_fields
    question:
      en: Must the sensitive values be shown in full, or is a masked form enough for the job?
      zh: 敏感内容必须完整显示吗？脱敏之后够不够用？
    why:
      en: Most tasks only need to confirm a value, and whatever is on the screen can be photographed.
      zh: 多数工作只需要核对一下，而屏幕上显示出来的，就能被拍走。
    answered:
      en: [only the last four digits are shown, revealed on click]
      zh: [手机号中间四位打码, 点击后才显示完整信息]
    options:
      - text:
          en: "the values are masked, and revealed one at a time on request, which is logged"
          zh: 默认脱敏，点开单条才显示原文并留痕
        recommended: true
        criterion:
          given: &masking_given {en: a record holds sensitive values, zh: 某条记录含有敏感内容}
          when: &masking_when {en: a user with access opens it, zh: 有权限的用户打开它}
          then:
            en: the values are masked, and revealed one at a time on request, which is logged
            zh: 敏感内容默认脱敏，点开单条才显示原文并留痕
        driver:
          weight: 2
          text: {en: "Masking, and revealing on request", zh: 脱敏和按需查看}
      - text: {en: the values are always masked, zh: 始终脱敏显示}
        criterion:
          given: *masking_given
          when: *masking_when
          then: {en: the values are always masked, zh: 敏感内容始终脱敏显示}
      - text: {en: the values are shown in full, zh: 完整显示}
        criterion:
          given: *masking_given
          when: *masking_when
          then: {en: the values are shown in full, zh: 敏感内容完整显示}
        risk:
          category: security
          likelihood: medium
          impact: high
          description:
            en: Anyone who sees or photographs the screen gets the full values.
            zh: 看到或拍下屏幕的人都能拿到完整信息。
          mitigation: {en: "Show them only on the detail page, under a watermark.", zh: 只在详情页显示，并加上水印。}

  - id: trail
    topic: {en: Record of who looked, zh: 查看是否留痕}
    weight: 7
    essential: false
    group: access_log
    question:
      en: Is each look at these details recorded, and does anyone review the record?
      zh: 每次查看这些信息要不要记录？记录有没有人检查？
    why:
      en: Looking changes nothing, so without a record nobody can tell afterwards who leaked something.
      zh: 查看不会改动任何数据，不专门记录，泄露之后就查不出是谁。
    answered:
      en: [every view is logged, access logs are reviewed monthly]
      zh: [每次查看都记入审计日志, 异常访问自动告警]
    options:
      - text:
          en: each look is logged, and unusual patterns are reported to a named reviewer
          zh: 每次查看都留痕，异常情况报告给指定的检查人
        recommended: true
        criterion:
          given: &trail_given {en: a user has opened someone's sensitive details, zh: 某用户查看了一个人的敏感信息}
          when: &trail_when {en: an auditor checks who has seen them, zh: 审计人员核查谁看过这些信息}
          then:
            en: the log shows who looked and when, and whether it was reported as unusual
            zh: 日志显示查看人和时间，以及是否被报告为异常
        driver:
          weight: 2
          text: {en: Logging reads and reporting unusual ones, zh: 查看日志和异常报告}
      - text: {en: "each look is logged, for use if there is a complaint", zh: 每次查看都留痕，供投诉时调查}
        criterion:
          given: *trail_given
          when: *trail_when
          then: {en: the log shows who looked and when, zh: 日志显示查看人和时间}
        driver:
          weight: 1
          text: {en: Logging reads, zh: 查看日志}

  - id: copies
    topic: {en: Copying in bulk, zh: 防止批量带走}
    weight: 7
    essential: false
    question:
      en: What stops someone from copying these details in bulk and taking them away?
      zh: 怎么防止有人把这些信息成批复制带走？
    why:
      en: Once it is in a file, no permission or deletion here can reach it.
      zh: 数据一旦存成文件，系统里的权限和删除就都管不到它了。
    answered:
      en: [exports need approval and carry a watermark, at most 50 look-ups a day]
      zh: [导出须审批并加水印, 禁止批量导出]
    options:
      - text:
          en: taking sensitive details in bulk needs approval, and each copy names who took it
          zh: 批量获取敏感信息须经审批，每份副本标明获取人
        recommended: true
        criterion:
          given: &copies_given {en: a user may see sensitive details, zh: 某用户有权查看敏感信息}
          when: &copies_when {en: they try to take those of thousands of people, zh: 尝试获取数千人的信息}
          then:
            en: they get nothing until it is approved, and the copy then carries their name
            zh: 审批通过前无法获取，通过后的副本带有其姓名
        driver:
          weight: 3
          text: {en: Approval and marking of copies, zh: 批量获取的审批和水印}
      - text:
          en: sensitive details cannot be exported, and look-ups are limited each day
          zh: 敏感信息不能导出，每日查看次数设上限
        criterion:
          given: *copies_given
          when: *copies_when
          then:
            en: no export holds them, and look-ups stop at the daily limit
            zh: 导出文件不含这些信息，查看达到每日上限后被拒绝

drivers:
  - id: base
    weight: 2
    text: {en: Controlling access to sensitive details, zh: 敏感信息的访问控制}
