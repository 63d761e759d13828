id: amendment
name: {en: Correcting what others rely on, zh: 事后更正}
applies:
  en: Something already submitted, issued, sent or published is corrected, revised, backdated or recalled, after others may have relied on it.
  zh: 已经提交、签发、发送或公布的内容，在别人可能已经据此行事之后，又被更正、修订、补录或撤回。

questions:
  - id: cutoff
    topic: {en: How far back changes go, zh: 可更正的期限}
    weight: 8
    essential: true
    group: change_cutoff
    question:
      en: How far back can it be changed, for example once the period is closed or the result has been used?
      zh: 最晚能改到什么时候？比如已经结账或结果已被使用之后，还能改吗？
    why:
      en: Changing a closed period alters figures that have already been paid, filed or reported.
      zh: 改动已经封存的期间，就会动到已经发放、申报或上报的数字。
    answered:
      en: [only until the month is closed, within 2 minutes of sending]
      zh: [封账后不可修改, 只能补最近 7 天的]
    options:
      - text:
          en: the original is locked, and a correction is added as a new entry
          zh: 原记录锁定，只能另补一条更正记录
        recommended: true
        criterion:
          given: &cutoff_given
            en: its period has been closed, or its result has been used
            zh: 所在期间已结账，或结果已被使用
          when: &cutoff_when {en: someone tries to change it, zh: 有人要修改}
          then:
            en: the original is locked, and a correction is added as a new entry
            zh: 原记录锁定，只能另补一条更正记录
        driver:
          weight: 2
          text: {en: Correcting entries, zh: 更正记录}
      - text: {en: it can be changed only with a supervisor's approval, zh: 须经主管批准才能修改}
        criterion:
          given: *cutoff_given
          when: *cutoff_when
          then: {en: it can be changed only with a supervisor's approval, zh: 须经主管批准才能修改}
      - text: {en: it can no longer be changed in any way, zh: 不能再作任何修改}
        criterion:
          given: *cutoff_given
          when: *cutoff_when
          then: {en: it can no longer be changed in any way, zh: 不能再作任何修改}

  - id: downstream
    formerly: [payslips.correction]
    topic: {en: What was based on the old version, zh: 依据旧内容产生的结果}
    weight: 8
    essential: false
    group: recalculation
    question:
      en: What happens to things that were already worked out or issued from the old version?
      zh: 已经按旧内容算出或发出去的东西，怎么处理？
    why:
      en: Left alone, they contradict the record; redone silently, they change what people have already been told or paid.
      zh: 不管它，前后就对不上；悄悄重算，又会改掉已经告知或支付的结果。
    answered:
      en: [totals are recalculated, the difference is carried into next month]
      zh: [更正后自动重算, 差额在下月补发或扣回]
    options:
      - text:
          en: results that are not yet final are redone, and final ones are flagged for adjustment
          zh: 未定稿的结果自动重做，已定稿的标记为待调整
        recommended: true
        criterion:
          given: &downstream_given
            en: other results were produced from the old version
            zh: 已经依据旧内容产生了其他结果
          when: &downstream_when {en: the correction is saved, zh: 更正保存}
          then:
            en: results that are not yet final are redone, and final ones are flagged for adjustment
            zh: 未定稿的结果自动重做，已定稿的标记为待调整
        driver:
          weight: 3
          text: {en: Tracing and redoing dependent results, zh: 追踪并重做受影响的结果}
      - text:
          en: earlier results stay as they are, and only later ones use the new version
          zh: 已有结果不变，此后的才使用新内容
        criterion:
          given: *downstream_given
          when: *downstream_when
          then:
            en: earlier results stay as they are, and only later ones use the new version
            zh: 已有结果不变，此后的才使用新内容

  - id: told
    topic: {en: Telling people of a change, zh: 更正后的告知}
    weight: 6
    essential: false
    question:
      en: Are people who have already seen or used the old version told about the change?
      zh: 已经看过或用过旧内容的人，要不要告知？
    why:
      en: People do not look again at what they have already read, and go on acting on the old version.
      zh: 看过的东西没人会再看一遍，大家会继续照着旧内容办事。
    answered:
      en: [recipients are notified of the correction, it is shown as “edited”]
      zh: [更正后通知已查看的人, 显示“已修改”标记]
    options:
      - text:
          en: it is marked as changed, and those who had the old version are told
          zh: 标明已更改，并通知拿到过旧内容的人
        recommended: true
        criterion:
          given: &told_given {en: people have seen or used the old version, zh: 已有人看过或用过旧内容}
          when: &told_when {en: it is changed, zh: 内容被更改}
          then:
            en: it is marked as changed, and those who had the old version are told
            zh: 标明已更改，并通知拿到过旧内容的人
        driver:
          weight: 1
          text: {en: Notices of a change, zh: 更改通知}
      - text: {en: "it is marked as changed, and no message is sent", zh: 只标明已更改，不另行通知}
        criterion:
          given: *told_given
          when: *told_when
          then: {en: "it is marked as changed, and no message is sent", zh: 只标明已更改，不另行通知}

  - id: history
    formerly: [versioning.when, versioning.keep]
    topic: {en: Earlier versions, zh: 旧版本的保留}
    weight: 6
    essential: false
    question:
      en: Is the earlier version kept, with who changed it and why?
      zh: 修改前的内容要不要保留？是否记录谁改的、为什么改？
    why:
      en: In a dispute the question is what it said at the time, and that cannot be recovered once it is overwritten.
      zh: 发生争议时，要查的是“当时写的是什么”，一旦覆盖就再也找不回来。
    answered:
      en: [previous versions are kept, a reason is required and logged]
      zh: [保留修改前后的内容, 须填写修改原因并留痕]
    options:
      - text:
          en: the earlier version is kept, with who changed it, when and why
          zh: 保留每个旧版本，并记录修改人、时间和原因
        recommended: true
        criterion:
          given: &history_given {en: it has been changed, zh: 内容已被修改过}
          when: &history_when {en: an authorised person opens its history, zh: 有权限的人查看修改记录}
          then:
            en: each earlier version is there, with who changed it, when and why
            zh: 能看到每个旧版本，以及修改人、时间和原因
        driver:
          weight: 2
          text: {en: Version history, zh: 历史版本}
      - text: {en: only who changed it and when is kept, zh: 只记录修改人和时间}
        criterion:
          given: *history_given
          when: *history_when
          then:
            en: they see who changed it and when, but not the earlier content
            zh: 能看到修改人和时间，看不到旧内容

drivers:
  - id: base
    weight: 2
    text: {en: Correcting a record that is already in use, zh: 已生效记录的更正}
