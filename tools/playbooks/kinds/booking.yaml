id: booking
name: {en: Booking, zh: 预约}
match:
  actions:
    - 'book(?= \w)|reserve(?! the right)|rebook|reschedule'
    - '(?:make|schedul|creat|cancel)\w* <words>(?:booking|reservation|appointment)s?'
    - '(?:sign\w* up|register|enrol+)\w* (?:for|in|to) <words>(?:class|course|event|workshop|session|activit(?:y|ie))'
    - 'schedul\w* <words>(?:inspection|visit|interview)'
    - '预[约订定]|挂号|报名|订[座票房]|选课'
  features:
    - 'booking|reservation|appointment'
    - '预[约订]|挂号'
object: {en: slot, zh: 时段}

questions:
  - id: full
    topic: {en: When a slot is full, zh: 约满后的处理}
    weight: 8
    settled_by:
      - 'wait(?:ing)?[ -]?list|fully booked|\bfull\b|capacity|double[ -]book|overbook|overlap|conflict'
      - '\b(?:available|free|open|vacant) (?!of\b)\w+|already (?:booked|taken)|nobody else|no one else|\btaken\b'
      - 'first come|one (?:booking|person) (?:per|at)|\b(?:places?|seats?|spots?) (?:left|remain)'
      - '<limit> <figure> (?:people|places|seats|attendees)|\bgaps?\b|calendar|same time'
      - '候补|排队|[约已额]满|满员|名额|冲突|空闲|已被|余[号票]|可预约|约完|即止|先到先得|号源|限<figure> ?人'
      - '占用|余量|同一时[段间]|只能有'
    question:
      en: What happens when the time or place that someone wants is taken?
      zh: 想约的时间或名额已满时，怎么处理？
    why:
      en: A waiting list adds promotion, notices and deadlines to a simple booking.
      zh: 做候补就要增加递补、通知和确认时限，比单纯预约复杂得多。
    options:
      - text: {en: it shows as full and cannot be chosen, zh: 显示已约满，不能再选}
        recommended: true
      - text: {en: they can join a waiting list and move up when someone cancels, zh: 可以候补，有人取消时按顺序递补}
        driver:
          weight: 3
          text: {en: Waiting list, zh: 候补和递补}
    criterion:
      given: {en: no place is left, zh: 名额已经用完}
      when: {en: "the {actor} tries to book", zh: "{actor}尝试预约"}
      then: {en: "{answer}", zh: "{answer}"}
  - id: cancel
    topic: {en: Cancelling or moving a booking, zh: 取消和改期规则}
    weight: 7
    settled_by:
      - '\b(?:cancel|reschedul|chang|mov)<near>(?:<duration>|before|until|any time|fee|free)|non-refundable'
      - 'no-show|cannot be cancel|call(?:ed)? (?:it )?off'
      - '<duration> (?:before|earlier|beforehand|in advance|notice)'
      - '(?:<duration>|开始前|随时|不[可能得])<chars>(?:取消|改期|改签|退)|爽约|违约'
      - '<duration>[之以]?前<near>(?:取消|改期|改签)'
    question: {en: "Until when can a booking be cancelled or moved?", zh: 最晚什么时候可以取消或改期？}
    why: {en: Late cancellations leave places empty that others wanted., zh: 临时取消会让别人想约的名额白白空着。}
    options:
      - text:
          en: it can be cancelled or moved until 24 hours before the start
          zh: 开始前 24 小时可以取消或改期，之后不可以
        recommended: true
      - text: {en: it can be cancelled at any time before the start, zh: 开始前随时可以取消}
      - text: {en: it can be cancelled late for a fee, zh: 临近开始时取消要收违约金}
        driver:
          weight: 2
          text: {en: Cancellation fees, zh: 违约金的计算和收取}
    criterion:
      given: {en: a booking is confirmed, zh: 预约已成功}
      when: {en: "its holder tries to cancel, early and at the last moment", zh: 预约人分别提前和临近开始时取消}
      then: {en: "{answer}", zh: "{answer}"}
  - id: confirm
    topic: {en: Confirmation of a booking, zh: 预约是否需要确认}
    weight: 5
    settled_by:
      - 'confirm|approv|instant|accept'
      - '确认|审[核批]|即时|立即生效'
    question: {en: "Is a booking final at once, or does someone confirm it?", zh: 提交后直接生效，还是需要对方确认？}
    why:
      en: Confirmation adds a pending state, during which the place must be held.
      zh: 需要确认就多一个待确认状态，期间名额也得先占着。
    options:
      - text: {en: it is confirmed at once, zh: 提交后立即生效}
        recommended: true
      - text: {en: it is pending until staff confirm it, zh: 工作人员确认后才生效}
        driver:
          weight: 1.5
          text: {en: Confirming and declining requests, zh: 预约的确认和拒绝}
    criterion:
      given: {en: a place is free, zh: 还有空余名额}
      when: {en: "the {actor} books it", zh: "{actor}提交预约"}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: race
    given: {en: one place is left, zh: 只剩最后一个名额}
    when: {en: several people book it at the same moment, zh: 多人同时提交预约}
    then: {en: "only one gets it, and the others are told at once", zh: 只有一人成功，其他人立即得到提示}
  - id: withdrawn
    given: {en: a time has bookings, zh: 某个时段已有人预约}
    when: {en: its provider closes or moves it, zh: 服务方取消或调整该时段}
    then: {en: everyone who booked is told and can choose again, zh: 已预约的人都收到通知，并可重新选择}

risks:
  - id: no_shows
    settled_by: 'no-show|爽约'
    category: business
    likelihood: medium
    impact: medium
    description:
      en: People book and do not turn up, while others find nothing free.
      zh: 有人约了不来，真正需要的人却约不上。
    mitigation:
      en: Send a reminder, and limit open bookings per person.
      zh: 开始前发送提醒，并限制每人同时持有的预约数。

drivers:
  - id: base
    weight: 4
    text: {en: "Availability, bookings and protection against clashes", zh: 可约时段、预约记录和防冲突}

examples:
  - As a patient, I want to book an appointment.
  - 员工可以预订会议室
counter_examples:
  - As a researcher, I want to read a log book page.
  - 医生可以查看预约列表
