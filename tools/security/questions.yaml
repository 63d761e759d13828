# Each is a QuestionSpec with a trigger. The cues under `unless` show that the text already answers it.
# An answer enters the rewrite as "topic: answer", which is how a later version is known to have it.

- id: goal
  essential: true
  topic: {en: To be prevented, zh: 防护目标}
  weight: 9
  when: {about: [secure], unless: [measure, hashing, named_hash, law, on_device, named_harm, detail], not_only: [password]}
  explains:
    "(?:very |highly )?(?:secure|safe)$": "protected as stated below"
    "[a-z ]+ security$": "the protection stated below"
    "(?:足够)?安全(?:性|可靠)?$": "达到下述防护目标"
    "(?:防[止范御]?|抵御).*(?:攻击|入侵)$": "达到下述防护目标"
    "(?:against|from) [a-z -]+$": "as stated below"
  question: {en: "What must be prevented, above all?", zh: 这条需求首先要防住什么？}
  why:
    en: "No measure is named, so there is nothing to build or test, and each aim is different work."
    zh: "原文没有给出具体措施，开发和测试都无从下手；目标不同，工作量差别很大。"
  options:
    - text: {en: "access by anyone not signed in and granted the right", zh: 未登录或未获授权的人访问}
      recommended: true
      criterion:
        given: {en: "a visitor who is not signed in, and a user without the right", zh: 一个未登录的访客和一个没有权限的用户}
        when: {en: "each requests {assets} straight from the API", zh: "两人直接调用接口请求{assets}"}
        then: {en: "both are refused", zh: 均被拒绝}
      driver: {text: {en: "Sign-in and permission checks", zh: 登录与权限校验}, weight: 2}
    - text: {en: "reading the data from a stolen database or captured traffic", zh: 拖库或抓包后读到数据}
      criterion:
        given: {en: "a copy of the database and a capture of the traffic", zh: 一份数据库副本和一段抓包记录}
        when: {en: "they are searched for {assets}", zh: "在其中查找{assets}"}
        then: {en: "only ciphertext is found", zh: 只能找到密文}
      driver: {text: {en: "Encryption in storage and in transit", zh: 存储与传输加密}, weight: 3}
    - text: {en: "common web attacks, as checked by a penetration test before release", zh: 常见 Web 攻击，以上线前的渗透测试为准}
      criterion:
        given: {en: "the release candidate", zh: 待发布的版本}
        when: {en: "a penetration test is run", zh: 完成渗透测试}
        then: {en: "no finding of high severity is left open", zh: 没有未修复的高危问题}
      driver: {text: {en: "A penetration test and its fixes", zh: 渗透测试及整改}, weight: 4}
  criterion:
    given: {en: "the aim is to prevent “{answer}”", zh: "要防住的是“{answer}”"}
    when: {en: "a tester tries to bring that about", zh: 测试人员尝试造成这种情况}
    then: {en: "the attempt fails", zh: 尝试不成功}

- id: compliance_proof
  essential: true
  topic: {en: Proof of compliance, zh: 合规验收依据}
  weight: 9
  when: {about: [law], unless: [measure, deletion, retention, export, cross_border, third_party, not_stored]}
  question: {en: "What will count as proof that the system complies?", zh: 做到什么程度算合规，以什么为验收依据？}
  why:
    en: "A whole regulation is dozens of requirements, many of them not software, and cannot be built or tested as one."
    zh: "整部法规或标准对应几十项要求，其中不少与软件无关，无法当作一条需求来开发和验收。"
  options:
    - text: {en: "a gap assessment, with each gap entered as a requirement of its own", zh: 先做差距评估，每项差距单独建需求}
      recommended: true
      driver: {text: {en: "A clause-by-clause gap assessment", zh: 逐条差距评估}, weight: 5}
    - text: {en: "a passing report from an outside assessor", zh: 以第三方机构出具的通过报告为准}
      driver: {text: {en: "An outside assessment and its fixes", zh: 第三方测评及整改}, weight: 15}

