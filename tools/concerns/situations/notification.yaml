id: notification
name: {en: Notification, zh: 通知与提醒}
applies: {en: The system sends a message or reminder to someone., zh: 系统向某人发送消息或提醒。}

questions:
  - id: channel
    topic: {en: Notification channel, zh: 通知渠道}
    weight: 7
    essential: true
    question: {en: "Through which channel does the message arrive?", zh: 通过什么渠道通知？}
    why:
      en: Each channel is a separate integration, and SMS has a cost per message and templates to approve.
      zh: 每个渠道都要单独对接；短信还要按条付费、提前报备模板。
    settled_by:
      - '(?a)\b(?:e-?mail(?:s|ed)?|sms|text(?:s|ed)?|push|in-app|slack|whatsapp|wechat|webhook)\b'
      - '邮件|短信|站内|推送|微信|企微|钉钉|飞书|公众号|弹窗|电话'
    answered:
      en: [by email, a push notification and a text]
      zh: [通过短信通知, 发送站内信和 App 推送]
    options:
      - text: {en: in the app only, zh: 仅站内消息}
        criterion:
          given: &channel_given {en: someone is due a message, zh: 需要向某人发送一条消息}
          when: &channel_when {en: it is sent, zh: 消息发出}
          then: {en: "it appears in the app, and nothing is sent elsewhere", zh: 消息出现在站内，不通过其他渠道发送}
      - text: {en: in the app and by email, zh: 站内消息和邮件}
        recommended: true
        criterion:
          given: *channel_given
          when: *channel_when
          then: {en: "it appears in the app, and one email arrives", zh: 消息出现在站内，同时收到一封邮件}
        driver:
          weight: 1
          text: {en: A delivery channel outside the app, zh: 对接站外推送渠道}
      - text: {en: "in the app, by push and by SMS", zh: 站内消息、App 推送和短信}
        criterion:
          given: *channel_given
          when: *channel_when
          then:
            en: it appears in the app, and one push message and one SMS arrive
            zh: 消息出现在站内，同时收到一条推送和一条短信
        driver:
          weight: 3
          text: {en: Push and SMS delivery, zh: 对接推送和短信通道}

  - id: lead_time
    topic: {en: When the reminder is due, zh: 提醒时间}
    weight: 6
    essential: false
    group: advance_warning
    question: {en: "How long beforehand is the reminder sent?", zh: 提前多久提醒？}
    why:
      en: Too early and it is forgotten, too late and nothing can be done; a time that each person sets needs a setting.
      zh: 太早会被忘掉，太晚又来不及处理；让用户自己定，还要多做一个设置项。
    answered:
      en: [24 hours before the appointment, a week ahead]
      zh: [提前 3 天提醒, 开始前 30 分钟发送]
    options:
      - text: {en: "it is sent once, 1 day beforehand", zh: 提前 1 天提醒一次}
        recommended: true
        criterion:
          given: &lead_time_given {en: something that people are reminded of is a week away, zh: 需要提醒的事项还有一周}
          when: &lead_time_when {en: its time draws near, zh: 时间逐渐临近}
          then: {en: "one reminder is sent, 1 day beforehand", zh: 提前 1 天发出一次提醒}
      - text: {en: it is sent 1 day and again 1 hour beforehand, zh: 提前 1 天和 1 小时各提醒一次}
        criterion:
          given: *lead_time_given
          when: *lead_time_when
          then: {en: reminders are sent 1 day and 1 hour beforehand, zh: 提前 1 天和 1 小时各发出一次提醒}
      - text: {en: it is sent at a time that the recipient chooses, zh: 由接收人自己设置提醒时间}
        criterion:
          given: *lead_time_given
          when: *lead_time_when
          then: {en: the reminder is sent at the time that the recipient chose, zh: 在接收人设置的时间发出提醒}
        driver:
          weight: 1
          text: {en: Reminder settings, zh: 提醒时间设置}

  - id: timing
    topic: {en: When it is sent, zh: 通知时机}
    weight: 5
    essential: false
    question:
      en: Is a message sent at once for each event, or gathered into a digest?
      zh: 是每发生一次就立即通知，还是汇总后再发？
    why:
      en: A digest needs scheduling; one message per event can flood people when things are busy.
      zh: 汇总发送需要定时任务；逐条发送在高峰期又容易刷屏。
    answered:
      en: [sent immediately, in a daily summary]
      zh: [实时推送, 每天汇总发一封]
    options:
      - text: {en: one is sent at once for each event, zh: 每次发生都立即通知}
        recommended: true
        criterion:
          given: &timing_given {en: five events concern the same person in one day, zh: 一天内有五件事涉及同一个人}
          when: &timing_when {en: messages are sent, zh: 发送通知}
          then: {en: "five messages arrive, each straight after its event", zh: 收到五条通知，每条都紧随事件发出}
      - text: {en: they are gathered into a daily digest, zh: 每天汇总发送一次}
        criterion:
          given: *timing_given
          when: *timing_when
          then: {en: "one digest arrives, listing all five", zh: 收到一条汇总，列出这五件事}
        driver:
          weight: 1.5
          text: {en: Scheduled digest, zh: 定时汇总}

  - id: undelivered
    topic: {en: Undelivered messages, zh: 消息未送达的处理}
    weight: 6
    essential: false
    question: {en: "What happens when the message cannot be delivered?", zh: 消息没能送达时，怎么办？}
    why:
      en: Numbers change and mail bounces, while everyone assumes that the person has been told.
      zh: 号码会换，邮件会被退回，可所有人都以为对方已经知道了。
    answered:
      en: [falls back to SMS, bounces are flagged to staff]
      zh: [推送失败改发短信, 发送失败的由客服电话联系]
    options:
      - text: {en: "it is retried, then shown to staff as undelivered", zh: 自动重试，仍失败则向工作人员显示为未送达}
        recommended: true
        criterion:
          given: &undelivered_given {en: someone's contact details no longer work, zh: 某人的联系方式已失效}
          when: &undelivered_when {en: a message is sent to them, zh: 向其发送消息}
          then: {en: "it is retried, then shown to staff as undelivered", zh: 自动重试，仍失败则向工作人员显示为未送达}
        driver:
          weight: 1
          text: {en: Tracking delivery, zh: 送达状态跟踪}
      - text: {en: it is sent through another channel, zh: 改用其他渠道发送}
        criterion:
          given: *undelivered_given
          when: *undelivered_when
          then: {en: it is sent through another channel, zh: 改用其他渠道发送}
        driver:
          weight: 2
          text: {en: A fallback channel, zh: 备用渠道}
      - text: {en: "the failure is logged, and nothing more is done", zh: 只记录失败，不再处理}
        criterion:
          given: *undelivered_given
          when: *undelivered_when
          then: {en: "the failure is logged, and nothing more is done", zh: 只记录失败，不再处理}

  - id: opt_out
    topic: {en: Turning it off, zh: 能否关闭通知}
    weight: 4
    essential: false
    question: {en: "Can recipients turn these messages off?", zh: 接收人可以关闭这类通知吗？}
    why:
      en: People who cannot silence one kind block them all, and promotional messages must offer a way out.
      zh: 关不掉的通知会让用户屏蔽全部消息；营销类消息还必须提供退订。
    answered:
      en: [users can unsubscribe, this notice cannot be disabled]
      zh: [可在设置中关闭, 该通知不可退订]
    options:
      - text: {en: "they can turn it off, and then get no more of this kind", zh: 可以关闭，关闭后不再收到这类通知}
        recommended: true
        criterion:
          given: &opt_out_given {en: a recipient does not want these messages, zh: 接收人不想收到这类通知}
          when: &opt_out_when {en: they look for a way to stop them, zh: 尝试关闭}
          then: {en: "they can turn it off, and then get no more of this kind", zh: 可以关闭，关闭后不再收到这类通知}
      - text: {en: it is mandatory and cannot be turned off, zh: 属于必要通知，不能关闭}
        criterion:
          given: *opt_out_given
          when: *opt_out_when
          then: {en: it is mandatory and cannot be turned off, zh: 属于必要通知，不能关闭}

drivers:
  - id: base
    weight: 2
    text: {en: "Trigger, template and delivery", zh: 触发逻辑、消息模板和发送}
