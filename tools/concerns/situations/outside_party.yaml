id: outside_party
name: {en: Relying on an outside service, zh: 依赖外部服务}
applies:
  en: "A step relies on a live answer from an outside system: a bank, registry, insurer, carrier, government or vendor service."
  zh: 某一步需要外部系统即时答复，如银行、登记机构、保险公司、承运商、政府或供应商的服务。

questions:
  - id: no_answer
    topic: {en: When the outside service is down, zh: 外部服务不可用时的处理}
    weight: 8
    essential: true
    group: no_answer
    question:
      en: What happens to the case in hand when the outside service is down or does not answer?
      zh: 外部服务宕机或没有响应时，手头这笔业务怎么办？
    why:
      en: Their outage becomes yours unless there is a way to carry on, and carrying on means accepting something unchecked.
      zh: 没有退路，对方的故障就成了自己的故障；要继续办，就得接受未经核实的结果。
    answered:
      en: [if it is unavailable the request is queued, staff can enter the result by hand]
      zh: [接口超时转人工处理, 对方不可用时先受理，稍后补查]
    options:
      - text:
          en: the case is saved as pending, tried again automatically, and shown to staff if it stays stuck
          zh: 业务保存为待处理并自动重试，持续失败则提示工作人员
        recommended: true
        criterion:
          given: &no_answer_given {en: the outside service does not answer, zh: 外部服务没有响应}
          when: &no_answer_when {en: a case needs it, zh: 某笔业务需要调用它}
          then:
            en: the case is saved as pending, tried again automatically, and shown to staff if it stays stuck
            zh: 业务保存为待处理并自动重试，持续失败则提示工作人员
        driver:
          weight: 2
          text: {en: Pending cases and retries, zh: 待处理状态和自动重试}
      - text: {en: "the case goes ahead, and is checked once the service is back", zh: 业务先继续办理，待服务恢复后补查}
        criterion:
          given: *no_answer_given
          when: *no_answer_when
          then:
            en: the case goes ahead, and is checked once the service is back
            zh: 业务先继续办理，待服务恢复后补查
        risk:
          category: business
          likelihood: medium
          impact: high
          description:
            en: Cases go through that the outside service would have refused.
            zh: 本会被外部服务拒绝的业务也被放行了。
          mitigation:
            en: Limit what may go ahead unchecked, and agree how it is undone.
            zh: 限定可以先办的范围，并约定事后如何撤销。
      - text:
          en: the person is asked to try later, and what they entered is kept
          zh: 提示稍后再试，已填写的内容保留
        criterion:
          given: *no_answer_given
          when: *no_answer_when
          then:
            en: the person is asked to try later, and what they entered is kept
            zh: 提示稍后再试，已填写的内容保留

  - id: unknown
    topic: {en: Requests with an unknown outcome, zh: 结果不明的请求}
    weight: 7
    essential: false
    group: unknown_outcome
    question:
      en: If a request times out but may have gone through, how is sending it twice avoided?
      zh: 请求超时了，但对方可能已经办成，怎么避免重复提交？
    why:
      en: A timeout does not mean that it failed. Sending it again can book, file or pay twice.
      zh: 超时不等于失败，再发一次就可能重复下单、重复申报或重复付款。
    answered:
      en: [each request carries an idempotency key, we query the status before retrying]
      zh: [用唯一流水号防重, 超时后先查询再重发]
    options:
      - text:
          en: the outcome is looked up by the request's reference, and it is sent again only if it did not arrive
          zh: 先按请求编号查询结果，确认对方未收到才重发
        recommended: true
        criterion:
          given: &unknown_given
            en: a request was carried out, but its answer was lost
            zh: 对方已处理请求，但答复丢失了
          when: &unknown_when {en: the system deals with the timeout, zh: 系统处理这次超时}
          then:
            en: the outcome is looked up by the request's reference, and it is sent again only if it did not arrive
            zh: 先按请求编号查询结果，确认对方未收到才重发
        driver:
          weight: 2
          text: {en: Request references and status queries, zh: 请求编号和结果查询}
      - text:
          en: it is marked as unknown, and staff check with the other side before sending it again
          zh: 标记为结果不明，由工作人员向对方核实后再决定是否重发
        criterion:
          given: *unknown_given
          when: *unknown_when
          then:
            en: it is marked as unknown, and staff check with the other side before sending it again
            zh: 标记为结果不明，由工作人员向对方核实后再决定是否重发

  - id: rejected
    topic: {en: Rejections by the outside service, zh: 被外部服务拒绝的处理}
    weight: 6
    essential: false
    question:
      en: Who deals with it when the outside service rejects the request or contradicts our records?
      zh: 外部服务拒绝了请求，或返回的结果和我方记录不一致，由谁处理？
    why:
      en: Their error codes mean nothing to users, and their data is sometimes the side that is wrong.
      zh: 对方的错误码用户看不懂，而且有时错的恰恰是对方的数据。
    answered:
      en: [rejected filings go to a work list for correction, the user is shown the reason]
      zh: [被退回的进入异常列表, 比对不一致的转人工核实]
    options:
      - text:
          en: it goes to a staff work list with the reason, to be corrected and sent again
          zh: 连同原因进入工作人员的待办，更正后可以重新提交
        recommended: true
        criterion:
          given: &rejected_given {en: a request has been sent, zh: 请求已经发出}
          when: &rejected_when
            en: the outside service rejects or contradicts it
            zh: 外部服务予以拒绝或给出不一致的结果
          then:
            en: it goes to a staff work list with the reason, to be corrected and sent again
            zh: 连同原因进入工作人员的待办，更正后可以重新提交
        driver:
          weight: 2
          text: {en: A work list of rejections, zh: 异常待办列表}
      - text:
          en: the person who made it is told why in plain words, and can correct it
          zh: 用易懂的话向发起人说明原因，由其自行更正
        criterion:
          given: *rejected_given
          when: *rejected_when
          then:
            en: the person who made it is told why in plain words, and can correct it
            zh: 用易懂的话向发起人说明原因，由其自行更正

drivers:
  - id: base
    weight: 3
    text: {en: Calling the outside service and handling its answers, zh: 外部服务对接及结果处理}
