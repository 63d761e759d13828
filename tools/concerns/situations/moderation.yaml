id: moderation
name: {en: Moderation, zh: 内容审核}
applies: {en: "User content is reported, screened, hidden or taken down.", zh: 用户发布的内容被举报、筛查、隐藏或下架。}

questions:
  - id: decider
    topic: {en: Who decides on content, zh: 违规内容由谁判定}
    weight: 7
    essential: true
    group: content_check
    question: {en: "Do people or a filter decide what is taken down?", zh: 违规内容靠人工判定，还是机器判定？}
    why:
      en: People need a queue and working hours; a filter makes mistakes that someone has to undo.
      zh: 人工要有审核后台和排班；机审会误判，需要有人复核。
    answered:
      en: [moderators review each report, a filter blocks banned words]
      zh: [机审后再人工复核, 由运营人工审核]
    options:
      - text: {en: moderators decide every case, zh: 全部由人工审核}
        criterion:
          given: &decider_given {en: some content may break the rules, zh: 某条内容可能违规}
          when: &decider_when {en: it is posted or reported, zh: 该内容被发布或被举报}
          then: {en: it is taken down only when a moderator decides so, zh: 只有审核员判定违规后才下架}
      - text:
          en: a filter holds back suspect content, and moderators decide on it
          zh: 机审先拦截可疑内容，再由人工复核
        recommended: true
        criterion:
          given: *decider_given
          when: *decider_when
          then:
            en: it is held back if the filter suspects it, until a moderator decides
            zh: 机审认为可疑的先拦截，由审核员最终判定
        driver:
          weight: 3
          text: {en: Automatic screening, zh: 接入机器审核}

  - id: appeal
    topic: {en: Notice and appeal, zh: 处理结果的告知和申诉}
    weight: 6
    essential: false
    group: appeal
    question: {en: "Is the author told, and can they appeal?", zh: 处理后是否告知作者？能否申诉？}
    why:
      en: An appeal means that removed content must be kept and can be restored.
      zh: 允许申诉，被处理的内容就必须保留并且能够恢复。
    answered:
      en: [the author is notified and can appeal, removal is final]
      zh: [下架后通知作者并可申诉, 处理结果不接受申诉]
    options:
      - text: {en: the author is told the reason and can appeal, zh: 告知作者原因，并允许申诉}
        recommended: true
        criterion:
          given: &appeal_given {en: someone has posted content, zh: 某人发布了一条内容}
          when: &appeal_when {en: it is taken down, zh: 该内容被下架}
          then: {en: the author is told the reason and can appeal, zh: 告知作者原因，并允许申诉}
        driver:
          weight: 1.5
          text: {en: Appeals, zh: 申诉流程}
      - text: {en: "the author is told the reason, and the decision is final", zh: 告知作者原因，不提供申诉}
        criterion:
          given: *appeal_given
          when: *appeal_when
          then: {en: "the author is told the reason, and the decision is final", zh: 告知作者原因，不提供申诉}

  - id: false_reports
    topic: {en: Malicious reports, zh: 恶意举报}
    weight: 6
    essential: false
    question:
      en: What stops a group of people from getting harmless content removed by reporting it?
      zh: 怎么防止一群人靠集中举报，把没问题的内容弄下架？
    why:
      en: If a count of reports is enough, any rival with a few accounts can silence anyone.
      zh: 只看举报次数的话，对手找几个账号就能让任何人消失。
    answered:
      en: [reports only queue it for review, repeat false reporters are ignored]
      zh: [举报仅触发人工审核, 恶意举报的账号降低权重]
    options:
      - text:
          en: reports only move content up the review queue, and never remove it by themselves
          zh: 举报只会提高审核的优先级，不会直接导致下架
        recommended: true
        criterion:
          given: &false_reports_given {en: some content breaks no rule, zh: 某条内容并未违规}
          when: &false_reports_when {en: many accounts report it within an hour, zh: 一小时内被许多账号举报}
          then: {en: "it stays visible, and moves up the review queue", zh: 内容仍然可见，并被优先审核}
      - text:
          en: reports can hide content until it is reviewed, and content once cleared cannot be hidden that way again
          zh: 举报可以使内容暂时隐藏，审核无问题的不再因举报而隐藏
        criterion:
          given: *false_reports_given
          when: *false_reports_when
          then:
            en: it is hidden until a moderator clears it, and further reports then leave it visible
            zh: 内容暂时隐藏，审核通过后恢复，再被举报也不隐藏

risks:
  - id: backlog
    category: business
    likelihood: medium
    impact: high
    description:
      en: Harmful content stays up at night and at weekends, when nobody is watching the queue.
      zh: 夜间和节假日无人处理，违规内容会长时间挂在线上。
    mitigation:
      en: Set a handling time for each severity, and hide heavily reported items meanwhile.
      zh: 按严重程度约定处理时限，举报量高的内容先自动隐藏。

drivers:
  - id: base
    weight: 3
    text: {en: "Cases, decisions and their record", zh: 审核列表、处置操作和记录}
