# Qualities that are asked for with nothing to judge them by.
# `Rule` in ../rule.py says what the fields do.

- id: improvement
  kind: no_measure
  severity: major
  title: {en: "Better, with no target", zh: 只说提升，没有目标}
  words:
    pattern:
      en: '\b(?:improve|optimi[sz]e|enhance|boost|increase|better|maximi[sz]e)s? (?:the )?(?:[\w-]+ ){0,2}?(?:performance|speed|usability|experience|ux|efficiency|stability|reliability|conversion|engagement)\b'
      zh: '(?:提升|提高|优化|改善|增强|加快)[^,。;\n]{0,8}?(?:性能|速度|体验|效率|稳定性|转化率|易用性|安全性)|(?:性能|体验)优化'
    measured_by: [time, ratio, rate, bytes, factor]
    only_as_demand: true
  message:
    en: "“{word}” has no starting point or target, so any change would count."
    zh: "“{word}”没有现状和目标值，做任何改动都算完成。"
  fix:
    en: "Name the measure, its value today and the value to reach."
    zh: "写明衡量指标、当前值和目标值。"
  fails:
    - "**Improve search performance**"
    - "**优化首页性能**"
  passes:
    - Improve search performance by 30%.
    - 优化首页性能，加载时间不超过 2 秒

- id: dependability
  kind: no_measure
  severity: major
  title: {en: No availability, zh: 没有可用率}
  question: dependability
  words:
    pattern:
      en: '\b(?:(?:(?<=be )|(?<=is )|(?<=remain ))(?:very |highly )?(?:reliable|stable|robust|resilient)|highly available|high (?:availability|reliability|uptime))\b'
      zh: '高可[用靠]性?|稳定可靠|(?:稳定|可靠)地?运行|运行(?:稳定|可靠)|(?:(?<=[要应须很])|(?<=保持|保证|足够))(?:稳定|可靠)性?'
    measured_by: [ratio, time]
    only_as_demand: true
  message:
    en: "“{word}” does not say how much failure is acceptable."
    zh: "“{word}”没有说明能容忍多少故障。"
  fix:
    en: "Give the availability and its period, such as “99.9% a month”."
    zh: "写明可用率和统计周期，例如“每月 99.9%”。"
  fails:
    - The API must be **reliable**.
    - 系统要**稳定**
  passes:
    - The API must be reliable, with 99.9% uptime.
    - 系统要稳定，可用性不低于 99.9%

- id: safety
  kind: no_measure
  severity: major
  title: {en: Secure against nothing named, zh: 没说保护什么}
  words:
    pattern:
      en: '(?:(?<=\bbe )|(?<=\bis )|(?<=\bkept ))(?:very |highly )?(?:secure|safe)\b(?! (?:from|against|by|with|using|to)\b)|(?<=\bprotected )(?:against|from) (?:hack(?:ers|ing)|(?:cyber[ -]?)?attacks)\b|\b(?:high(?:est)?|adequate|strong|good|proper) (?:(?:level|degree) of )?security\b'
      zh: '(?:保证|确保|保障)[^,。;\n]{0,8}?安全性?(?=[,。;\n]|$)|(?:要|足够|必须)安全(?=[,。;\n]|$)|安全可靠|(?:防[止范御]?|抵御)(?:黑客|网络|恶意|外部)的?(?:攻击|入侵)'
    cleared_by: {en: 'encrypt|tls|https|authenticat|hash|only', zh: '加密|https|tls|认证|鉴权|脱敏|只有|权限'}
    only_as_demand: true
  message:
    en: "“{word}” does not say what must not be possible."
    zh: "“{word}”没有说明具体要防住什么。"
  fix:
    en: "Name the data and what must not be possible, such as “no customer can read another's orders”."
    zh: "写明要保护的数据和不允许发生的事，例如“用户无法查看他人的订单”。"
  fails:
    - The portal must be **secure**.
    - The portal must be protected **against hackers**.
    - 系统需**保证数据安全**
    - 平台要能**抵御网络攻击**
  passes:
    - Passwords must be encrypted.
    - 通过加密保证数据安全

- id: ease
  kind: vague_term
  severity: major
  title: {en: Ease of use with no test, zh: 易用性没有标准}
  question: ease
  words:
    pattern:
      en: '\b(?:user[- ]friendly|intuitive|(?:easy|simple|straightforward)[- ]to[- ](?:use|learn|understand|navigate|operate)|ease of use|self-explanatory|(?:(?<=be )|(?<=is ))(?:very )?(?:easy|simple|convenient)(?! to)|(?:good|great|seamless|smooth) (?:user experience|ux|usability))\b'
      zh: '(?:用户)?(?<!好)友好(?!的?(?:错误)?提示)|简单易用|易于?(?:使用|操作|上手|理解|学习)|(?<![交容贸])易用(?!性)|容易上手|人性化|(?:操作|界面|流程)(?:要|应)?(?:简单|简便|方便|便捷|直观)|(?:良好|好|更好|极致)的(?:用户|使用|交互)?体验|体验(?:要|应)?(?:良好|好)'
    measured_by: [ratio, time, count]
    only_as_demand: true
    topic: {en: Usability test, zh: 易用性的验收标准}
  message:
    en: "“{word}” is an opinion: testers could disagree and all be right."
    zh: "“{word}”是主观感受，不同的人会得出不同结论。"
  fix:
    en: "Say what a user must manage, such as “9 in 10 new users finish the task unaided”."
    zh: "改成可观察的标准，例如“90% 的新用户无需帮助即可完成任务”。"
  fails:
    - The form must be **user-friendly**.
    - 界面要**友好**
  passes:
    - "The form must be intuitive.\n- Usability test: done in 3 steps"
    - 用户可以添加好友

