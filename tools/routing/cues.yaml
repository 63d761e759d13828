# Kinds of words that point to a route or a quality. The classifier learns how much each kind counts, so a
# new word in a kind works at once; a new kind needs retraining (python -m benchmarks.training DATA).
# Each entry is a list of patterns on the folded text, parted by white space. English ones match whole
# words, and `~` stands for a space or a hyphen. A kind with `raises` can bring in that secondary route.

cryptography:
  raises: security
  en: >-
    (?:un|de|en)+crypt\w* crypto\w* ciphers? ciphertext (?:en|de)cipher\w* plain~?text clear~?text hash(?:ed|ing)
    salted tls m?tls ssl https(?!:) ipsec vpn aes rsa 3?des sha~?\d+ md5 bcrypt argon2\w* pbkdf2 hmac pki hsm kms
    (?:public|private|secret|session|symmetric|signing|master|shared|api|access)~keys? key~(?:rotation|management|exchange)
    digital(?:ly)?~sign\w* message~authentication nonces?
    (?:verif|validat)\w*~(?:\w+~){0,2}(?:signatures?|macs?(?!.address)) signature~(?:verif|validat)\w+ mac~keys?
    x\.509 certificat(?:e|ion)~(?:authorit\w+|pinning|chains?|revocation)
  zh: 加密 解密 密文 明文 密钥 秘钥 私钥 公钥 哈希 散列 加盐 国密 sm[234] 数字签名 验签 数字证书 加签
proof:
  en: signatures? signed(?!.in|.up|.out) certificates? certifications? macs?(?!.os|.address) keys key(?=.is|.that|.shall|.must|[,.]|$) tokens? checksums? secrets? pins? proof trusted
  zh: 签名 证书 令牌 凭证 可信
checking:
  en: verif\w+ validat\w+ ensur\w+
  zh: 校验 验证(?!码) 确保 保证
security_word:
  raises: security
  en: (?<!social.)(?:in)?secur(?:e|ed|ely|es|ing|ity)(?!.deposit) cyber\w* infosec
  zh: 安全(?!库存|帽|带|生产|教育) 安保 等保 等级保护
attack:
  raises: security
  en: >-
    attack\w* malicious\w* malware virus\w* intru(?:sion|der)s? hack(?:er|ers|ed|ing) vulnerab\w+ exploit(?:s|able) injections?
    xss csrf ssrf d?dos denial~of~service cross~site brute~?force\w* phishing spoof\w* tamper\w* forge(?:d|ry) fraud\w*
    replay(?:ed)? eavesdrop\w* hijack\w* breach\w* compromis\w+ penetration firewalls? waf owasp cves? threats? abuse
    impersonat\w+ counterfeit\w* credential~stuffing clickjacking ransomware sanitiz\w+ sanitis\w+ theft stolen leak(?:s|ed|age)?
  zh: >-
    攻击 恶意 病毒 木马 入侵 黑客 漏洞 注入 跨站 暴力破解 撞库 钓鱼 伪造 篡改 欺诈 重放 窃听 窃取 劫持 泄露 泄漏 泄密
    外泄 渗透 防火墙 越权 盗用 盗刷 被盗 冒用 防刷 爬虫 爬取 破解 拖库 提权
secrecy:
  raises: security
  en: >-
    confidential\w* privacy sensitive(?<!case.sensitive)(?<!time.sensitive) mask(?:ed|ing)? redact\w* hidden~from last~(?:four|4)~digits anonymi[sz]\w+
    pseudonymi[sz]\w+ tokeni[sz]\w+ disclos\w+ pii gdpr hipaa pci pipl integrity authentic(?:ity)? (?:non~?)?repudiat\w+
  zh: 保密 机密 隐私 敏感(?!词) 脱敏 掩码 星号 [前后末][四4]位 打码 匿名化 去标识 (?:数据|传输|消息)的?完整性 抗抵赖 不可否认 个人信息保护 个保法 单独同意
authorisation:
  raises: security
  en: >-
    (?:un|non~?)?authori[sz]\w+ access~(?:control|rights?|levels?|privileges?)\w* privileg\w+ rbac role~based
    need~to~know (?:separation|segregation)~of~duties illegitimate tenant~isolation
  zh: 未经?授权 非授权 经过?授权 已授权 鉴权 访问控制 权限控制 权限校验 权限验证 最小权限 访问权限 非法 数据隔离 [没无]有?权限? 职责分离
