# {words} is empty where no single word stood out.
words:
  en: " ({quotes})"
  zh: （依据：{quotes}）

primary.functional:
  en: It describes a feature or a business rule{words}.
  zh: 这是功能或业务规则方面的需求{words}。
primary.performance:
  en: It is about speed or load{words}.
  zh: 这是性能需求{words}。
primary.security:
  en: It is about protecting data or access{words}.
  zh: 这是安全需求{words}。
covered:
  en: It is about {kind}{words}, which the {route} route covers.
  zh: 这是{kind}方面的需求{words}，按{route}路径分析。
also.functional:
  en: It also asks for a feature{words}.
  zh: 同时包含功能点{words}。
also.performance:
  en: It also raises performance{words}.
  zh: 另有性能要求{words}。
also.security:
  en: It also raises security{words}.
  zh: 另有安全要求{words}。
unsure:
  en: "This route is unsure: the {route} route may suit it better."
  zh: 这一判断不太确定，也可能是{route}需求。
unsure.order:
  en: "This route is unsure: the {route} side may be the main point."
  zh: 主次不太确定，重点也可能在{route}。
chosen:
  en: Analysed by the {route} route, as you chose.
  zh: 已按你的选择，作为{route}需求分析。

name.availability: {en: availability, zh: 可用性}
name.functional: {en: functional, zh: 功能}
name.performance: {en: performance, zh: 性能}
name.security: {en: security, zh: 安全}
name.usability: {en: usability, zh: 易用性}
name.look_and_feel: {en: look and feel, zh: 界面外观}
name.maintainability: {en: maintainability, zh: 可维护性}
name.portability: {en: portability, zh: 兼容性}
name.operability: {en: deployment and operations, zh: 部署运维}
name.fault_tolerance: {en: fault tolerance, zh: 容错}
name.legal: {en: legal compliance, zh: 法律合规}
