# Patterns on folded text: lower case, with Chinese commas, colons and brackets made ASCII.
# A cue may name only cues above it in `like` and `unless`. Negation is the reading's job: see `stance` in cues.py.

# Figures
duration:
  en: '(?:\d{1,6}|an?|one|two|three|four|five|six|seven|ten|twelve|fifteen|twenty|thirty|sixty|ninety)[ -]?(?:seconds?|secs?|minutes?|mins?|hours?|hrs?|days?|weeks?|months?|years?)'
  zh: '(?:\d{1,6}|[一两二三四五六七八九十半]{1,3}) ?个?(?:秒|分钟|小时|工作日|天|日|周|月|年)'
times:
  en: '(?:\d{1,6}|two|three|four|five|six|ten)(?= (?:[a-z-]+ ){0,3}(?:times|attempts|tries|failures|log-?ins|sign-?ins|passwords|requests|calls)\b)'
  zh: '(?:\d{1,6}|[一两二三四五六七八九十]{1,3})(?= ?次(?!性))'
length:
  en: '(?:\d{1,3}|six|eight|ten|twelve)\+?[ -](?:or more )?(?:characters?|chars|digits?)'
  zh: '(?:\d{1,3}|[六八十]) ?个?(?:位|字符)'
schedule:
  en: 'hourly|daily|nightly|weekly|monthly|continuous(?:ly)?|real[ -]time|(?:every|each|once an?|once per) (?:\d+ )?(?:minute|hour|day|night|week|month)s?|rpo'
  zh: '每 ?\d{0,3} ?个?(?:分钟|小时|天|日|晚|周|月)|实时'
rate:
  en: '\d[\d,]{0,8} ?(?:qps|rps|tps|(?:[a-z]+ ){0,2}(?:per|an?|/) ?(?:second|minute|hour|day))'
  zh: '\d ?[次条]'

# What is done with data
in_the_clear:
  en: 'plain[ -]?text|clear[ -]?text|in (?:the )?clear|unencrypted'
  zh: '明文'
never_in_the_clear:
  stance: denied
  en: 'plain[ -]?text|clear[ -]?text|in (?:the )?clear'
  zh: '明文'
not_stored:
  stance: denied
  en: '(?:stor(?:e|ed)|saved?|retain(?:ed)?|keep|kept|persist(?:ed)?)(?! .{0,40}(?:longer|more than|outside))'
  zh: '存储|保存|留存|落库|收集|采集'
  unless: [in_the_clear]
storage:
  en: 'stor(?:ed|es|ing|age)|store(?= (?:the|all|a|an|their|its|[a-z]+s)\b| [a-z]+ [a-z]+)|at rest|databases?|sav(?:e[ds]?|ing)|persist[a-z]*|on (?:the )?(?:disk|server)|kept'
  zh: '存储|储存|保存|存放|存入|落库|落盘|数据库|留存'
  unless: [not_stored]
transport:
  en: 'in transit|transmi(?:t|ts|tted|tting|ssions?)|m?tls[a-z0-9]*|ssl[a-z0-9]*|https(?!:)|secured? sockets?|sent (?:over|across)|data transfers?|(?:over|across) the (?:internet|network|wire)|(?:secure|encrypted) (?:channels?|connections?|communications?)|(?:traffic|communications?|connections?) .{0,60}encrypted|encrypted (?:from .{1,40} to|between)|eavesdrop[a-z]*|between (?:the )?(?:client|browser|app) and (?:the )?server'
  zh: '传输|通[信讯](?:.{0,4}加密|安全|链路|过程)|加密通[信讯道]|窃听|抓包'
collection:
  en: 'collect(?:s|ing)?|enter(?:s|ed)?|submit[a-z]*|upload[a-z]*|captur[a-z]+|enrol[a-z]*|fill (?:in|out)'
  zh: '收集|采集|填写|录入|提交(?!时间)|上传|(?<!已)绑定(?!的)|实名(?:认证|登记)'
  unless: [not_stored]
display:
  en: 'display[a-z]*|show[sn]?|view(?:s|ed|ing)?|see|visible|look up|search[a-z]*'
  zh: '显示|展示|查看|查询|可见|浏览|搜索'
