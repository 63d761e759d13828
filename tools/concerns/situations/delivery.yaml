id: delivery
formerly: [shipping]
name: {en: Delivery and handover, zh: 配送与交付}
applies:
  en: Physical things are delivered, collected or handed over to someone.
  zh: 把实物送达、交给某人，或由其领取。

questions:
  - id: proof
    topic: {en: Proof of handover, zh: 交付凭证}
    weight: 7
    essential: false
    question: {en: "What counts as proof that it reached the right person?", zh: 凭什么证明东西交到了该交的人手里？}
    why:
      en: When one side says “delivered” and the other says “never got it”, whoever has no proof pays.
      zh: 一方说送到了，一方说没收到，拿不出凭证的一方就得赔。
    answered:
      en: [the recipient signs on the device, a pickup code is checked]
      zh: [凭取件码领取, 送达后拍照上传]
    options:
      - text: {en: a code or signature from the recipient, zh: 收取人提供的验证码或签名}
        recommended: true
        criterion:
          given: &proof_given {en: something is being handed over, zh: 正在交付}
          when: &proof_when {en: it is marked as received, zh: 将其标记为已交付}
          then:
            en: "it can be marked only with a code or signature from the recipient, and the time is stored"
            zh: 必须有收取人提供的验证码或签名才能标记，并记录时间
        driver:
          weight: 2
          text: {en: Codes or signatures at handover, zh: 交付验证码或签名}
      - text: {en: a photo taken by the person handing it over, zh: 交付人拍摄的照片}
        criterion:
          given: *proof_given
          when: *proof_when
          then:
            en: "it can be marked only with a photo of the handover, and the time is stored"
            zh: 必须有交付人拍摄的照片才能标记，并记录时间
      - text: {en: a confirmation by the person handing it over, zh: 交付人本人的确认}
        criterion:
          given: *proof_given
          when: *proof_when
          then:
            en: "the word of the person handing it over is enough, and their name and the time are stored"
            zh: 交付人确认即可，并记录交付人和时间

  - id: failed
    topic: {en: Nobody to receive it, zh: 无人接收的处理}
    weight: 7
    essential: false
    question:
      en: What happens when nobody is there to receive it, or nobody collects it?
      zh: 没有人接收，或者一直没人来取，怎么办？
    why:
      en: It has to be kept, sent again or sent back, and somebody pays for each.
      zh: 东西要么存着，要么再送，要么退回，每一种都有人要承担成本。
    answered:
      en: [two more attempts are made, returned after 7 days uncollected]
      zh: [联系不上的次日再送, 超过 3 天未取的退回]
    options:
      - text:
          en: the recipient is told and gets one more chance, after which it goes back
          zh: 通知收取人并再给一次机会，仍不成功则退回
        recommended: true
        criterion:
          given: &failed_given {en: something is ready to be handed over, zh: 东西已可交付}
          when: &failed_when {en: nobody receives or collects it, zh: 无人接收或领取}
          then:
            en: the recipient is told and gets one more chance, after which it goes back
            zh: 通知收取人并再给一次机会，仍不成功则退回
        driver:
          weight: 2
          text: {en: Second attempts and returns, zh: 再次交付和退回}
      - text: {en: "it is left in an agreed place, and the recipient is told where", zh: 放到约定的地点，并通知收取人}
        criterion:
          given: *failed_given
          when: *failed_when
          then: {en: "it is left in an agreed place, and the recipient is told where", zh: 放到约定的地点，并通知收取人}
      - text: {en: "it goes back at once, and staff contact the recipient", zh: 直接退回，由工作人员联系收取人}
        criterion:
          given: *failed_given
          when: *failed_when
          then: {en: "it goes back at once, and staff contact the recipient", zh: 直接退回，由工作人员联系收取人}

  - id: partial
    formerly: [shipping.split]
    topic: {en: Short or damaged delivery, zh: 缺少或破损的处理}
    weight: 6
    essential: false
    question:
      en: What if only part of it arrives, or it arrives damaged?
      zh: 只到了一部分，或者到的时候有破损，怎么办？
    why:
      en: If the only choices are “received” and “not received”, the record is wrong either way, and so is the bill.
      zh: 如果只能选“已收到”或“未收到”，怎么选都不对，后面的结算也跟着错。
    answered:
      en: [the received quantity is entered per line, damaged goods are refused]
      zh: [按实收数量签收, 破损的可以拒收并拍照]
    options:
      - text:
          en: the good part is accepted, and the rest is recorded and stays open
          zh: 完好的部分照常接收，其余登记后继续跟进
        recommended: true
        criterion:
          given: &partial_given {en: part of a delivery is missing or damaged, zh: 交付的东西有缺少或破损}
          when: &partial_when {en: the recipient checks it, zh: 收取人验收}
          then:
            en: the good part is accepted, and the rest is recorded and stays open
            zh: 完好的部分照常接收，其余登记后继续跟进
        driver:
          weight: 2
          text: {en: Partial receipt, zh: 部分接收}
      - text: {en: "the whole delivery is refused, with the reason recorded", zh: 整批拒收，并记录原因}
        criterion:
          given: *partial_given
          when: *partial_when
          then: {en: "the whole delivery is refused, with the reason recorded", zh: 整批拒收，并记录原因}

drivers:
  - id: base
    weight: 2
    text: {en: Recording the handover, zh: 交付记录}