authentication:
  raises: security
  en: (?:un|re~?)?authenticat\w+ (?:two|multi|second|2)~factor mfa 2fa lock~?outs? (?:log~?in|sign~in|password|failed|unsuccessful)~attempts? one~time~(?:codes?|passwords?) credentials? biometric\w*
  zh: 身份[认验鉴][证别] 双因[素子] 多因[素子] 二次[验认]证 二次身份 未经?登[录入陆] 凭据 登录失败.?\d 连续[^,。;]{0,8}(?:输错|错误|失败) 动态口令 弱口令 弱密码 密码强度 复杂度
sign_in:
  en: pass(?:word|code|phrase)s? log(?:ged|ging|s)?~?(?:in|on|out|off)s?(?!.the|.a\b) sign(?:ed|s)?~?(?:in|on|out) sessions? sso user~?names? captcha otp
  zh: 密码 口令 登[录入陆出] 会话 验证码 [账帐][号户] 认证
access:
  en: access(?:es|ed|ing|ible)? permissions? permitted roles? rights
  zh: 权限 访问 角色 授权
prevention:
  en: prevent\w* protect\w* safeguard\w* guard\w* den(?:y|ied|ies) block(?:ed|s)? restrict\w* prohibit\w* forbid\w* revok\w+ lock(?:ed|s)?
  zh: 防止 防范 防护 防御 保护 抵御 禁止 拒绝 拦截 阻止 杜绝 锁定 吊销 严禁
audit:
  raises: security
  en: audit~(?:logs?|trails?|records?|events?|purposes) audit(?:ed|able|ing) (?:for|have|support)~audit accountab\w+
  zh: 审计 留痕 操作日志 可追溯 追责
logging:
  en: logs?(?!.in|.on|.out|.off) logged(?!.in\b(?!.the|.a\b)|.on|.out) logging(?!.in|.on|.out) trace(?:d|able|ability)
  zh: 日志 追查 追溯
personal_data:
  en: >-
    (?:personal|private|medical|health|patient|financial|payment|cardholder)~(?:data|information|details|records?)
    (?:credit~)?card~(?:numbers?|data|details) cvv ssn social~security passport
  zh: 身份证 银行卡 个人信息 个人数据 手机号 人脸 指纹 病历 住址
recovery:
  en: back~?ups? backed~up restor\w+ recover\w*
  zh: 备份 恢复

speed:
  raises: performance
  en: >-
    latenc\w+ (?:respon(?:se|d)|load(?:ing)?|processing|start~?up|render(?:ing)?|wait(?:ing)?|turnaround|execution)~times?
    t?p(?:50|75|90|95|99|999) percentile fast(?:er|est)?(?!~(?:shipping|delivery|charg|forward|track|food|lane)) slow\w* quick(?:ly|er)? speed\w* lag\w* sluggish freez(?:es|ing) snappy timely promptly responsiveness instant(?:ly|aneous\w*)
    performan\w+(?!.(?:review|bonus|rating|appraisal)) ttfb lcp fps frame~rate
  zh: 响应时间 响应速度 响应时长 延迟 时延 延时 耗时 速度 性能 卡顿 流畅 秒开 秒级 毫秒级 首屏 [太很较变缓]慢 [太很]卡 卡死 掉帧 [要更很够]快 尽(?:量|可能)快 快一?[点些] 快速响应 迅速 及时响应 效率 帧率 提速 分位
load:
  raises: performance
  en: >-
    concurren\w+ simultaneous\w* (?:users|people|clients|customers)~(?:\w+~){0,4}at~(?:the~same~time|once|a~time|any~one~time) throughput [qtr]ps scal(?:e|es|ing|able|ability) peak (?:heavy|high|full|normal|under)~load
    (?:load|stress)~test\w* per~(?:second|minute|hour) bandwidth capacity degrad\w+ spikes? work~?load
  zh: 并发 吞吐 同时在线 同时(?:使用|访问|接入|请求|连接) \d[\d.,]{0,12}.?[万千w]?[人名个位台][^,。;]{0,4}同时 峰值 高峰 每秒 负载 压测 压力测试 扩容 伸缩 带宽 容量 承载 承受 容纳 支撑 扛住 日均 洪峰 数据量 访问量
