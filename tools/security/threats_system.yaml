# Threats to logs, input, files, interfaces and payments. The conventions are those of threats_data.yaml.

log_tampering:
  stride: repudiation
  when: {about: [audit], names: [logs], unless: [append_only]}
  likelihood: medium
  cwe: [CWE-284, CWE-117]
  controls: [V16.4.2, V16.4.3]
  title: {en: "the people being recorded erasing the record", zh: 被审计的人自己删改日志}
  description:
    en: "If the record lives where the application or its administrators can write, the people it is meant to watch can erase their own entries."
    zh: "日志若存放在应用或管理员可写的位置，被审计的人就能删改自己的记录。"
  consequence: no_proof
  mitigation:
    en: "Give the log to someone other than the administrators, and alert when entries stop arriving."
    zh: "日志交由管理员以外的角色保管，写入中断时告警。"
  test:
    given: {en: "the most privileged account in the application", zh: 使用系统内权限最高的账号}
    when: {en: "it tries to change or delete an entry", zh: 尝试修改或删除一条日志}
    then: {en: "the entry is unchanged, and the attempt is recorded", zh: 日志保持不变，该尝试也被记录}
unrecorded_paths:
  stride: repudiation
  when: {about: [audit], also: [everything], names: [logs]}
  likelihood: medium
  impact: medium
  cwe: [CWE-778, CWE-223]
  controls: [V16.2.1]
  title: {en: "actions that bypass the log", zh: 部分操作绕过日志}
  description:
    en: "Batch jobs, direct database changes and refused attempts tend to leave no entry, or one that names a service and not a person."
    zh: "批量任务、直接改库和被拒绝的尝试往往不留记录，或者只记下服务账号，查不到具体的人。"
  consequence: no_proof
  mitigation:
    en: "Stage an incident before launch, and check that it can be pieced together from the log alone."
    zh: "上线前模拟一次事故，检验只靠日志能否还原全过程。"
secrets_in_log:
  stride: information_disclosure
  when: {about: [audit], assets: [sensitive, secret, contact, pay], unless: [clean_logs, logged_fields, masking, encrypted_storage]}
  likelihood: medium
  cwe: [CWE-532]
  controls: [V16.2.5]
  title: {en: "the log becoming a second copy of {assets}", zh: "日志成为{assets}的另一份副本"}
  description:
    en: "Entries that hold whole requests, or values before and after, copy {assets} to a place that more people can read."
    zh: "日志若记录完整请求或修改前后的值，{assets}就被复制到了更多人能看到的地方。"
  consequence: leak
  mitigation:
    en: "Record which field was touched, never its value."
    zh: "日志只记录动了哪个字段，不记录字段的值。"
injected_query:
  stride: tampering
  when: {about: [injection], unless: [parameterised]}
  likelihood: medium
  impact: high
  cwe: [CWE-89, CWE-79]
  controls: [V1.2.4, V1.2.1]
  title: {en: "input that runs as a query or a script", zh: 输入被当作 SQL 或脚本执行}
  description:
    en: "Filtering characters misses sort fields, imported files and stored text, any of which can run as a query or as a script in another user's browser."
    zh: "只靠过滤字符会漏掉排序字段、导入文件和已入库的文本，它们都可能被当作 SQL 或他人浏览器里的脚本执行。"
  consequence: compromise
  mitigation:
    en: "Fail the build on SQL or HTML that is joined from strings."
    zh: "在 CI 中用静态扫描拦截字符串拼接的 SQL 和 HTML。"
client_only_validation:
  stride: tampering
  when: {about: [validation], unless: [server_side]}
  likelihood: high
  impact: medium
  cwe: [CWE-602, CWE-20]
  controls: [V2.2.2, V2.2.1]
  title: {en: "requests that skip the form's checks", zh: 绕过表单校验直接提交}
  description:
    en: "Checks made in the form do not apply to a request sent straight to the API."
    zh: "写在表单里的校验，对直接发给接口的请求不起作用。"
  consequence: falsified
  mitigation:
    en: "Define each field's rule once, and generate both the form's and the server's check from it."
    zh: "每个字段的规则只定义一次，前后端校验都由它生成。"
forged_request:
  stride: spoofing
  when: {about: [forgery], names: [account, token]}
  likelihood: medium
  cwe: [CWE-352]
  controls: [V3.5.1, V3.5.3]
  title: {en: "a state-changing link outside the forgery check", zh: 个别写操作不在防伪造校验之内}
  description:
    en: "Anti-forgery checks usually skip GET, so any link that changes something can still be fired from another site."
    zh: "防伪造校验通常不覆盖 GET 请求，凡是用链接就能触发的写操作仍可被其他网站冒用。"
  consequence: falsified
  mitigation:
    en: "Turn the framework's protection on for all routes, and review each exemption."
    zh: "全局开启框架自带的防护，逐个评审豁免的接口。"
