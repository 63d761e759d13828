id: auto_decision
name: {en: Automatic decision about a person, zh: 系统自动判定}
applies:
  en: "A rule, score or model accepts, rejects, flags or grades a person or their request: credit, fraud, screening, triage, automatic approval."
  zh: 由规则、评分或模型对某个人或其申请作出通过、拒绝、标记或评级的结论，如授信、风控、筛选、分诊、自动审批。

questions:
  - id: criteria
    topic: {en: Basis of the automatic decision, zh: 自动判定的依据}
    weight: 9
    essential: true
    question:
      en: Which rules or signals does the automatic decision rest on, and who may change them?
      zh: 系统依据哪些规则或信号来判定？谁可以调整？
    why:
      en: A written list of rules takes days to build; rules that staff can tune, or a trained model, are a product of their own.
      zh: 固定的规则清单几天就能做完；让业务自己调规则，或者训练模型，则是另一个量级的工作。
    answered:
      en: [approved if the score is above 700 and there are no arrears, rules are kept by the risk team]
      zh: [金额低于 500 元且无逾期记录的自动通过, 规则由风控部门配置]
    options:
      - text:
          en: a written list of rules, whose figures a named business owner can change
          zh: 书面的规则清单，其中的数值由指定的业务负责人调整
        recommended: true
        criterion:
          given: &criteria_given {en: a case comes up for a decision, zh: 有一个待判定的事项}
          when: &criteria_when {en: the system decides it, zh: 系统作出判定}
          then:
            en: the result follows the listed rules, and the rules that fired are recorded
            zh: 结果与规则清单一致，并记录命中的规则
      - text: {en: rules that staff put together themselves, zh: 业务人员自行编排的规则}
        criterion:
          given: *criteria_given
          when: *criteria_when
          then:
            en: the result follows the rules in force, and their version is recorded
            zh: 结果与当时生效的规则一致，并记录规则版本
        driver:
          weight: 5
          text: {en: An editor for rules, zh: 规则编辑器}
      - text: {en: "a score from a model, with a cut-off that the business sets", zh: 模型评分，分数线由业务方设定}
        criterion:
          given: *criteria_given
          when: *criteria_when
          then:
            en: the result follows the cut-off, and the score and model version are recorded
            zh: 结果与分数线一致，并记录评分和模型版本
        driver:
          weight: 6
          text: {en: Training and monitoring a model, zh: 模型训练和效果监控}
        risk:
          category: business
          likelihood: medium
          impact: high
          description:
            en: A model can treat some groups of people worse without anyone noticing.
            zh: 模型可能对某些人群更不利，而没有人察觉。
          mitigation:
            en: Compare outcomes across groups before launch, and regularly afterwards.
            zh: 上线前和上线后定期比较不同人群的判定结果。

  - id: appeal
    formerly: [risk_review.meanwhile]
    topic: {en: Review by a person, zh: 误判后的人工复核}
    weight: 8
    essential: false
    group: appeal
    question:
      en: How does someone who was wrongly turned down or flagged get a person to look at their case?
      zh: 被误拒或误判的人，怎么找到人工来复核？
    why:
      en: Every automatic check is wrong about some honest people, and in many places they have a right to a human review.
      zh: 任何自动判定都会误伤一部分正常用户，而且不少地方的法律要求提供人工复核。
    answered:
      en: [flagged cases go to manual review, the applicant can appeal]
      zh: [命中的转人工审核, 用户可以提交申诉]
    options:
      - text:
          en: they can ask for a review, and staff can overturn the decision with a reason
          zh: 当事人可以申请复核，工作人员可以写明理由后改判
        recommended: true
        criterion:
          given: &appeal_given
            en: the system finds against someone who is in the right
            zh: 系统对一个本无问题的人作出了不利判定
          when: &appeal_when {en: the decision is made, zh: 判定结果产生}
          then:
            en: they can ask for a review, and staff can overturn the decision with a reason
            zh: 当事人可以申请复核，工作人员可以写明理由后改判
        driver:
          weight: 2
          text: {en: "A review queue, and overturning decisions", zh: 复核队列和改判}
      - text: {en: the decision takes effect only once a member of staff has confirmed it, zh: 须经工作人员确认后才生效}
        criterion:
          given: *appeal_given
          when: *appeal_when
          then:
            en: the decision takes effect only once a member of staff has confirmed it
            zh: 须经工作人员确认后才生效
        driver:
          weight: 2
          text: {en: A queue for confirming decisions, zh: 人工确认队列}

  - id: explanation
    topic: {en: Reasons given, zh: 判定理由的告知}
    weight: 6
    essential: false
    question:
      en: How much is the person told about why the decision went against them?
      zh: 结果不利时，向当事人说明到什么程度？
    why:
      en: Too little leaves honest people unable to put things right; too much teaches cheats how to pass.
      zh: 说得太少，正常用户不知道该怎么补救；说得太细，又等于教人绕过规则。
    answered:
      en: [the main reasons are shown, the message does not reveal which rule fired]
      zh: [告知未通过的具体原因, 不向用户透露命中的规则]
    options:
      - text:
          en: they see the general reason and what they can do next, but no rules or scores
          zh: 告知大致原因和后续办法，不透露具体规则和分数
        recommended: true
        criterion:
          given: &explanation_given {en: the decision went against someone, zh: 判定结果对某人不利}
          when: &explanation_when {en: they are told the result, zh: 向其告知结果}
          then:
            en: they see the general reason and what they can do next, but no rules or scores
            zh: 告知大致原因和后续办法，不透露具体规则和分数
      - text: {en: they see each condition that they did not meet, zh: 逐条列出未满足的条件}
        criterion:
          given: *explanation_given
          when: *explanation_when
          then: {en: they see each condition that they did not meet, zh: 逐条列出未满足的条件}
      - text: {en: they see only the result and whom to contact, zh: 只告知结果和联系渠道}
        criterion:
          given: *explanation_given
          when: *explanation_when
          then: {en: they see only the result and whom to contact, zh: 只告知结果和联系渠道}

  - id: no_data
    topic: {en: Deciding without the data, zh: 数据缺失时的判定}
    weight: 7
    essential: false
    group: no_answer
    question:
      en: What is decided when the data that the check needs is missing or unavailable?
      zh: 判定所需的数据缺失或暂时取不到时，怎么判？
    why:
      en: Newcomers have no history and data sources go down. Passing everyone invites abuse; refusing everyone stops the business.
      zh: 新用户没有历史数据，数据源也会出故障。一律放行会被钻空子，一律拒绝业务就停了。
    answered:
      en: [with no credit history it goes to an underwriter, if scoring is down the payment is allowed]
      zh: [查不到数据的转人工, 风控超时默认放行]
    options:
      - text: {en: the case goes to a person to decide, zh: 转由人工判定}
        recommended: true
        criterion:
          given: &no_data_given {en: data that the check needs is missing, zh: 判定所需的数据缺失}
          when: &no_data_when {en: the case comes up for a decision, zh: 轮到该事项判定}
          then: {en: the case goes to a person to decide, zh: 转由人工判定}
      - text: {en: "the case goes ahead, and is marked for a later check", zh: 先放行，并标记为待事后核查}
        criterion:
          given: *no_data_given
          when: *no_data_when
          then: {en: "the case goes ahead, and is marked for a later check", zh: 先放行，并标记为待事后核查}
      - text: {en: "the case is refused, and the person is told what is missing", zh: 不予通过，并告知缺少什么}
        criterion:
          given: *no_data_given
          when: *no_data_when
          then: {en: "the case is refused, and the person is told what is missing", zh: 不予通过，并告知缺少什么}

drivers:
  - id: base
    weight: 4
    text: {en: "Evaluating the rules, and recording each decision", zh: 规则判定和结果留痕}