- id: which_data
  essential: true
  topic: {en: Fields covered, zh: 涉及的字段}
  weight: 9
  when: {assets: [unspecified], unless: [examples], without: [sensitive, contact, password, transactions, pay]}
  question: {en: "Which fields count as {assets}?", zh: "{assets}具体指哪些字段？"}
  why:
    en: "The list sets the amount of work, what the test looks for, and which legal duties apply."
    zh: "字段清单决定改造范围、验收对象，以及要履行哪些法定义务。"
  options:
    - text: {en: "identity numbers, payment details and contact details", zh: 证件号、银行卡号和联系方式}
      recommended: true
    - text: {en: "everything that identifies a person", zh: 所有能识别到个人的字段}
      driver: {text: {en: "Finding every personal field", zh: 盘点全部个人信息字段}, weight: 2}
    - text: {en: "business records such as prices and contracts", zh: 价格、合同等经营数据}

- id: who_is_authorised
  essential: true
  topic: {en: Who is authorised, zh: 授权范围}
  weight: 8
  when: {about: [unnamed_role], names: [data, admin], unless: [named_role]}
  explains:
    "(?:appropriate|relevant)$": "designated"
    "相关|相应|对应": "指定"
  question: {en: "Who counts as authorised?", zh: 哪些人算“有权限”？}
  why:
    en: "A tester cannot pick one user who should get in and one who should not."
    zh: "不明确到角色，测试就分不清谁该放行、谁该拒绝。"
  options:
    - text: {en: "holders of a dedicated role that an administrator grants", zh: 由管理员授予专门角色的人}
      recommended: true
    - text: {en: "the record's owner and administrators", zh: 数据归属人和管理员}
      driver: {text: {en: "An ownership check on each record", zh: 逐条校验数据归属}, weight: 1.5}
    - text: {en: "everyone who is signed in", zh: 所有已登录用户}
      risk:
        category: security
        likelihood: medium
        impact: medium
        description: {en: "Any account at all, newly made or stolen, is enough to get in.", zh: 任何一个账号，哪怕是刚注册或被盗的，都能访问。}
        mitigation: {en: "Make sure that accounts are issued by you and cannot be self-registered.", zh: 确认账号只能由内部开通，不能自助注册。}

- id: password_storage
  topic: {en: Password storage, zh: 密码保存方式}
  weight: 8
  when: {about: [encrypted_storage, hashing], assets: [password], unless: [named_hash], or_else: {about: [secure], also: [storage], assets: [password], unless: [named_hash]}}
  question: {en: "How are passwords to be stored?", zh: 密码用什么方式保存？}
  why:
    en: "Taken literally, encryption can be undone by whoever has the key, and not every hash is slow enough for passwords."
    zh: "按字面做成“加密”，拿到密钥就能还原；普通哈希又太快，挡不住猜解。"
  options:
    - text: {en: "salted Argon2id hash", zh: Argon2id 加盐哈希}
      recommended: true
    - text: {en: "salted bcrypt hash", zh: bcrypt 加盐哈希}
    - text: {en: "salted PBKDF2 hash, where a certified algorithm is required", zh: PBKDF2 加盐哈希（有算法合规要求时）}

- id: key_custody
  essential: true
  topic: {en: Key custody, zh: 密钥保管}
  weight: 8
  when: {about: [encrypted_storage], not_only: [password], unless: [key_custody]}
  question: {en: "Where is the key for {assets} kept?", zh: "加密{assets}的密钥放在哪里？"}
  why:
    en: "It decides whether a stolen server or backup can be decrypted, and whether a key service has to be set up."
    zh: "这决定了服务器或备份失窃后能否被解密，也决定要不要接入密钥服务。"
  options:
    - text: {en: "in a key management service (KMS) that rotates it", zh: 由密钥管理服务（KMS）托管并轮换}
      recommended: true
      driver: {text: {en: "Connecting the key management service", zh: 接入密钥管理服务}, weight: 1.5}
    - text: {en: "in a hardware security module (HSM)", zh: 由硬件密码机（HSM）保管}
      driver: {text: {en: "Obtaining and connecting an HSM", zh: 采购并对接密码机}, weight: 4}
    - text: {en: "in the deployment's settings, outside the code and the database", zh: 放在部署配置中，不进代码和数据库}
      risk:
        category: security
        likelihood: medium
        impact: high
        description: {en: "Everyone who can read the deployment's settings holds the key, and its use leaves no trace.", zh: 能看到部署配置的人都等于持有密钥，且使用时不留痕迹。}
        mitigation: {en: "Limit who can read the settings, and change the key when one of them leaves.", zh: 收紧配置的查看权限，相关人员离职时更换密钥。}

