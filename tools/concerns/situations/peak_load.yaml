id: peak_load
name: {en: Peak load, zh: 高峰压力}
applies:
  en: The system must cope with a rush, many users at once or a high rate.
  zh: 系统要承受集中涌入、大量用户同时使用或很高的请求速率。

questions:
  - id: overflow
    topic: {en: Beyond the planned load, zh: 超出容量时的处理}
    weight: 8
    essential: false
    question:
      en: When more people or requests arrive than planned for, are the extra ones queued or turned away?
      zh: 来的人或请求比预计的还多，多出来的是排队还是直接拒绝？
    why:
      en: With no plan for the excess, the system slows down for everybody, and their retries finish it off.
      zh: 对超出的部分没有预案，所有人都会变慢，再加上不断重试，系统就彻底垮了。
    answered:
      en: [extra users wait in a virtual queue, excess requests get HTTP 429]
      zh: [超出部分进入排队页, 超过阈值时限流]
    options:
      - text:
          en: the excess is turned away with a request to retry, and the rest is served as usual
          zh: 超出的请求被拒绝并提示稍后再试，其余照常处理
        recommended: true
        criterion:
          given: &overflow_given {en: the system is at its planned peak, zh: 系统已达到预计的峰值}
          when: &overflow_when {en: half as much load again arrives, zh: 又增加了一半的压力}
          then:
            en: the excess is turned away with a request to retry, and the rest is served as usual
            zh: 超出的请求被拒绝并提示稍后再试，其余照常处理
        driver:
          weight: 2
          text: {en: Shedding excess load, zh: 限流}
      - text: {en: "the excess waits in a queue, and is served in order", zh: 超出的请求排队等候，按顺序处理}
        criterion:
          given: *overflow_given
          when: *overflow_when
          then: {en: "the excess waits in a queue, and is served in order", zh: 超出的请求排队等候，按顺序处理}
        driver:
          weight: 4
          text: {en: A queue in front of the service, zh: 排队机制}

  - id: priority
    topic: {en: What must survive the peak, zh: 高峰时优先保障的功能}
    weight: 6
    essential: false
    question:
      en: Which functions must keep working at the peak, and which may be switched off?
      zh: 高峰时哪些功能必须保住，哪些可以暂时关掉？
    why:
      en: Keeping everything at full strength for one hour a year is costly, and a rush on one feature can take down the others.
      zh: 为一年里的一个小时让所有功能都满负荷，成本很高；而一个功能被挤爆，还会拖垮其他功能。
    answered:
      en: [reports and recommendations may be disabled, other services must not be affected]
      zh: [高峰期可降级非核心功能, 不得影响正常下单]
    options:
      - text:
          en: the main task keeps its targets, while functions on an agreed list may be switched off
          zh: 主流程保持原有指标，约定清单内的次要功能可以暂停
        recommended: true
        criterion:
          given: &priority_given {en: the system is at its peak, zh: 系统处于高峰}
          when: &priority_when {en: it runs short of capacity, zh: 容量开始吃紧}
          then:
            en: the main task keeps its targets, while functions on an agreed list may be switched off
            zh: 主流程保持原有指标，约定清单内的次要功能可以暂停
        driver:
          weight: 2
          text: {en: Switches for lesser functions, zh: 次要功能的降级开关}
      - text: {en: every function keeps its targets, zh: 所有功能都保持原有指标}
        criterion:
          given: *priority_given
          when: *priority_when
          then: {en: every function keeps its targets, zh: 所有功能都保持原有指标}
        driver:
          weight: 4
          text: {en: Capacity for every function at the peak, zh: 全部功能按峰值扩容}

drivers:
  - id: base
    weight: 2
    text: {en: Preparing for the peak, zh: 高峰保障}