viewing:
  stance: wanted
  en: 'view|see|look up|open|search'
  zh: '查看|查询|浏览|调阅'
shown:
  stance: wanted
  en: 'display[a-z]*|show[sn]?|view(?:s|ed|ing)?|see|visible'
  zh: '显示|展示|查看|可见'
export:
  en: 'export[a-z]*|bulk download[a-z]*|download (?:all|a list|the list)|download[a-z]* .{0,40}(?:csv|excel|spreadsheet)'
  zh: '导出|批量下载'
upload:
  en: 'upload[a-z]*|attach(?:es|ments?)?'
  zh: '上传(?=.{0,12}(?:文件|图片|照片|文档|头像|附件|证|视频|简历))|(?:文件|图片|照片|文档|头像)上传|附件(?!下载)|文件传输'
third_party:
  en: 'third[ -]part(?:y|ies)(?! (?:librar|component|dependenc|packag|log-?in|sign))|(?:shar|sen[dt]|provid|disclos|pass|sync)[a-z]* .{0,50}(?:with|to) (?:an? |the |our |its )?(?:[a-z]+ )?(?:partners?|vendors?|suppliers?|insurers?|advertisers?|providers?|processors?)'
  zh: '第三方(?!登录|账号|组件|库|依赖)|(?:提供|共享|同步|推送|发送|传)[给至到].{0,6}(?:合作|供应商|服务商|保险公司|外部|物流|快递)|外包|委托处理'
cross_border:
  en: 'cross[ -]border|overseas|abroad|third countr(?:y|ies)|outside (?:of )?(?:the )?(?:eu|eea|european union|china|country)|data residency|(?:transfer|replicat|sen[dt]|stor|host)[a-z]* (?:to|in) (?:the (?:usa?|united states)|china|india|singapore)'
  zh: '出境|跨境|境外|海外|(?:同步|传输?|发送|存储|存放|部署|提供)[到至给在](?:新加坡|美国|欧洲|欧盟|德国|英国|日本|韩国|香港|国外)'
sharing_barred:
  stance: denied
  en: 'shared?|disclosed?|sent|send|sold|sell'
  zh: '提供|共享|出境|出售|透露'
publication:
  en: 'publish[a-z]*|publicly|made? public'
  zh: '公开|公示'
deletion:
  en: 'delet[a-z]+|eras[a-z]+|purg[a-z]+|right to be forgotten|close (?:my|their|an|the) account|destroy[a-z]*'
  zh: '删除|注销(?!登录)|销毁|清除|销户'
retention:
  stance: wanted
  en: 'retention|retain[a-z]*|(?:kept|keep|stored?) .{0,30}(?:for (?:at least |up to )?\d|forever|indefinitely|permanently)'
  zh: '保留|留存|保存期|永久保存|保存.{0,4}\d'
  unless: [not_stored]
profiling:
  en: 'profiling|automated decisions?|personali[sz]ed (?:ads|offers|prices|pricing|recommendations)|credit scor[a-z]+'
  zh: '画像|自动化决策|个性化(?:推荐|推送|广告)|精准营销'
consent:
  en: 'consent[a-z]*|opt[ -](?:in|out)'
  zh: '(?:用户|本人|单独|监护人|家长|征得|取得|撤回).{0,3}同意|撤回授权|同意.{0,3}隐私'
privacy_notice:
  en: '(?:privacy|information) (?:polic(?:y|ies)|notices?|statements?|practices)'
  zh: '隐私(?:政策|协议|声明|条款)'
breach:
  en: '(?:data|security) (?:breach(?:es)?|incidents?)|breach notif[a-z]+'
  zh: '(?:数据|信息)泄[露漏](?:后|时)|泄[露漏]事件|安全事件|应急(?:预案|响应)'
payment:
  en: 'pay(?:s|ing|ments?|outs?)?|refund[a-z]*|withdrawals?|(?:money|funds?|bank|wire) transfers?|transfer (?:money|funds)|checkout|top[ -]up'
  zh: '支付|付款|退款|提现|转账|充值|扣款'