- id: full_values
  topic: {en: Who sees full values, zh: 明文查看权限}
  weight: 7
  when: {about: [encrypted_storage, masking], assets: [identifier], unless: [access_control, test_data, clean_logs, mask_format, redaction]}
  question: {en: "Who may see {assets} in full?", zh: "谁可以看到{assets}的完整明文？"}
  why:
    en: "It decides whether a permission, a reveal step and a record of each viewing have to be built."
    zh: "这决定了要不要做单独的权限、“查看明文”入口和查看留痕。"
  criterion:
    given: {en: "the rule “{answer}”", zh: "规则为“{answer}”"}
    when: {en: "someone outside it asks for {assets} in full", zh: "规则之外的人请求{assets}的完整值"}
    then: {en: "the full value is not returned", zh: 系统不返回完整值}
  options:
    - text: {en: "masked by default; a designated role may reveal one record at a time, and each viewing is recorded", zh: 默认脱敏，指定角色可逐条查看并留痕}
      recommended: true
      driver: {text: {en: "A recorded reveal step", zh: 带留痕的明文查看入口}, weight: 1.5}
    - text: {en: "nobody: always masked, with full values used only by the system", zh: 任何人都只看到脱敏值，明文仅供系统内部使用}
    - text: {en: "only the person it belongs to, after confirming their identity; masked for all others", zh: 仅本人验证身份后可查看，其他人一律脱敏}
      driver: {text: {en: "Confirming identity before a reveal", zh: 查看前的身份验证}, weight: 1}

- id: lookup
  topic: {en: Lookup by encrypted value, zh: 密文查询}
  weight: 6
  when: {about: [encrypted_storage], assets: [identifier], unless: [lookup, no_lookup]}
  question: {en: "Must records still be found by {assets}?", zh: "加密后还需要按{assets}查询或判重吗？"}
  why:
    en: "Searches and uniqueness checks stop working on an encrypted column unless an index is designed for them."
    zh: "字段加密后，原有的查询和唯一性校验都会失效，需要另行设计索引。"
  options:
    - text: {en: "exact match only, through a keyed hash (HMAC)", zh: 只需精确匹配，通过带密钥的哈希索引实现}
      recommended: true
      criterion:
        given: {en: "an encrypted record", zh: 某条记录已加密保存}
        when: {en: "it is searched for by its full value", zh: 用完整号码查询}
        then: {en: "it is found without decrypting the table", zh: 能查到该记录，且无需解密全表}
      driver: {text: {en: "A keyed index for exact lookup", zh: 用于精确查询的哈希索引}, weight: 1}
    - text: {en: "no lookup is needed", zh: 不需要查询}
    - text: {en: "partial match too, such as by the last digits", zh: 还要支持尾号等模糊查询}
      driver: {text: {en: "Partial search over encrypted values", zh: 密文上的模糊查询}, weight: 3}
      risk:
        category: security
        likelihood: medium
        impact: medium
        description: {en: "An index of fragments reveals part of every value, and which records share it.", zh: 分段索引会暴露每个号码的一部分，以及哪些记录相同。}
        mitigation: {en: "Index one fixed fragment only, such as the part that is shown anyway.", zh: 只为一个固定片段建索引，例如本来就会展示的尾号。}

- id: mask_format
  topic: {en: Masking format, zh: 脱敏规则}
  weight: 8
  when: {about: [masking], assets: [identifier], unless: [mask_format, test_data, clean_logs, redaction]}
  question: {en: "How much of {assets} stays visible?", zh: "{assets}脱敏后保留哪几位？"}
  why:
    en: "Pages that mask different parts can be pieced together into the whole value."
    zh: "没有统一规则就无法验收；各页面遮住的位置不同，还能被拼出完整号码。"
  options:
    - text: {en: "the last 4 characters", zh: 只保留后 4 位}
      recommended: true
    - text: {en: "the first 3 and last 4 characters", zh: 保留前 3 位和后 4 位}
    - text: {en: "nothing", zh: 全部隐藏}