server_fetches_url:
  stride: elevation_of_privilege
  when: {about: [outbound_url], unless: [password_reset]}
  likelihood: medium
  impact: high
  cwe: [CWE-918]
  controls: [V1.3.6, V15.3.2]
  title: {en: "a user's URL that points inside your network", zh: 用户填写的地址指向内网}
  description:
    en: "A URL that a user supplies can point at internal services, which your server then calls with its own access."
    zh: "用户填写的地址可以指向内部服务，服务器会以自己的身份替他访问。"
  consequence: compromise
  mitigation:
    en: "Send these calls through an outbound proxy that cannot reach internal addresses."
    zh: "这类请求统一走无法访问内网的出口代理。"
dangerous_upload:
  stride: tampering
  when: {about: [upload], names: [files], unless: [malware]}
  likelihood: medium
  cwe: [CWE-434]
  controls: [V5.2.2, V5.3.1]
  title: {en: "a script uploaded under a harmless name", zh: 伪装成普通文件的脚本被上传}
  description:
    en: "A script or web page renamed to an allowed extension can run on the server, or in the browser of whoever opens it."
    zh: "改了扩展名的脚本或网页一旦传上来，可能在服务器或查看者的浏览器里执行。"
  consequence: compromise
  mitigation:
    en: "Keep uploads in private storage and serve them from a separate domain."
    zh: "上传的文件放在私有存储中，通过独立域名提供下载。"
  test:
    given: {en: "a script renamed to an allowed extension", zh: 一个改成合法扩展名的脚本文件}
    when: {en: "it is uploaded", zh: 上传该文件}
    then: {en: "it is rejected and not stored", zh: 上传被拒绝，文件不落盘}
guessable_file_link:
  stride: information_disclosure
  when: {about: [upload], assets: [sensitive, business]}
  likelihood: high
  cwe: [CWE-639, CWE-306]
  controls: [V8.2.2]
  title: {en: "file links that open {assets} to anyone", zh: "{assets}的文件链接人人可访问"}
  description:
    en: "Uploads often get a permanent public link, which opens {assets} to anyone who finds or guesses it."
    zh: "上传的文件常被分配一个永久公开的链接，拿到或猜到链接的人都能看到{assets}。"
  consequence: leak
  mitigation:
    en: "Block public access on the storage bucket, and issue links that expire within minutes."
    zh: "关闭存储桶的公开访问，只签发几分钟内有效的临时链接。"
  test:
    given: {en: "the link to an uploaded file", zh: 已拿到某个上传文件的链接}
    when: {en: "someone with no right to it opens the link", zh: 无权查看的人打开该链接}
    then: {en: "the file is not served", zh: 无法获取文件}
unscanned_file:
  stride: tampering
  when: {about: [malware], also: [file], names: [files]}
  likelihood: medium
  cwe: [CWE-434, CWE-636]
  controls: [V5.4.3, V16.5.3]
  title: {en: "files that get past the scanner unchecked", zh: 文件未经扫描就被放行}
  description:
    en: "Encrypted archives, oversized files and anything that arrives while the scanner is down can pass as clean."
    zh: "加密压缩包、超大文件，以及扫描服务故障期间进来的文件，都可能被当作安全文件放行。"
  consequence: compromise
  mitigation:
    en: "Hold files in quarantine until the scan has passed, and alert when signatures are out of date."
    zh: "文件先隔离，扫描通过后才可用；病毒库过期时告警。"
replayed_message:
  stride: spoofing
  when: {about: [signing, replay], also: [message], names: [data, key], unless: [replay_guard]}
  likelihood: medium
  cwe: [CWE-294, CWE-347]
  controls: [V4.1.5]
  title: {en: "a signed message sent twice", zh: 已签名的请求被重放}
  description:
    en: "A signature alone does not stop a captured message from being sent again, nor a field outside it from being changed."
    zh: "只靠签名挡不住重放：被截获的请求可以原样再发，没有参与签名的字段还能被修改。"
  consequence: falsified
  mitigation:
    en: "Agree with the other side exactly what is signed, and include the time and a single-use number."
    zh: "与对接方约定参与签名的完整字段，并加入时间戳和一次性随机数。"
  test:
    given: {en: "a signed message that has been accepted", zh: 一条已被受理的签名请求}
    when: {en: "it is sent again unchanged", zh: 原样再发一次}
    then: {en: "it has no second effect", zh: 不会被再次执行}
