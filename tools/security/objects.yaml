# For a text that protects something of no known data class: words for the product itself, for a person or
# for a measure, and phrases too long to be a name.
no_asset:
  en: '^(?:system|product|application|app|website|site|software|anything|everything|data(?: at rest)?|database|information|portion|parts?|traffic)$|users?$|access|log-?in|secur[a-z]+|protect[a-z]*|authenticat[a-z]+|authori[sz][a-z]+|encrypt[a-z]*|permissions?|their|own'
  zh: '^(?:本?系统|平台|产品|应用|网站|软件|数据库?|信息|功能|操作|全部)$|存储$|传输$|用户$|管理员|人员$|安全|加密|脱敏|权限|认证|[,;\n]|.{48}'