- id: encrypted_links
  topic: {en: Links to encrypt, zh: 加密链路范围}
  weight: 6
  when: {about: [transport], also: [encryption, secure, tls_named], names: [data, secret], unless: [internal_links, tls_version]}
  question: {en: "Which connections must be encrypted?", zh: 哪些链路需要加密？}
  why:
    en: "The public edge is one setting; internal links need certificates for every service."
    zh: "只做公网入口改一处配置即可，内部链路则要为每个服务管理证书。"
  options:
    - text: {en: "all, internal ones included, with TLS 1.2 or later", zh: 包括内部链路在内全部加密，TLS 1.2 及以上}
      recommended: true
      driver: {text: {en: "TLS between internal services", zh: 内部服务间启用 TLS}, weight: 2}
    - text: {en: "those over the public network, with TLS 1.2 or later", zh: 只加密公网链路，TLS 1.2 及以上}

- id: lockout_threshold
  essential: true
  topic: {en: Failures before a lock, zh: 锁定阈值}
  weight: 9
  expects: quantity
  when: {about: [lockout], unless: [times, captcha, mfa]}
  explains:
    "(?:several|multiple|(?:too )?many|repeated)$": "the set number of"
    "多次|数次|若干次": "连续"
  question: {en: "After how many failed attempts is the account locked?", zh: 连续失败多少次后锁定账号？}
  why: {en: "Too few locks out people who mistype; too many lets guessing through.", zh: 次数太少会误伤输错的用户，太多又挡不住猜解。}
  criterion:
    given: {en: "an account whose failures have reached the limit ({answer})", zh: "某账号的失败次数达到阈值（{answer}）"}
    when: {en: "the right password is entered", zh: 再输入正确的密码}
    then: {en: "sign-in is refused", zh: 仍然无法登录}
  options:
    - {text: {en: "5 failures in a row", zh: 连续 5 次}, recommended: true}
    - {text: {en: "10 failures in a row", zh: 连续 10 次}}
    - {text: {en: "3 failures in a row", zh: 连续 3 次}}

- id: lockout_release
  topic: {en: End of the lock, zh: 解锁方式}
  weight: 7
  when: {about: [lockout], unless: [duration, unlocking]}
  question: {en: "How does a locked account open again?", zh: 账号锁定后如何解锁？}
  why: {en: "A lock that only staff can lift needs a screen and someone on duty.", zh: 若只能人工解锁，就需要后台功能和值班人员。}
  criterion:
    given: {en: "a locked account", zh: 账号已被锁定}
    when: {en: "the lock ends ({answer})", zh: "满足解锁条件（{answer}）"}
    then: {en: "the right password works, and the count of failures starts again", zh: 可用正确的密码登录，失败次数重新计算}
  options:
    - {text: {en: "by itself after 30 minutes", zh: 30 分钟后自动解锁}, recommended: true}
    - text: {en: "when the owner confirms by email or text message", zh: 本人通过短信或邮件验证后解锁}
      driver: {text: {en: "Self-service unlocking", zh: 自助解锁流程}, weight: 1}
    - text: {en: "when an administrator unlocks it", zh: 由管理员解锁}
      driver: {text: {en: "An unlock screen for administrators", zh: 后台解锁功能}, weight: 1}

- id: idle_limit
  essential: true
  topic: {en: Session time limit, zh: 会话时限}
  weight: 9
  expects: quantity
  when: {about: [session_timeout], unless: [duration]}
  explains:
    "an? (?:[a-z]+ )?period(?: of time)?|a while|a long time": "{amount}"
    "一段时间|[较过]?长时间|一定时间": "{amount}"
  question: {en: "After how long without activity does the session end?", zh: 无操作多久后结束会话？}
  why: {en: "It is how long an unattended screen stays usable, and the test needs the figure.", zh: 这就是无人看管的页面可被他人使用的时长，验收也需要这个数字。}
  criterion:
    given: {en: "a session left idle for longer than {amount}", zh: "会话空闲超过{amount}"}
    when: {en: "the user acts again", zh: 用户再次操作}
    then: {en: "the action is not carried out, and sign-in is asked for", zh: 操作不被执行，并要求重新登录}
  options:
    - {text: {en: "15 minutes", zh: 15 分钟}, recommended: true}
    - {text: {en: "30 minutes", zh: 30 分钟}}
    - {text: {en: "8 hours", zh: 8 小时}}