payee_change:
  en: '(?:chang|updat|edit)[a-z]* (?:[a-z'']+ ){0,3}(?:bank (?:account|details)|iban)|(?:bank (?:account|details)|iban) (?:[a-z]+ ){1,2}(?:changed|updated|edited)|changes to (?:[a-z'']+ ){0,3}bank (?:account|details)'
  zh: '(?:修改|变更|更换|改)[^,。;]{0,6}(?:(?:收款|结算|提现|发放)的?(?:银行)?(?:卡|账[号户]))|(?:收款|结算|提现)(?:银行)?(?:卡|账[号户])的?(?:修改|变更|更换)'
recognition:
  en: 'recogni[sz][a-z]+|recognition|verif[a-z]+|(?:log|sign|check|clock)s?[ -]?in|unlock[a-z]*|authenticat[a-z]+'
  zh: '刷脸|识别|核验|比对|验证(?!完整|签|码)|认证|登录|打卡|解锁'
leaving: {like: [export, third_party, cross_border]}
handling: {like: [leaving, collection, storage, viewing, publication, deletion, retention]}
test_data:
  en: '(?:test|staging|development|non-production) (?:environments?|databases?|data)'
  zh: '(?:测试|开发|预发)(?:环境|库)'
on_device:
  en: 'cookies?|local ?storage|on the (?:device|phone)|locally|offline'
  zh: '本地(?:存储|缓存|保存)|(?:存|缓存)[在到]?(?:本地|客户端|手机|浏览器)'

# Measures that a requirement may ask for
encryption:
  en: '(?:en|de)crypt[a-z]*|encipher[a-z]*|ciphertext|aes[0-9]*|sm4|tde'
  zh: '加密(?!货币|机)|(?<![机保秘])密文(?![档件])|国密'
transport_only: {like: [transport], unless: [storage]}
end_to_end: {en: 'end[ -]to[ -]end', zh: '端到端'}
encrypted_storage: {like: [encryption], unless: [transport_only, end_to_end]}
masking:
  en: 'mask(?:s|ed|ing)?(?! (?:relay|call))|redact[a-z]*|obfuscat[a-z]+|(?:last|final) (?:4|four) digits|asterisks'
  zh: '脱敏|掩码|打码|星号|后 ?[4四] ?位|隐藏中间'
# Masking with no page or API behind it.
redaction:
  en: 'redact[a-z]*|receipts?|labels?|printed'
  zh: '面单|小票|打印'
anonymisation:
  en: 'anonymi[sz][a-z]+|pseudonymi[sz][a-z]+|de-?identif[a-z]+'
  zh: '匿名化|去标识'
mfa:
  en: 'mfa|2fa|(?:multi|two|2|second)[ -]?(?:factor|step verification)|totp|authenticator app'
  zh: '[双多两]因[素子]|二次(?:验证|认证|校验)|两步验证|动态口令'
captcha:
  en: '(?:re)?captcha|bot (?:check|detection)'
  zh: '(?:图形|图片|滑块|行为)验证码?|人机(?:验证|校验)'
one_time_code:
  en: 'otp|(?:one[ -]time|verification|sms|login|sign-in) (?:pass)?(?:codes?|passwords?)'
  zh: '(?<!图形)(?<!图片)(?<!滑块)(?<!安全)验证码|动态密码'
lockout:
  en: 'lock[ -]?outs?|(?:lock|block|suspend|disabl)[a-z]* .{0,50}(?:failed|unsuccessful|incorrect|invalid|wrong)|(?:failed|unsuccessful|incorrect|invalid|wrong) .{0,60}(?:lock|block|suspend)[a-z]*'
  zh: '(?:失败|错误|输错).{0,16}(?:锁定|冻结|禁止登录)|(?:账[号户]|登录)锁定|锁定账[号户]'
guessing:
  en: 'brute[ -]?forc[a-z]+|credential stuffing|password guessing'
  zh: '暴力破解|撞库|爆破'
password_reset:
  en: '(?:reset|recover|forg[eo]t)[a-z]* (?:[a-z'']+ ){0,3}passwords?|passwords? (?:reset|recovery)'
  zh: '(?:找回|重置|忘[记了]).{0,4}密码|密码(?:找回|重置)'