recomputed_checksum:
  stride: tampering
  when: {about: [integrity], unless: [signing, audit, validation]}
  likelihood: low
  impact: high
  cwe: [CWE-353, CWE-345]
  controls: [V11.4.3]
  title: {en: "deliberate changes that pass the integrity check", zh: 蓄意篡改通过完整性校验}
  description:
    en: "A plain checksum catches accidents only: whoever can alter {assets} can recompute it too."
    zh: "普通校验和只能发现意外损坏：能改{assets}的人，同样能重算校验值。"
  consequence: falsified
  mitigation:
    en: "Use a signature or keyed hash whose key the database's administrators do not hold."
    zh: "使用签名或带密钥的哈希，密钥不交给数据库管理员。"
payment_tampering:
  stride: tampering
  when: {about: [payment], also: [secure, integrity], names: [transactions, payment_card, bank_account], unless: [server_side, storage, not_stored, masking, audit, transport, encryption, signing, payee_change]}
  likelihood: medium
  impact: high
  cwe: [CWE-602, CWE-837]
  controls: [V2.2.2, V2.3.4]
  title: {en: "a changed amount or a repeated payment request", zh: 金额被篡改或请求被重复提交}
  description:
    en: "If the amount, the payee or the result is taken from the client, it can be edited on the way, and parallel requests can move the same money twice."
    zh: "金额、收款方或支付结果若以客户端传来的为准，就能被篡改；并发请求还可能让同一笔钱被处理两次。"
  consequence: fraud
  mitigation:
    en: "Reconcile with the payment provider every day, and hold payouts that do not match."
    zh: "每日与支付渠道对账，对不上的款项暂缓结算。"
limit_evasion:
  stride: denial_of_service
  when: {about: [abuse, captcha], unless: [per_account]}
  likelihood: medium
  impact: medium
  cwe: [CWE-770, CWE-799]
  controls: [V2.4.1]
  title: {en: "scripts that spread out to stay under the limit", zh: 脚本分散来源绕过限制}
  description:
    en: "A limit by address is evaded by rotating addresses or forging the forwarding header, while a whole office behind one address gets blocked."
    zh: "只按 IP 限制时，换代理或伪造转发头就能绕过，共用一个出口 IP 的正常用户反而被误伤。"
  consequence: outage
  mitigation:
    en: "Run the rule in report-only mode on real traffic for a week before it blocks anyone."
    zh: "规则先用真实流量观察一周，只记录不拦截，再正式启用。"
harvesting:
  stride: information_disclosure
  when: {about: [api, lookup], assets: [personal], unless: [access_control, abuse, masking, encrypted_storage, ownership, third_party]}
  likelihood: medium
  cwe: [CWE-799, CWE-359]
  controls: [V2.4.1, V15.3.1]
  title: {en: "collecting {assets} one query at a time", zh: "{assets}被逐条遍历抓取"}
  description:
    en: "One valid account can loop through ids or search terms and collect {assets} for everyone."
    zh: "一个合法账号只要遍历 ID 或查询条件，就能把所有人的{assets}抓走。"
  consequence: misuse
  mitigation:
    en: "Alert on accounts that read far more records than their peers."
    zh: "对查询量明显高于同岗位的账号告警。"
unpatched_component:
  stride: elevation_of_privilege
  when: {about: [patching]}
  likelihood: medium
  impact: high
  cwe: [CWE-1395]
  controls: [V15.1.2, V15.1.1]
  title: {en: "a known flaw in a component that nobody tracks", zh: 无人跟踪的组件带着已知漏洞上线}
  description:
    en: "Indirect dependencies and base images fall outside most scans, and flaws published after a release stay open until the next."
    zh: "间接依赖和基础镜像常在扫描范围之外，发版后才公开的漏洞会一直暴露到下次扫描。"
  consequence: compromise
  mitigation:
    en: "Scan what is running every day, not only what is being built, and give each finding an owner."
    zh: "每天扫描线上实际运行的版本，而不只是在构建时扫描，每个漏洞指定负责人。"
talkative_errors:
  stride: information_disclosure
  when: {about: [error_detail]}
  likelihood: medium
  impact: low
  cwe: [CWE-209]
  controls: [V16.5.1]
  title: {en: "errors raised outside the application's handler", zh: 统一异常处理之外的报错}
  description:
    en: "The gateway, the framework and the database driver have error pages of their own, which show queries, paths and versions."
    zh: "网关、框架和数据库驱动各有自己的报错页，会绕过统一异常处理，暴露 SQL、路径和版本号。"
  consequence: compromise
  mitigation:
    en: "Check the error pages of every layer with production's settings."
    zh: "用生产环境的配置逐层检查报错页面。"