- id: password_length
  essential: true
  topic: {en: Password rule, zh: 密码规则}
  weight: 9
  when: {about: [password_policy], unless: [length]}
  question: {en: "What must a password meet?", zh: 密码要满足什么规则？}
  why: {en: "Without a length, no password can be said to pass or fail.", zh: 没有长度要求，就无法判定一个密码是否合格。}
  options:
    - {text: {en: "at least 12 characters, and not a common or breached password", zh: 至少 12 位，且不是常见或已泄露的密码}, recommended: true}
    - {text: {en: "at least 8 characters, with letters, digits and symbols", zh: 至少 8 位，包含字母、数字和符号}}

- id: second_factor
  topic: {en: Second factor, zh: 第二因素}
  weight: 8
  when: {about: [mfa], unless: [second_factor]}
  question: {en: "What is the second factor?", zh: 第二因素用什么？}
  why: {en: "They differ in running cost, in enrolment, and in how well they resist phishing.", zh: 不同方式的使用成本、绑定流程和抗钓鱼能力差别很大。}
  options:
    - {text: {en: "a code from an authenticator app (TOTP)", zh: 验证器 App 的动态口令（TOTP）}, recommended: true}
    - text: {en: "a passkey or hardware key", zh: 通行密钥或硬件 Key}
      driver: {text: {en: "Passkey support on every client", zh: 各端适配通行密钥或硬件 Key}, weight: 2}
    - text: {en: "a code by text message", zh: 短信验证码}
      risk:
        category: security
        likelihood: medium
        impact: medium
        description: {en: "Whoever takes over the phone number, or talks the user out of the code, has the second factor.", zh: 手机号被补卡、回收，或用户被骗说出验证码时，第二因素即告失效。}
        mitigation: {en: "Offer an authenticator app as well, and require it of administrators.", zh: 同时提供动态口令，并要求管理员必须使用。}

- id: factor_recovery
  topic: {en: Lost second factor, zh: 第二因素丢失}
  weight: 6
  when: {about: [mfa], unless: [factor_recovery, payment]}
  question: {en: "How does someone who has lost their second factor get back in?", zh: 用户丢了手机或验证器，如何恢复登录？}
  why: {en: "It will happen in the first week, and the way back in is as strong as the whole scheme.", zh: 上线后很快就会遇到，而找回流程的强度就是整套方案的上限。}
  options:
    - {text: {en: "with a single-use recovery code issued at enrolment", zh: 使用绑定时下发的一次性恢复码}, recommended: true}
    - {text: {en: "an administrator resets it after checking their identity", zh: 管理员核实身份后重置}}

- id: code_lifetime
  topic: {en: Code lifetime, zh: 验证码有效期}
  weight: 6
  when: {about: [one_time_code], unless: [duration]}
  question: {en: "How long is a code valid, and for how many wrong tries?", zh: 验证码多久有效，最多可以输错几次？}
  why: {en: "Together they set the odds of guessing one.", zh: 这两个数字共同决定验证码被猜中的概率。}
  criterion:
    given: {en: "a code past its limit ({answer})", zh: "验证码已超出限制（{answer}）"}
    when: {en: "it is entered correctly", zh: 输入正确的验证码}
    then: {en: "it is refused, and a new one must be requested", zh: 校验不通过，须重新获取}
  options:
    - {text: {en: "5 minutes or 5 wrong tries", zh: 5 分钟有效，输错 5 次作废}, recommended: true}
    - {text: {en: "10 minutes or 3 wrong tries", zh: 10 分钟有效，输错 3 次作废}}