password_change:
  en: 'chang(?:e|es|ing) (?:[a-z'']+ ){0,2}passwords?|password changes?'
  zh: '(?:修改|更改).{0,4}密码'
password_policy:
  en: '(?:strong|complex|weak) passwords?|passwords? (?:polic|complexit|strength|length|rule)[a-z]*|passwords? .{0,40}(?:characters|upper-?case|strong|complex)'
  zh: '[强弱](?:密码|口令)|(?:密码|口令).{0,8}(?:复杂|强度|长度|策略|大小写|特殊字符|\d ?位)'
single_sign_on:
  en: 'sso|(?:social|corporate|company) log-?in|single sign[ -]on|oidc|openid|saml|(?:log|sign) ?in (?:with|via|using|through) (?:[a-z]+ ){0,2}(?:google|apple|facebook|github|wechat|microsoft|okta)'
  zh: '单点登录|统一(?:身份)?认证|(?:第三方|微信|钉钉|飞书|支付宝)(?:账号|扫码|授权)?登录'
session_timeout:
  en: 'inactiv[a-z]+ .{0,50}(?:log|sign|session)[a-z]*|(?:log|sign|session)[a-z]* .{0,60}(?:inactiv[a-z]+|idle)|idle (?:sessions?|time-?out)|sessions? .{0,30}(?:time[sd]? ?out|expir[a-z]+)|(?:logged|signed) (?:out|off) after|auto[a-z]* (?:log|sign)[a-z]*[ -]?(?:out|off)'
  zh: '(?:无|未|不|没有)(?:任何)?操作.{0,16}(?:退出|登出|注销|失效|重新登录|下线)|(?:会话|登录态|登录状态).{0,12}(?:超时|过期|有效期)|登录超时|自动(?:退出|登出|注销|下线)'
session:
  en: '(?:user|login|active|concurrent|browser) sessions?|sessions? (?:tokens?|ids?|cookies?|management)|(?:log|sign)(?:s|ged|ed)?[ -]?(?:out|off)|log the user out|jwts?|(?<!personal )(?:access|refresh) tokens?|remember me'
  zh: '会话(?!列表|记录|消息|窗口|回放|存档)|登录态|退出登录|登出|强制下线|记住(?:我|密码)|自动登录'
  like: [session_timeout]
members_only:
  stance: restricted
  en: '(?:un)?authenticated|registered|(?:logged|signed)[ -]in'
  zh: '(?:已|未经?)?登[录入陆]的?用户|注册用户'
sign_in_required:
  stance: wanted
  en: 'must be (?:authenticated|(?:logged|signed)[ -]in)|(?:requires?|must|shall|have to) (?:first )?(?:(?:log|sign)[ -]?(?:in|on)|authenticat[a-z]+)(?! (?:with|via|through|using))|valid (?:login|user) ?id'
  zh: '未(?:经)?登[录入陆]|登[录入陆](?:成功)?后?才|(?:必须|需要?)先?(?:登[录入陆]|通过认证)|通过(?:验证|认证).{0,4}的用户'
  like: [members_only]
authentication:
  en: '(?<!first )(?<!next )(?:log|sign)(?:s|ging|ing)?[ -]?(?:in|on)s?|log into|authenticat[a-z]+'
  zh: '(?<![首下]次)登[录入陆](?!密码)|身份(?:认证|验证|鉴别)|验证身份'
ownership:
  en: '(?:their|his|her|my|its) own|own (?:data|records?|orders?)|(?:other|another) (?:user|customer|student|patient|employee|player|member)s?|assigned to (?:them|him|her)|each other''s'
  zh: '自己|本人的|其他用户|本网点|[他别]人|本(?:部门|店|门店|辖区|区域|公司|单位|机构|科室|班|校|院)|所[属辖]|所指定|所负责'
tenancy:
  en: 'multi-?tenan(?:t|cy)|(?:cross|per)-tenant (?:access|data|isolation)|tenant(?:s?''s?)? (?:data|isolation)|(?:other|another|between|across) tenants?|(?:other|another) (?:organi[sz]ation|compan)[a-z]+'
  zh: '[多跨]租户|租户(?:之?间|的?数据|隔离)|其他租户|数据(?:要|须|必须|应)?(?:相互)?隔离|相互隔离|其他(?:企业|公司|商户)'
