id: legal
name: {en: Legal compliance, zh: 合规}
applies: {en: "The product must comply with laws, regulations or standards.", zh: 产品须符合法律、法规或标准。}

questions:
  - id: rules
    topic: {en: Rules that apply, zh: 适用的法规}
    weight: 9
    essential: true
    question:
      en: Which laws or standards are meant, and which of their provisions?
      zh: 具体指哪些法规或标准的哪些条款？
    why:
      en: “Comply” cannot be built or tested until the duties are listed one by one.
      zh: 不把义务逐条列出来，“合规”就既没法开发，也没法验收。
    answered:
      en: [GDPR articles 15 to 17, PCI DSS 4.0 requirement 3]
      zh: [符合《个人信息保护法》第 47 条, 满足等保三级要求]
    options:
      - text: {en: the duties listed by legal counsel for the home market, zh: 法务针对本国市场给出的义务清单}
        recommended: true
        criterion:
          given: &rules_given {en: legal counsel has listed the duties one by one, zh: 法务已逐条列出应履行的义务}
          when: &rules_when {en: a release is checked against the list, zh: 对照清单检查待发布的版本}
          then: {en: each duty for the home market has evidence that it is met, zh: 本国市场的每项义务都有已满足的证据}
      - text: {en: the duties listed by legal counsel for every market served, zh: 法务针对各个运营市场给出的义务清单}
        criterion:
          given: *rules_given
          when: *rules_when
          then:
            en: each duty for every market served has evidence that it is met
            zh: 各个运营市场的每项义务都有已满足的证据
        driver:
          weight: 5
          text: {en: Rules that differ by market, zh: 按地区区分的合规规则}
    if_assumed:
      category: scope
      likelihood: high
      impact: high
      description:
        en: Duties found late can change what data is collected and where it is kept.
        zh: 合规义务发现得晚，可能连收集哪些数据、存在哪里都要推倒重来。
      mitigation: {en: Get the list from counsel before design., zh: 设计之前先向法务要到清单。}

drivers:
  - id: base
    weight: 3
    text: {en: "Mapping duties to features, with evidence", zh: 梳理合规义务并留存证据}