- id: audit_events
  essential: true
  topic: {en: Events recorded, zh: 留痕范围}
  weight: 8
  when: {about: [unnamed_events], also: [audit]}
  question: {en: "Which actions must be recorded?", zh: 具体哪些操作要记录？}
  why: {en: "Each one is a place in the code and a test; recording reads multiplies the volume.", zh: 每类操作都要单独埋点和验收；连查询也记录的话，日志量会成倍增长。}
  options:
    - {text: {en: "sign-ins, permission changes, exports, and changes to or deletion of data", zh: 登录、权限变更、导出，以及数据的修改和删除}, recommended: true}
    - text: {en: "every action, reading included", zh: 包括查看在内的全部操作}
      driver: {text: {en: "Recording and storing every read", zh: 记录并存储全部查看行为}, weight: 2}
    - {text: {en: "administrators' actions only", zh: 只记录管理员的操作}}

- id: audit_retention
  topic: {en: Log retention, zh: 日志保存期限}
  weight: 6
  expects: quantity
  when: {about: [audit], unless: [duration, access_control, encryption, masking]}
  question: {en: "How long are the entries kept?", zh: 日志要保存多久？}
  why: {en: "Incidents often come to light months later, and the period sets the storage needed.", zh: 安全事件常在几个月后才被发现；保存期限也决定存储成本。}
  criterion:
    given: {en: "an entry that is almost {amount} old", zh: "某条日志即将满{amount}"}
    when: {en: "it is searched for", zh: 查询该日志}
    then: {en: "it is found, complete", zh: 仍能查到完整内容}
  options:
    - {text: {en: "12 months", zh: 12 个月}, recommended: true}
    - {text: {en: "6 months", zh: 6 个月}}
    - {text: {en: "3 years", zh: 3 年}}

- id: backup_interval
  essential: true
  topic: {en: Backup interval, zh: 备份频率}
  weight: 8
  when: {about: [backup], unless: [schedule, deletion, encryption]}
  explains:
    "regularly|periodically|frequently": "at the interval below"
    "定期": "按下述频率"
  question: {en: "How often is a backup taken?", zh: 多久备份一次？}
  why: {en: "Whatever was entered since the last one is lost in a failure.", zh: 故障时，上次备份之后录入的数据会全部丢失。}
  options:
    - {text: {en: "daily", zh: 每天一次}, recommended: true}
    - {text: {en: "hourly", zh: 每小时一次}}
    - text: {en: "continuously, with restore to any moment", zh: 持续备份，可恢复到任意时间点}
      driver: {text: {en: "Point-in-time recovery", zh: 按时间点恢复}, weight: 2}

- id: restore_time
  topic: {en: Time to restore, zh: 恢复时限}
  weight: 6
  expects: quantity
  when: {about: [backup], unless: [restore_test, deletion, encryption]}
  question: {en: "How soon must the service be back after a restore begins?", zh: 从开始恢复到服务可用，最多允许多久？}
  why: {en: "Hours can be met from files; minutes need a standby system.", zh: 小时级用备份文件就能做到，分钟级则需要热备环境。}
  criterion:
    given: {en: "a backup of production size", zh: 一份生产规模的备份}
    when: {en: "a restore is timed", zh: 计时执行恢复}
    then: {en: "the service is usable within {amount}", zh: "服务在{amount}内恢复可用"}
  options:
    - {text: {en: "4 hours", zh: 4 小时}, recommended: true}
    - {text: {en: "24 hours", zh: 24 小时}}
    - text: {en: "15 minutes", zh: 15 分钟}
      driver: {text: {en: "A standby system", zh: 热备环境}, weight: 4}

- id: export_control
  topic: {en: Export safeguards, zh: 导出管控}
  weight: 7
  when: {about: [export], assets: [personal], unless: [approval, masking, anonymisation, ownership, access_control]}
  question: {en: "May the exported file hold {assets} in full?", zh: "导出文件里可以带完整的{assets}吗？"}
  why: {en: "Full values in a file need a gate in front of the export, which is a feature of its own.", zh: 导出完整信息就需要审批等管控，这本身是一块额外的功能。}
  options:
    - {text: {en: "masked by default; full values need approval", zh: 默认脱敏，导出完整信息须审批}, recommended: true, driver: {text: {en: "Approval of exports", zh: 导出审批流程}, weight: 2}}
    - {text: {en: "always masked", zh: 一律脱敏}}
    - {text: {en: "in full, for a designated role, with each export recorded", zh: 指定角色可导出完整信息，每次导出留痕}}