unnamed_role:
  en: '(?:un)?authori[sz]ed (?:users?|personnel|persons?|people|staff|employees|individuals|parties|access)|appropriate (?:access|permissions?|privileges?|rights)|relevant (?:staff|personnel)'
  zh: '授权(?:的)?(?:用户|人员)|有权限的(?:用户|人员?)|相关人员|未经?授权|(?:相应|对应)的?权限'
seeing_restricted:
  stance: restricted
  en: 'seen|visible|accessible|(?:see|view|access(?! only)|read|open|download|export|decrypt)(?:ed|ing)?'
  zh: '查看|看到?|查询|可查|可见|访问|浏览|下载|导出'
restricted:
  stance: restricted
  en: '(?:edit|chang|modif|delet|approv|creat|issu|grant|publish|cancel|void|overrid|waiv|refund|manag|configur)(?:e|y|ed|ied|ing)?'
  zh: '修改|编辑|删除|审批|管理(?!员)|处理|操作|维护|发布|配置|创建|作废'
  like: [seeing_restricted]
access_control:
  en: '(?:restricted|limited) to (?:the |an? )?(?:[a-z]+ )?(?:admin|manager|owner|staff|supervisor|role|member|user|authenticated)[a-z]*|access (?:control|level|right|constraint)s?|access is (?:limited|restricted)|(?:restrict|deny|limit|control)s? access|permissions?|privileges?|rbac|role[ -]based|authori[sz]ation'
  zh: '权限|越权|访问控制|鉴权'
  like: [restricted, unnamed_role]
sign_in_alone: {like: [sign_in_required], unless: [unnamed_role]}
role_change:
  en: '(?:assign|grant|revok|chang|modif)[a-z]* .{0,30}(?:roles?|permissions?|privileges?|access (?:rights|levels?))|rbac|role[ -]based'
  zh: '(?:分配|授予|给予|修改|配置|变更|回收).{0,8}(?:角色|权限)|(?:角色|权限)(?:管理|分配|配置|变更)'
offboarding:
  en: 'off-?board[a-z]*|leaves? the (?:company|organi[sz]ation)|(?:accounts?|users?) (?:is |are |gets? |(?:shall|must) be )?(?:revoked|deactivated|disabled)|(?:revoked?|deactivated?|disabled?) (?:an? |the )?(?:user|account)s?'
  zh: '(?:离职|毕业).{0,12}(?:账[号户]|权限)|(?:停用|禁用).{0,2}账[号户]|账[号户].{0,2}(?:停用|禁用)'
audit:
  en: 'audit (?:log|trail|record|capabilit|support)[a-z]*|audit(?:ed|ing|able)|log (?:every|all|each)|(?:be|is|are) logged(?![ -](?:in|out|on|off))|(?:be|is|are) recorded (?:in|on) (?:the|an?) (?:[a-z]+ )?(?:log|report|trail)|(?:log|record)s? (?:all|every|each) (?:[a-z]+ ){0,3}(?:access|change|action|attempt|event|operation)[a-z]*|(?:access|activity|security|operation|event) logs?|non-?repudiation'
  zh: '审计(?![师员结])|记日志|(?:全部|全程)记录|留下记录|(?:操作|访问|登录|安全)(?:日志|记录)|留痕|记录.{0,12}(?:操作|日志)|日志.{0,4}记录|可追溯|抵赖'
backup:
  en: 'back(?:ed|s|ing)?[ -]?ups?|disaster recovery'
  zh: '备份|灾备|容灾'
injection:
  en: 'injections?|xss|cross[ -]site scripting|sanitis[a-z]+|sanitiz[a-z]+'
  zh: '注入|跨站脚本'
validation:
  en: 'input validation|validat[a-z]+ .{0,20}(?:inputs?|data|fields?|parameters?)|inputs? .{0,30}validated|(?:invalid|incorrect|malformed|malicious) (?:data|inputs?)'
  zh: '(?:输入|参数).{0,10}(?:校验|验证(?!码)|过滤)|(?:校验|过滤).{0,6}(?:输入|参数)|非法(?:输入|字符)|非空(?:验证|校验)'
