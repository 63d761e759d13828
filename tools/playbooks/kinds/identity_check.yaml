id: identity_check
name: {en: Identity verification, zh: 实名认证}
match:
  actions:
    - '(?:complet|pass)\w* <words>(?:identity (?:verification|check)|kyc)|verif\w* (?:their|my|his|her) identity'
  features:
    - 'identity (?:verification|check)|kyc(?: check)?'
    - '实名认证'
  cues:
    - '(?:完成|进行|通过|提交|可以)实名认证'

questions:
  - id: evidence
    topic: {en: Evidence of identity, zh: 实名认证的方式}
    weight: 8
    settled_by:
      - 'passport|selfie|photo id|id (?:document|card)|driv\w+ licen[cs]e|national id|id number'
      - '身份证|人脸|刷脸|[二三四]要素|护照'
    question: {en: "What must someone show to prove who they are?", zh: 实名认证要核验什么？}
    why:
      en: "A face check stops stolen documents, but costs more, loses applicants and handles biometric data."
      zh: 人脸核验能防冒用，但更贵、流失更多，还涉及生物识别信息。
    options:
      - text: {en: an ID document and a selfie are checked, zh: 核验身份证并做人脸比对}
        recommended: true
        driver:
          weight: 2
          text: {en: Document and face check, zh: 证件识别和人脸核验}
      - text: {en: the name and ID number are checked against a register, zh: 只核验姓名和身份证号}
    criterion:
      given: {en: someone is not yet verified, zh: 用户尚未认证}
      when: {en: they go through the check, zh: 进行认证}
      then: {en: "{answer}", zh: "{answer}"}
  - id: failed
    topic: {en: When verification fails, zh: 认证不通过的处理}
    weight: 7
    settled_by:
      - '<failure>|manual\w*|by hand|<again>'
      - '不通过|人工|<failure>'
    question: {en: "What can a genuine person do when the check fails?", zh: 本人认证却没通过，怎么办？}
    why:
      en: "Some real customers always fail, through worn documents or changed names."
      zh: 证件磨损、改过名、有生僻字的真实用户总会被误拒。
    options:
      - text: {en: "after 3 failed tries, staff review it by hand", zh: 失败 3 次后转人工复核}
        recommended: true
        driver:
          weight: 2
          text: {en: Manual review of failed checks, zh: 认证的人工复核}
      - text: {en: they can only try again the next day, zh: 只能次日再次尝试}
    criterion:
      given: {en: the check has failed for a genuine person, zh: 真实用户认证未通过}
      when: {en: they want to go on, zh: 希望继续办理}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: reused
    given: {en: an identity is verified on one account, zh: 某个身份已在一个账号上认证}
    when: {en: it is submitted on another, zh: 另一个账号提交同一身份}
    then: {en: "this is detected, and nothing of the first account is shown", zh: 系统能够发现，且不泄露原账号的信息}
  - id: outage
    given: {en: the verification service does not answer, zh: 认证服务没有响应}
    when: {en: someone submits their details, zh: 用户提交认证}
    then: {en: they are neither verified nor charged a failed try, zh: 既不算通过，也不计入失败次数}

drivers:
  - id: base
    weight: 3
    text: {en: Verification service and status, zh: 对接认证服务和认证状态}

examples:
  - Customers must complete identity verification.
  - 用户需要完成实名认证
counter_examples:
  - The server shall verify the checksum.
  - 客服可以查看认证状态