- id: request_limit
  essential: true
  topic: {en: Request limit, zh: 频率上限}
  weight: 8
  expects: quantity
  when: {about: [rate_limit], unless: [rate, times]}
  question: {en: "How many requests may one caller make?", zh: 单个调用方的请求上限是多少？}
  why: {en: "The figure is what separates abuse from a busy customer.", zh: 区分恶意请求和正常的高频使用，靠的就是这个数字。}
  options:
    - {text: {en: "60 requests per minute for each account", zh: 每个账号每分钟 60 次}, recommended: true}
    - {text: {en: "600 requests per minute for each account", zh: 每个账号每分钟 600 次}}
    - {text: {en: "10 requests per minute for each account", zh: 每个账号每分钟 10 次}}

- id: deletion_deadline
  topic: {en: Deletion deadline, zh: 删除时限}
  weight: 7
  expects: quantity
  when: {about: [deletion], assets: [personal, account], unless: [duration, at_once, audit, access_control]}
  explains:
    "promptly|as soon as possible|in a timely (?:manner|way)": "within {amount}"
    "及时|尽快": "在{amount}内"
  question: {en: "By when must every copy be gone?", zh: 最迟多久要删完所有副本？}
  why: {en: "A deadline shorter than the life of a backup means changing how backups are made.", zh: 时限若短于备份的保留周期，连备份方案也要改。}
  criterion:
    given: {en: "a deletion that was due {amount} ago", zh: "触发删除已满{amount}"}
    when: {en: "live systems and backups are checked", zh: 检查线上系统和备份}
    then: {en: "only what a law requires you to keep remains", zh: 只剩依法必须留存的内容}
  options:
    - {text: {en: "30 days", zh: 30 天}, recommended: true}
    - {text: {en: "90 days", zh: 90 天}}
    - text: {en: "24 hours", zh: 24 小时}
      driver: {text: {en: "Erasing single people from backups", zh: 从备份中单独清除某个人的数据}, weight: 3}

- id: recipient_role
  topic: {en: Recipient's use, zh: 接收方用途}
  weight: 7
  when: {about: [third_party], assets: [personal], unless: [consent, sharing_barred]}
  question: {en: "Does the recipient use {assets} only on your instructions?", zh: "接收方是只按我方指示处理{assets}，还是会自行使用？"}
  why: {en: "Working for you takes a contract; use of its own usually takes a consent step in the product.", zh: 受托处理签协议即可；对方自行使用，则要在产品里增加单独同意的环节。}
  options:
    - {text: {en: "only on our instructions, under a data processing contract", zh: 只按我方指示处理，并签订委托处理协议}, recommended: true}
    - text: {en: "for its own purposes too, after the person has given consent", zh: 对方会自行使用，须先取得用户单独同意}
      driver: {text: {en: "A consent step before sharing", zh: 共享前的单独同意流程}, weight: 2}
      criterion:
        given: {en: "a person who has not consented", zh: 用户尚未单独同意}
        when: {en: "data is next sent to the recipient", zh: 向接收方发送数据}
        then: {en: "theirs is left out", zh: 其中不含该用户的数据}

- id: fix_deadline
  topic: {en: Time to fix, zh: 漏洞修复时限}
  weight: 7
  expects: quantity
  when: {about: [patching], unless: [duration, injection, forgery, before_release]}
  explains:
    "promptly|as soon as possible|in a timely (?:manner|way)": "within {amount}"
    "及时|尽快": "在{amount}内"
  question: {en: "How soon must a high-severity vulnerability be fixed?", zh: 高危漏洞须在多久内修复？}
  why: {en: "A deadline shorter than the release cycle needs a way to ship out of turn.", zh: 时限若短于发版周期，就需要紧急发布通道。}
  options:
    - {text: {en: "7 days", zh: 7 天}, recommended: true}
    - {text: {en: "30 days", zh: 30 天}}
    - {text: {en: "48 hours", zh: 48 小时}}