forgery:
  en: 'csrf|xsrf|request forgery'
  zh: '请求伪造'
outbound_url:
  en: 'ssrf|(?:webhook|callback) (?:urls?|address(?:es)?)|(?:import|fetch|upload|load)[a-z]* .{0,30}(?:from|by) (?:an? )?(?:url|link)'
  zh: '回调地址|(?:通过|从|输入|填写) ?(?:url|网址|链接).{0,4}(?:导入|抓取|上传|拉取)'
signing:
  en: '(?:digital|request|message) signatures?|(?:verif|check|validat)[a-z]* .{0,20}signatures?|signatures? (?:is|are|must|shall)|(?:digitally|be|are|is) signed(?![ -](?:in|out|up))|h?mac(?! (?:os|address))'
  zh: '(?<!电子|手写|个性|货人|件人)签名|验签'
replay: {en: 'replay attacks?|be replayed', zh: '重放'}
integrity:
  en: 'integrity|tamper[ -](?:proof|evident|resistant)|(?:against|detect[a-z]*|any) tampering|tampered|checksums?|unauthori[sz]ed (?:modification|change|alteration)s?'
  zh: '完整性|篡改'
malware:
  en: '(?:anti-?)?(?:virus(?:es)?|malware)|ransomware|malicious (?:files?|code|software)'
  zh: '病毒(?!载量|检测|核酸)|木马|恶意(?:代码|软件|文件)|非法文件|杀毒'
rate_limit:
  en: 'rate[ -]?limit[a-z]*|throttl[a-z]+|(?:limited to|at most|no more than) [\d,]{1,9} (?:api )?(?:requests|calls) (?:per|an?)'
  zh: '限流|频率限制|限制.{0,6}频[率次]|恶意(?:请求|调用)|接口.{0,6}(?:防刷|刷量)|最多(?:调用|请求) ?\d'
abuse:
  en: 'd?dos|denial[ -]of[ -]service|scrap(?:ing|ers?)|crawlers?|bots|(?:prevent|against|from|stop) abuse|flooding'
  zh: '防刷|爬虫|爬取|拒绝服务|恶意刷|cc ?攻击'
  like: [rate_limit]
api:
  en: 'apis?|endpoints?|web ?services?'
  zh: '接口|开放平台'
message:
  en: 'webhooks?|callbacks?|requests?|messages?|payloads?|commands?'
  zh: '回调|请求|报文|消息|通知|指令'
  like: [api]
file:
  en: 'files?|documents?|e-?mails?|inbox'
  zh: '文件|文档|邮件'
  like: [upload]
patching:
  en: 'vulnerabilit(?:y|ies)|security (?:patch|update|fix)[a-z]*|cves?|penetration test[a-z]*'
  zh: '漏洞|安全补丁|渗透测试'
error_detail:
  en: 'stack traces?|error (?:messages?|pages?|responses?) .{0,40}(?:reveal|expose|disclose|leak|contain)[a-z]*'
  zh: '堆栈|(?:错误|异常|报错)(?:信息|提示|页面).{0,10}(?:泄露|暴露|包含)'
secure:
  en: 'secure(?:d|ly)?|security|safe(?:ly|guard[a-z]*)?|protect[a-z]*|confidential(?:ity)?|malicious|hack[a-z]*'
  zh: '安全(?!码|库存)性?|保护|保密|妥善|泄[露漏]|攻击|黑客'
named_harm:
  en: '(?:against|from) (?!now|the start|hack|attack|cyber)[a-z]+|prevent[a-z]*|so (?:that )?nobody'
  zh: '防[止范]?+(?!护|御|黑客|(?:网络|恶意|外部)?攻击)..|泄[露漏]'
detail:
  en: 'sandbox|vlan|vpn|firewall|bastion|allow-?list|white-?list'
  zh: '沙箱|堡垒机|防火墙|白名单|内网|水印|沙盒'
examples:
  en: 'such as|e\.g|including'
  zh: '等(?:敏感|隐私|重要|关键)|例如|比如|包括'
everything:
  en: 'all|every|each|any'
  zh: '所有|全部|每[次一笔条]|任何'