- id: looks
  kind: vague_term
  severity: major
  title: {en: A matter of taste, zh: 因人而异的外观}
  question: looks
  words:
    pattern:
      en: '\b(?:attractive|beautiful|(?:visually )?appealing|(?:aesthetically )?pleasing|elegant|sleek|looks? (?:good|nice|great|modern|professional)|(?:modern|professional|clean|nice) (?:look|design|appearance|interface|ui))\b'
      zh: '美观(?:大方)?|好看|漂亮|简洁(?:大方|明了)?|高大上|大气(?![污压质])|炫酷|酷炫|科技感'
    cleared_by: {en: 'style guide|design system|mock-?up|figma|guidelines', zh: '设计稿|规范|原型'}
    only_as_demand: true
    topic: {en: Design reference, zh: 设计依据}
  message:
    en: "“{word}” is a matter of taste, with nothing to check it against."
    zh: "“{word}”因人而异，没有可对照的标准。"
  fix:
    en: "Point to the mock-up or style guide it must match."
    zh: "指明要对照的设计稿或设计规范。"
  fails:
    - The site must **look good**.
    - 页面要**美观**
  passes:
    - The site must look good and follow the style guide.
    - 页面要美观，以设计稿为准

- id: helpful_message
  kind: vague_term
  severity: minor
  title: {en: A message with no content, zh: 提示没有内容}
  words:
    pattern:
      en: '\b(?:helpful|meaningful|clear|friendly|informative|appropriate|proper|useful)(?= (?:[\w-]+ )?(?:errors?|messages?|warnings?|feedback)\b)'
      zh: '(?:友好|明确|清晰|相应|合适|适当)的?(?=(?:错误)?提示)'
  message:
    en: "“{word}” does not say what the message tells the reader."
    zh: "“{word}”没有说明提示里要写什么。"
  fix:
    en: "Give the text, or what it must name: the cause and the next step."
    zh: "给出提示文案，或写明要包含原因和下一步操作。"
  fails:
    - Show a **helpful** error if the upload fails.
    - 上传失败时给出**友好的**提示
  passes:
    - Show "File too large" if the upload fails.
    - 上传失败时提示“文件过大”

- id: manner
  kind: vague_term
  severity: minor
  title: {en: A word that a test can ignore, zh: 无法验证的修饰}
  words:
    pattern:
      en: '\b(?:easily|effortlessly|seamlessly|efficiently|effectively|conveniently|smoothly|gracefully|in an? (?:simple|easy|efficient) (?:way|manner))\b'
      zh: '(?:方便|便捷|高效|灵活|轻松)地|轻松|无缝|灵活(?=<verb>)'
  message:
    en: "“{word}” cannot be checked, so it will be ignored."
    zh: "“{word}”无法验证，实现时多半会被忽略。"
  fix:
    en: "Say what it means here, such as “without leaving the page”, or drop it."
    zh: "写出具体含义，例如“无需离开当前页面”，否则删去。"
  fails:
    - Users can **easily** rename a file.
    - 用户可以**方便地**修改地址
  passes:
    - As a clerk, I want to tag files, so that I can find them easily.
    - 用户可以修改地址，方便收货

- id: judgement
  kind: vague_term
  severity: minor
  title: {en: The standard is left to the builder, zh: 标准留给实现者}
  words:
    pattern:
      en: '\b(?:appropriate(?:ly)?|adequate(?:ly)?|(?<!a )sufficient(?:ly)?(?! (?:funds|balance|stock))|reasonabl[ey]|suitable|acceptable(?![- ]use)|significant(?:ly)?)\b'
      zh: '(?<![符结配整组])合理(?![财论解])|适当|合适|足够|必要的|重要(?=的?(?:数据|信息|操作|参数))'
  message:
    en: "“{word}” leaves the standard to whoever builds it."
    zh: "“{word}”把判断标准留给了实现的人。"
  fix:
    en: "State the rule that decides it."
    zh: "写明判断的依据。"
  fails:
    - Assign each ride to a **suitable** driver.
    - 系统为订单分配**合适**的司机
  passes:
    - Suspend workspaces that break the acceptable use policy.
    - 用户可以购买组合理财产品
