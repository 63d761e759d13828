# Patterns on folded text.

# With these a figure is a load to bear, a target, or an amount to show or to work out.
# Nothing is refused beyond it.
not_enforced:
  en: '\b(?:support|handl|sustain|scal|cop|concurrent|simultaneous|show|display|see\b|view|retain|retention|keep|kept|retr[iy]|respon|load|uptime|memory|calculat|accru|fees?\b|penalt|availab|accura|sav(?:e|ing)s? up|earn|(?:can|may) (?:limit|cap)\b)'
  zh: '并发|同时在线|承载|支撑|[显展]示|查看|看到|保[留存]|留存|重试|响应|加载|可用[性率]|准确|[功盖]率|耗时|内存|计[算费]|封顶|罚[款金]|滞纳金|违约金'
# Beside a time, these make it a lifetime.
lifetime_before:
  en: '\b(?:valid (?:only )?for|expires? (?:after|in)|lapses? after) (?:only )?$'
  zh: '有效期(?:为|是|:)? ?$'
lifetime_after:
  en: ' (?:validity|expiry)\b'
  zh: ' ?(?:内有效|后(?:自动)?(?:过期|失效))'
# "Nobody may" and "only one job may" name no role.
anybody:
  en: '(?:any|no|every|some) ?(?:one|body)|none|i|we|you|they|others?|one .*'
  zh: '(?:任何|所有|其[他余]|别|没?有)?人|谁|我们?'
# The figure's own words bound it, so "exactly" cannot stand before them.
inner_bound:
  en: '\+| or (?:more|less|fewer)|once|twice'
  zh: '\+|以[上下内]'