guarding:
  like: [encryption, access_control, masking, integrity, signing, backup]
protection:
  like: [guarding, sign_in_required, audit, secure]
measure:
  like: [encryption, transport, masking, anonymisation, mfa, captcha, one_time_code, lockout, guessing,
    password_reset, password_policy, single_sign_on, session, sign_in_required, tenancy, access_control, audit,
    backup, injection, validation, forgery, signing, replay, integrity, malware, abuse, patching, error_detail, consent,
    privacy_notice, breach]

# Safeguards and details that close a threat or answer a question
key_custody:
  stance: wanted
  en: 'kms|hsm|vault|key management|secrets? manager|keys? .{0,40}(?:separate|apart)[a-z]*|key ?(?:store|chain)|own (?:encryption )?keys'
  zh: '密钥管理|[加密]密?[密码]机|密钥.{0,10}(?:分离|分开|独立|托管)'
tokenised: {en: 'tokeni[sz][a-z]+', zh: '令牌化'}
at_once: {en: 'immediately|at once', zh: '立即|即刻'}
key_rotation:
  stance: wanted
  en: 'rotat[a-z]+'
  zh: '轮换|轮转|定期更换密钥'
kept_from_logs:
  stance: denied
  en: 'logs?(?! ?(?:in|on|out)\b)|logged(?! ?(?:in|on|out)\b)'
  zh: '日志'
# The text lists what an entry holds.
logged_fields:
  en: '(?:log|trail|logged|recorded),? (?:with|including|showing) [^.;]{0,60}(?:time|timestamp|date|when)|who,? [a-z ,]{0,30}and when'
  zh: '(?:日志|记录|留痕)[^。;]{0,30}(?:、[^、。;]{0,4}时间|时间、)'
clean_logs:
  en: 'out of .{0,30}\blogs?|logs? .{0,30}(?:mask|redact)[a-z]*'
  zh: '日志.{0,12}脱敏'
  like: [kept_from_logs]
no_lookup:
  stance: denied
  en: 'search[a-z]*|look[ -]?ups?|looked up'
  zh: '查询|检索|搜索'
lookup:
  en: 'blind index|keyed hash|search[a-z]*|look[ -]?ups?|looked up'
  zh: '盲索引|哈希索引|查询|检索|搜索'
safe_lookup:
  en: 'blind index|keyed hash|hmac'
  zh: '盲索引|哈希索引'
  like: [no_lookup]
existing_data:
  en: 'existing|migrat[a-z]+|legacy|backfill[a-z]*'
  zh: '存量|历史数据|迁移|已有'
slow_hash:
  stance: wanted
  en: 'argon2[a-z]*|bcrypt|scrypt|pbkdf2'
service_password:
  en: '(?:database|connection|smtp|service|wi-?fi) passwords?'
  zh: '(?:连接|数据库|数据源|wi-?fi ?)的?密码'
named_hash:
  en: 'md5|sha-?\d+|sm3|base64|aes[0-9]*|plain[ -]?text|clear[ -]?text|reversibl[ey]'
  zh: '明文|(?<!不)可逆'
  like: [slow_hash]
hashing:
  en: 'hash[a-z]*'
  zh: '哈希|散列|加盐'
tls_version:
  en: '(?:tls|ssl) ?v?\d(?:\.\d)?'
tls_named:
  en: 'm?tls[a-z0-9]*|ssl[a-z0-9]*|https'
internal_links:
  en: 'internal|between services|service[ -]to[ -]service|mtls|end[ -]to[ -]end|all (?:connections|traffic|links)'
  zh: '内部|内网|服务间|全链路|端到端'
server_side:
  stance: wanted
  en: 'server[ -]side|(?:on|by) the (?:server|back-?end)'
  zh: '服务端|服务器端|后端'
parameterised:
  stance: wanted
  en: 'parameteri[sz]ed|prepared statements?'
  zh: '参数化|预编译'
mask_format:
  en: '(?:first|last|final|middle) (?:\d|two|three|four|six)'
  zh: '(?:前|后|中间|末) ?[\d一两二三四六八] ?位|\*\*'
unlocking:
  en: 'unlock[a-z]*|until|reactivat[a-z]+'
  zh: '解锁|解冻|解除'