uptime:
  raises: performance
  en: >-
    availability up~?time down~?time outages? 24~?[x/×*]~?7 24~hours~(?:a|per)~day around~the~clock sl[ao]s? mtbf mttr rto rpo
    highly~available reliab\w+ stability (?:stay|remain)s?~(?:up|online) (?:three|four|five)~nines of~the~time (?:error|failure|success|crash)~rate
  zh: 可用性 可用率 高可用 宕机 停机 不间断 全天候 7.?[x×*].?24 [三四五345].?个.?[九9] 错误率 失败率 成功率 故障率 无故障 稳定(?:运行|性) [要需须]稳定 崩溃率
resources:
  raises: performance
  en: cpu memory ram footprint utili[sz]ation battery~(?:drain|usage)
  zh: 内存 占用率? 使用率 耗电 功耗
response:
  en: respon(?:d|ds|se|ses) (?:load|return|complete|finish|render|take|process|handle|sustain)(?:s|d|ed)?
  zh: 响应 加载 返回 完成 处理 打开 启动
growth:
  en: grow(?:s|th|ing)? increas\w+ expan(?:d|ds|sion) accommodat\w+ capable~of handl(?:e|es|ing) efficien\w+ real~?time overhead parallel cach(?:e|es|ing)
  zh: 增长 扩展 实时 缓存 异步 资源
schedule:
  en: expir\w+ valid~for remind\w* schedul\w+ every daily weekly monthly after before deadline overdue
  zh: 过期 有效期? 失效 提醒 定时 每[天日周月隔] 提前 [天时钟]后 逾期 到期 自动取消
feature_verb:
  en: >-
    (?:display|show|list|view|select|click|enter|create|add|edit|update|delete|remove|search|filter|sort|send|notif[yi]|print|export|import|upload|download|generate|calculate|submit|cancel|book|assign|share|register|record|save)(?:e?s|e?d|ing)?
  zh: 显示 展示 查看 选择 点击 输入 创建 新建 添加 编辑 修改 删除 搜索 筛选 排序 发送 通知 打印 导出 导入 上传 下载 生成 提交 取消 预约 分享 注册 发布 提示

usability:
  en: >-
    usab\w+ intuitive\w* eas(?:y|ier|ily|e) user~friendly learn\w* training self~explanatory understand\w* accessibility wcag
    screen~readers? clicks novice first~time satisf\w+ without~(?:help|assistance) colou?r~blind keyboard
  zh: 易用 友好 上手 易于 简单 直观 培训 易懂 无障碍 读屏 适老 满意度 学会 好用 便捷 方便 用户体验
look_and_feel:
  en: look(?:s|~and~feel)?(?!.at|.up|.for) appearance colou?rs? fonts? brand\w* logo style\w* attractive visual(?:ly)? aesthetic\w* typography design~system
  zh: 好看 美观 风格 配色 色调 字体 视觉 品牌 简洁 大方 设计规范 外观 主色
maintainability:
  en: maintainab\w+ maintenance modular\w* refactor\w* coverage coding~standards? code~?base source~code documented extensib\w+ unit~tests? coupl\w+
  zh: 可维护 维护性 模块化 重构 覆盖率 代码 注释 耦合 解耦 扩展性 单元测试 编码规范
portability:
  en: portab\w+ compatib\w+ browsers? chrome firefox safari windows linux mac~?os android ios operating~systems? platforms
  zh: 兼容 适配 浏览器 操作系统 移植 跨平台 安卓 鸿蒙 信创 国产化 麒麟
operability:
  en: deploy\w* install\w* monitor\w* operat(?:e|es|ions) interface~with environment kubernetes docker roll~?back on~call metrics
  zh: 部署 安装 监控 运维 告警 灰度 回滚 容器 运行环境
fault_tolerance:
  en: fault\w* fail(?:s|ure|ures|~?over)? crash\w* robust\w* resilien\w+ graceful\w* unavailable redundan\w+ data~loss goes~down
  zh: 容错 故障 容灾 降级 熔断 断网 断电 崩溃 丢失 健壮 主备 不可用
legal:
  en: compl(?:y|ies|iant|iance) laws? legal\w* regulat\w+ legislation licen[sc]\w+ statut\w+ act copyright
  zh: 法律 法规 合规 监管 条例 办法 许可证 版权 备案 《
