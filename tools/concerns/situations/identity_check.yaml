id: identity_check
name: {en: Identity check, zh: 实名认证}
applies:
  en: "A person's or business's real identity or credentials are verified: KYC, real-name checks, licence checks."
  zh: 核验个人或企业的真实身份或资质，如实名认证、客户身份识别、证照核验。

questions:
  - id: evidence
    topic: {en: Evidence of identity, zh: 实名认证的方式}
    weight: 8
    essential: true
    question: {en: "What must someone show to prove who they are?", zh: 实名认证要核验什么？}
    why:
      en: A face check stops stolen documents, but costs more, loses applicants and handles biometric data.
      zh: 人脸核验能防冒用，但更贵、流失更多，还涉及生物识别信息。
    answered:
      en: [a passport and a selfie, checked against the national register]
      zh: [上传身份证并刷脸, 姓名和证件号二要素核验]
    options:
      - text: {en: an ID document and a selfie are checked, zh: 核验身份证并做人脸比对}
        recommended: true
        criterion:
          given: &evidence_given
            en: someone gives another person's real name and ID number
            zh: 某人填写了别人真实的姓名和证件号
          when: &evidence_when {en: the check is run, zh: 进行核验}
          then: {en: "it fails, because their face does not match the document", zh: 因人脸与证件不符而不通过}
        driver:
          weight: 2
          text: {en: Document and face check, zh: 证件识别和人脸核验}
      - text: {en: the name and ID number are checked against a register, zh: 只核验姓名和身份证号}
        criterion:
          given: *evidence_given
          when: *evidence_when
          then:
            en: it passes, since only the name and number are compared; a pair that does not match fails
            zh: 因只比对姓名和证件号而通过；两者不匹配的则不通过

  - id: failed
    topic: {en: When verification fails, zh: 认证不通过的处理}
    weight: 7
    essential: false
    group: appeal
    question: {en: "What can a genuine person do when the check fails?", zh: 本人认证却没通过，怎么办？}
    why:
      en: Some real customers always fail, through worn documents or changed names.
      zh: 证件磨损、改过名、有生僻字的真实用户总会被误拒。
    answered:
      en: [failed checks go to manual review, they can retry three times]
      zh: [认证失败可转人工审核, 每天最多重试 3 次]
    options:
      - text: {en: "after 3 failed tries, staff review it by hand", zh: 失败 3 次后转人工复核}
        recommended: true
        criterion:
          given: &failed_given {en: a genuine person has failed the check three times, zh: 本人已连续三次认证失败}
          when: &failed_when {en: they still want to go on, zh: 仍要继续办理}
          then: {en: their case goes to staff to review by hand, zh: 转由工作人员人工复核}
        driver:
          weight: 2
          text: {en: Manual review of failed checks, zh: 认证的人工复核}
      - text: {en: they can only try again the next day, zh: 只能次日再次尝试}
        criterion:
          given: *failed_given
          when: *failed_when
          then: {en: they are told to try again the next day, zh: 提示次日再试}

drivers:
  - id: base
    weight: 3
    text: {en: Verification service and status, zh: 对接认证服务和认证状态}