per_account: {en: 'per (?:account|user|key|tenant)', zh: '(?:每个?|同一|单个?)(?:账[号户]|用户|租户)'}
per_source:
  en: 'per (?:ip|device|source)|(?:same|one|each) (?:ip|device)'
  zh: '(?:同一|单个?|每个|按) ?(?:ip|设备|来源)'
second_factor:
  en: 'totp|authenticator|sms|e-?mail|passkeys?|fido2?|webauthn|(?:security|hardware) (?:key|token)s?|push|u-?key'
  zh: '短信|邮[件箱]|动态口令|验证器|u ?盾|人脸|指纹|证书'
factor_recovery:
  en: '(?:recovery|backup) codes?|los(?:es?|t) (?:their|the|a) (?:phone|device|factor)'
  zh: '恢复码|备用码|丢失'
old_password: {en: '(?:current|old) password', zh: '[原旧]密码'}
pin: {en: 'pins?', zh: 'pin ?码'}
no_password: {stance: denied, en: 'passwords?', zh: '密码'}
single_use:
  en: 'single[ -]use|(?:used|valid|works?) (?:only )?once|one[ -]time links?'
  zh: '一次性|(?:只|仅)能?使?用一次|用后(?:即)?失效|使用后.{0,2}失效'
revocation:
  en: 'revok[a-z]+|invalidat[a-z]+|signs? out (?:of )?(?:every|all)'
  zh: '吊销|作废|立即失效|(?:强制|全部)下线'
breached_passwords:
  en: '(?:breach(?:ed)?|leaked|common|compromised)[ -](?:passwords?|list)|(?:block|deny)[ -]?list'
  zh: '常见(?:弱)?(?:密码|口令)|弱(?:密码|口令)库|已泄露'
unchangeable:
  stance: denied
  en: '(?:modif|alter|chang|edit|delet)(?:e|y|ed|ied)?'
  zh: '篡改|修改|删[除改]'
append_only:
  en: 'append[ -]only|immutable|tamper[ -](?:proof|evident)|write[ -]once'
  zh: '只追加|防篡改'
  like: [unchangeable]
unnamed_events:
  en: '(?:important|critical|key|sensitive|significant|relevant) (?:actions|operations|events|activities)|audit (?:capabilit[a-z]+|support)'
  zh: '(?:关键性?|重要|敏感)的?(?:操作|行为|事件)'
restore_test:
  en: 'restore (?:tests?|drills?)|test[a-z]* .{0,20}restor[a-z]+|rto|restored? within'
  zh: '演练|恢复时间|内.{0,2}恢复'
off_site:
  en: 'off-?site|(?:another|separate|different) (?:region|site|account|location)|offline|immutable'
  zh: '异地|离线|独立账号'
approval:
  en: 'approv[a-z]+|watermark[a-z]*'
  zh: '审批|水印'
replay_guard:
  en: 'nonces?|timestamps?|idempoten[a-z]+'
  zh: '时间戳|随机数|幂等'
liveness:
  stance: wanted
  en: 'liveness|anti-?spoof[a-z]*'
  zh: '活体'
all_copies:
  en: 'backups?|all copies|every copy'
  zh: '备份|所有副本'
minimal_fields:
  en: 'only (?:the )?(?:[a-z]+ ){0,3}(?:fields?|needed|necessary|required)'
  zh: '最小必要|[仅只](?:提供|传|包含|共享)|必[需要]的?字段'
named_role:
  en: 'admin(?:istrator)?s?|managers?|supervisors?|owners?|roles?'
  zh: '管理员|经理|主管|负责人|角色'
before_release:
  en: 'before (?:each |every )?(?:release|launch|go-live)'
  zh: '(?:上线|发布|发版)之?前'

# Laws that a text may name
PIPL: {en: 'pipl', zh: '个人信息保护法|个保法'}
MLPS: {en: 'mlps|22239', zh: '等保|等级保护'}
GDPR: {en: 'gdpr', zh: '通用数据保护条例'}
PCI_DSS: {en: 'pci[ -]?dss|pci[ -]complian[a-z]+'}
law: {like: [PIPL, MLPS, GDPR, PCI_DSS]}
