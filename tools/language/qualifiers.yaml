# Patterns on folded text, for the words around a figure.
today: '\b(currently|today|at present|right now|down from|up from)\b|目前|当前|现在|现有|现状'
as_it_is: '(\btakes|要等) ?$'
changed_to: '(\bto|\bbe|[到至]) ?$'
changed_from: '(\bfrom (about |around |the current )?|[从由](目前|当前|现在)?的? ?)$'
mean: '\b(average|avg|mean)\b|平均'
median: '\bmedian\b|中位数'
worst: 'max(imum)? (\w+ ){0,2}(time|latency)|worst|slowest|\bnever\b|(every|each) (single )?(request|time)|all requests|the rest|remaining|最[大长慢]|每一?[次个]请求|所有请求|其余'
measured_as: 'response time is measured|响应时间的?统计口径'
judged_over: '\b(measured|judged)\b|统计|考核|按[年月季]'
windows:
  '\b(per|a|each|every|any|calendar|rolling) month|monthly|30[ -]days?|每个?月|月度|按月|自然月|单月|月可用|30 ?天': 2592000
  '\b(per|a|each|every|calendar) quarter|quarterly|季度': 7776000
  '(?<!days )\b(per|a|each|every|calendar) year|yearly|annual|[每全按]年|年度|年可用|自然年': 31536000
  '(?<!days )\b(per|a|each|every) week|weekly|[每按]周': 604800
