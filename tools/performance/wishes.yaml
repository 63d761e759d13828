# Words that ask for a quality and give no figure, most telling first. Patterns on folded text, which may use
# the language's own lists. A form with `denied` counts only where the text says no to it: 不能卡.
# `says` takes the place of the match in the rewrite, with its group `rest` as {rest}.
latency:
  - en: '\bbe (?:very |really |reasonably )?(?P<word>fast|quick|responsive|snappy|performant|speedy)(?: enough)?\b(?=[,.;!\n]|$| (?:on|for|when|even|under|at|with)\b)'
    says: "respond within {amount}"
  - en: '\bhave (?P<word>(?:good|high|excellent) performance)\b'
    says: "respond within {amount}"
  - en: '(?<=have )(?P<word>fast|quick|short|low|good|reasonable|acceptable|minimal) (?P<rest>(?:response|load(?:ing)?) times?|latency)\b'
    says: "{rest} of at most {amount}"
  - en: '\b(?:very |really )?(?P<word>as (?:fast|quickly|soon) as possible|asap|quickly|rapidly|promptly|instantly|instantaneously|in (?:near )?real[ -]?time|in a timely (?:manner|fashion)|(?:with)?in a reasonable (?:amount of )?time|(?:(?<=load )|(?<=loads )|(?<=open )|(?<=opens )|(?<=respond )|(?<=render )|(?<=return )|(?<=finish )|(?<=start ))fast(?:er)?)(?: enough)?(?=[,.;!\n]|$| (?:and|so|on|even|when|for|after|in|with|from|if|under|at)\b)'
    says: "within {amount}"
  - zh: '(?P<word>秒开)(?!率)'
    says: "在{amount}内打开"
  - zh: '(?:(?<=响应)|(?<=加载)|(?<=查询)|(?<=搜索)|(?<=导出)|(?<=导入)|(?<=打开)|(?<=上传)|(?<=下载)|(?<=启动))(?:的?速度|时间)?<modal>(?:尽量|尽可能|足够|非常|很|更)?(?P<word>快速?|迅速|短)(?:一[点些])?(?=[,。;!\n]|$)'
    says: "耗时不超过{amount}"
  - zh: '(?P<word>尽快|尽可能快|快速|迅速|及时|实时|第一时间|在合理的?时间内)地?(?=(?:导[入出]|返回|响应|加载|打开|完成|生成|同步|更新|刷新|推送|显示|送达|生效)(?!的))'
    says: "在{amount}内"
  - en: '\b(?P<word>(?:fast(?:er)?|quick(?:ly|er)?|instant(?:ly)?)(?![- ](?:track|lane|food|pass|link|repl|filter|action|messag|pay|book|way))|rapidly|promptly|timely|slow(?:ly|er)?|sluggish|snapp\w+|lag(?:gy|s)?|too long|(?<!-)responsive(?! (?:design|layout))|(?:good|high|better) performance|perform(?:ant| well)|speed up|real[ -]time|takes? (?:forever|ages)|low[ -]latency|noticeable delay)\b'
    zh: '(?P<word>卡顿|卡死|越来越慢|[太很较拖变]慢|转圈|秒[到出批级]|高性能|(?:低|太大|明显)延[迟时]|(?<![加尽])快(?=[,。;!\n一点些]|$)|尽快|快速|迅速|及时(?!率)|实时|太久)'
  - {zh: '(?<![打刷一号色员用行])(?P<word>[卡慢])(?=[,。;!\n]|$)', denied: true}
  - en: '(?P<word>\b(?:improve|optimi[sz]e|degrade|affect|hurt|system|app)s? (?:\w+ )?performance\b(?! \w+s\b)|\bperformance (?=<modal>|degrad)|(?<!-)(?:response|load) times?|\blatency)'
    zh: '(?P<word>性能|响应(?:时间|速度)|(?:加载|检索|查询)速度)'
concurrency:
  - en: '(?:(?<=support )|(?<=handle )|(?<=serve ))(?P<word>high concurrency|(?:a (?:large|high|great) number of|many|lots of|a lot of|thousands of) (?:concurrent |simultaneous )?users)\b'
    zh: '(?<=[持撑受对])(?P<word>高并发|(?:大量|海量|很多|众多)的?并发用户)(?=[,。;!\n]|$)'
    says: "{amount}"
  - en: '(?<=under )(?P<word>(?:heavy|high) (?:load|traffic))\b(?! [a-z]+s\b)'
    says: "a load of {amount}"
  - en: '\bbe (?:highly )?(?P<word>scalable)\b(?=[,.;!\n]|$)'
    says: "support {amount}"
  - en: '\b(?P<word>high concurrency|(?:heavy|high|huge|peak) (?:loads?|traffic)|scalable|scale (?:well|with|horizontally)|(?:traffic|load) (?:spikes?|peaks?)|cope with|(?:many|lots of|thousands of|large number of) (?:concurrent|simultaneous) \w+)\b'
    zh: '(?P<word>高并发|(?:大量|海量)的?(?:并发|用户|请求)|大流量|高负载|高吞吐|流量(?:高峰|洪峰)|[扛顶撑]得?住)'
  - {en: '\b(?P<word>fall over)\b', zh: '(?P<word>崩溃?|瘫痪?|[打压拖][挂垮]|积压)', denied: true}
volume:
  - en: '\b(?P<word>(?:large|huge|big|massive) (?:amounts? of data|volumes? of data|data ?sets))\b'
    zh: '(?P<word>(?:海量|大量|大批量)的?数据)(?![量时的])'
    says: "{amount}"
  - zh: '(?P<word>大数据量)'
  - en: '\b(?P<word>as more [a-z ]{0,24}?(?:data|records|rows) (?:is|are) added|as (?:the )?(?:data(?:base)?|history|number of records) (?:grows|builds up))\b'
    zh: '(?P<word>数据量?(?:越来越[多大]|增[长多加]|变[多大]))'
availability:
  - en: '\b(?P<word>highly available|available at all times)\b(?=[,.;!\n]|$)'
    says: "available {amount} of the time"
  - zh: '(?<=[证保持现备到])(?P<word>高可用性?)(?=[,。;!\n]|$)'
    says: "{amount}的可用性"
  - en: '\b(?P<word>high(?:ly)?[ -]availab\w+|always (?:be )?(?:available|up|on)|(?<=be )(?:reliable|stable)|(?<=system )availability|(?<=high )up ?time|(?:(?<=up )|(?<=available )|(?<=work ))(?:24 ?[/x] ?7|a?round the clock))\b'
    zh: '(?P<word>高可用性?|稳定(?:可靠|运行|性)|不间断(?:运行|服务)|随时可用|7 ?[x×*] ?24|(?<=保持)稳定|(?<=系统要)稳定?|可用性)'
  - {en: '\b(?P<word>(?:go|be) down)\b', denied: true}
error_rate:
  - en: '\b(?P<word>low (?:error|failure) rate|rarely fail)'
    zh: '(?P<word>(?:错误|失败)率<modal>?(?:尽量|尽可能)?低|低错误率|成功率<modal>?高)'
