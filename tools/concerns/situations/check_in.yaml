id: check_in
formerly: [attendance]
name: {en: Recording presence, zh: 签到与打卡}
applies:
  en: "Presence is recorded: clocking in, attendance, checking in on arrival, admission at a gate."
  zh: 记录某人到场，如上下班打卡、点名、到达签到、闸口入场。

questions:
  - id: presence
    formerly: [attendance.place]
    topic: {en: Proof of presence, zh: 到场的核验方式}
    weight: 7
    essential: true
    question:
      en: What shows that the person was really there, and that nobody checked in for them?
      zh: 怎么证明本人确实到了现场，而不是别人代签的？
    why:
      en: A fixed code can be photographed and passed on; location and face checks bring personal data and false refusals.
      zh: 固定的二维码拍个照就能转发；用定位或人脸，又涉及个人信息，还会误拒。
    settled_by:
      - '(?a)\b(?:gps|geofenc\w+|face|badges?|qr|fingerprints?|turnstiles?|reception)\b'
      - '定位|米内|人脸|刷脸|扫码|指纹|闸机|拍照'
    answered:
      en: [within 100 m of the site, staff check a photo ID]
      zh: [须在定位范围内并刷脸, 扫描动态二维码]
    options:
      - text: {en: "the person's own signed-in device, located at the place", zh: 使用本人已登录的设备，且定位在现场}
        recommended: true
        criterion:
          given: &presence_given {en: someone is not at the place, zh: 某人并不在现场}
          when: &presence_when {en: "they, or a friend for them, try to check in", zh: 本人或他人代为签到}
          then:
            en: it is refused from elsewhere, and from anyone else's account
            zh: 不在现场或使用他人账号的，均无法签到
        driver:
          weight: 2
          text: {en: Checking the location, zh: 定位校验}
      - text: {en: a check of the person by staff or a reader on site, zh: 由现场的工作人员或设备核验本人}
        criterion:
          given: *presence_given
          when: *presence_when
          then: {en: "it is refused, because the person is not there to be checked", zh: 因本人未到场核验而无法签到}
      - text: {en: only the person's own confirmation, zh: 本人自行确认，不作核验}
        criterion:
          given: *presence_given
          when: *presence_when
          then: {en: "it is accepted, and recorded as self-reported", zh: 签到成功，并记为本人自报}

  - id: missed
    formerly: [attendance.missed]
    topic: {en: Missed check-ins, zh: 漏签的处理}
    weight: 7
    essential: false
    question:
      en: What happens when someone was there but forgot, or was unable, to check in or out?
      zh: 人确实到了，却忘了或没能签到、签退，怎么办？
    why:
      en: It happens every week, and pay, fees or standing depend on the record.
      zh: 这种事每周都有，而工资、费用或信用都取决于这条记录。
    answered:
      en: ["they request a correction, which a manager approves", staff can mark them present]
      zh: [可以申请补卡，由主管审批, 老师可以手动改为出勤]
    options:
      - text:
          en: the person asks for a correction, which counts once someone responsible approves it
          zh: 由本人申请补记，经负责人批准后生效
        recommended: true
        criterion:
          given: &missed_given
            en: someone was there, but has no check-in or check-out
            zh: 某人确实到场，但缺少签到或签退记录
          when: &missed_when {en: the gap is noticed, zh: 发现记录缺失}
          then:
            en: the person asks for a correction, which counts once someone responsible approves it
            zh: 由本人申请补记，经负责人批准后生效
        driver:
          weight: 2
          text: {en: Requests for correction, zh: 补记申请及审批}
      - text: {en: "staff add it directly, and it is marked as added by hand", zh: 由工作人员直接补记，并标明为人工补录}
        criterion:
          given: *missed_given
          when: *missed_when
          then:
            en: staff add it directly, and it is marked as added by hand
            zh: 由工作人员直接补记，并标明为人工补录

drivers:
  - id: base
    weight: 2
    text: {en: Recording arrivals and departures, zh: 到场和离场记录}
