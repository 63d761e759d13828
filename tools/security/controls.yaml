# Advice in our own words, under the id of the OWASP ASVS 5.0.0 requirement that it serves.
V1.2.1: {en: "Encode text for the place where it is shown, at the moment it is shown.", zh: "输出时按所在位置（HTML、属性等）做编码。"}
V1.2.4: {en: "Pass values to the database as parameters, and pick sort columns from a fixed list.", zh: "SQL 一律参数化，排序字段从固定列表中选取。"}
V1.3.6: {en: "Call only the protocols, hosts and ports on an allow-list.", zh: "只允许访问白名单内的协议、域名和端口。"}
V2.2.1: {en: "Accept only values that fit each field's type, range and format.", zh: "按字段的类型、范围和格式做白名单校验。"}
V2.2.2: {en: "Check or recompute on the server every value that the client sends.", zh: "客户端传来的值一律在服务端重新校验或计算。"}
V2.3.4: {en: "Lock the balance or order while it changes, so that parallel requests cannot both succeed.", zh: "变更余额或订单时加锁，保证并发请求只有一个成功。"}
V2.4.1: {en: "Limit calls and volume for each account, device and address.", zh: "按账号、设备和 IP 分别限制调用频率和总量。"}
V3.5.1: {en: "Require an anti-forgery token or a custom header on every request that changes something.", zh: "所有写操作都校验防伪造令牌或自定义请求头。"}
V3.5.3: {en: "Change nothing in response to GET.", zh: "GET 请求不得产生任何修改。"}
V4.1.5: {en: "Sign each high-value message as a whole, on top of TLS.", zh: "在 TLS 之外，对重要请求的完整内容逐条签名。"}
V5.2.2: {en: "Allow only listed file types, and check that the content matches the extension.", zh: "文件类型使用白名单，并校验内容与扩展名一致。"}
V5.3.1: {en: "Store uploads where the server will never execute them.", zh: "上传文件存放在不会被服务器执行的位置。"}
V5.4.3: {en: "Scan files from outside before anyone can download them.", zh: "外来文件通过病毒扫描后才能被下载。"}
V6.1.1: {en: "Write down how delays, challenges and locks combine without letting a stranger lock an account.", zh: "写明延迟、人机验证和锁定如何配合，避免账号被他人恶意锁定。"}
V6.2.1: {en: "Require at least 8 characters, and preferably 15.", zh: "密码至少 8 位，建议 15 位以上。"}
V6.2.3: {en: "Ask for the current password before accepting a new one.", zh: "修改密码时必须校验原密码。"}
V6.2.4: {en: "Refuse the most common passwords when one is set.", zh: "设置密码时拒绝最常见的弱密码。"}
V6.2.12: {en: "Refuse new passwords that appear in known breaches.", zh: "新密码与已泄露密码库比对，命中即拒绝。"}
V6.3.1: {en: "Slow down or challenge repeated failures, both by account and by source.", zh: "同时按账号和来源统计失败次数，逐步延迟或要求人机验证。"}
V6.3.2: {en: "Remove or disable generic accounts such as admin and root.", zh: "删除或停用 admin、root 等通用账号。"}
V6.3.3: {en: "Require a second factor to sign in.", zh: "登录时要求第二因素。"}
V6.3.4: {en: "Hold every way of signing in to the same strength.", zh: "所有登录入口执行同样强度的认证。"}
V6.3.8: {en: "Answer alike, in wording and in time, whether or not the account exists.", zh: "无论账号是否存在，提示和响应时间都保持一致。"}
V6.4.1: {en: "Make each initial password random, short-lived and good for one sign-in.", zh: "初始密码逐个随机生成，短期有效，首次登录后即失效。"}
V6.4.3: {en: "Reset through a single-use, short-lived link or code that does not skip the second factor.", zh: "通过短期有效的一次性链接或验证码重置，且不得绕过第二因素。"}
V6.4.4: {en: "Before replacing a lost factor, prove identity as strictly as at enrolment.", zh: "第二因素丢失后，按与首次绑定同等的强度核验身份。"}
V6.4.6: {en: "Let administrators start a reset without ever knowing the password.", zh: "管理员可以发起重置，但不能得知或指定密码。"}
V6.5.1: {en: "Let each code succeed once only.", zh: "每个验证码只能成功使用一次。"}
V6.5.7: {en: "Use biometrics only together with something the user has or knows.", zh: "生物识别只作为辅助因素，须与设备或密码配合使用。"}
V6.6.3: {en: "Limit wrong tries for each code.", zh: "限制每个验证码的输错次数。"}
V6.8.1: {en: "Identify an outside user by provider and the provider's own id together.", zh: "用“身份提供方 + 其用户 ID”共同标识外部用户。"}
V6.8.2: {en: "Verify the signature of every assertion, and refuse unsigned ones.", zh: "校验每个身份断言的签名，拒绝未签名的断言。"}
V7.3.2: {en: "Give every session a longest lifetime, however active it is.", zh: "无论是否活跃，会话都要有最长有效期。"}
V7.4.1: {en: "End the session on the server at sign-out and at expiry.", zh: "退出或过期时，在服务端作废会话。"}
V7.4.3: {en: "Offer to end all other sessions once the password has changed.", zh: "密码变更后，允许用户一并下线其他会话。"}
V7.5.1: {en: "Ask for sign-in again before a sensitive detail of the account is changed.", zh: "修改账号的敏感信息前，要求重新验证身份。"}
V8.2.1: {en: "Deny each function unless the caller has been granted it.", zh: "每个功能默认拒绝，明确授权后才可调用。"}
V8.2.2: {en: "Check on every request that this caller may have this record or file.", zh: "每次请求都校验调用者是否有权访问这条记录或这个文件。"}
V8.2.3: {en: "Grant sensitive fields one by one, wherever they are read or exported.", zh: "敏感字段单独授权，查询和导出都按字段权限过滤。"}
V8.3.1: {en: "Decide permissions on the server; the interface only reflects them.", zh: "权限由服务端判定，前端只负责展示。"}
V8.3.2: {en: "Apply a change of rights to sessions that are already open.", zh: "权限变更对已登录的会话立即生效。"}
V8.4.1: {en: "Scope every operation to the caller's tenant.", zh: "所有操作都限定在调用者所属的租户内。"}
V11.1.1: {en: "Write down how keys are made, kept, replaced and destroyed.", zh: "制定密钥生成、保管、轮换和销毁的流程。"}
V11.2.2: {en: "Store a key version with each ciphertext, so that keys can change and data be re-encrypted.", zh: "密文带上密钥版本，支持更换密钥和重新加密。"}
V11.3.1: {en: "Do not use ECB mode.", zh: "不使用 ECB 模式。"}
V11.3.2: {en: "Use a vetted cipher and mode, such as AES-GCM.", zh: "使用经过认可的算法和模式，如 AES-GCM。"}
V11.3.4: {en: "Use a fresh IV for every value; do not fix it to make a field searchable.", zh: "每次加密使用新的 IV，不要为了可查询而固定 IV。"}
V11.4.1: {en: "Use no broken hash, such as MD5, for any security purpose.", zh: "任何安全用途都不使用 MD5 等已被攻破的哈希。"}
V11.4.2: {en: "Store passwords with a slow, salted hash such as Argon2id, scrypt or bcrypt.", zh: "密码使用 Argon2id、scrypt、bcrypt 等加盐慢哈希保存。"}
V11.4.3: {en: "Base integrity checks on a collision-resistant hash of at least 256 bits.", zh: "完整性校验使用不低于 256 位的抗碰撞哈希。"}
V12.1.1: {en: "Enable only TLS 1.2 and 1.3.", zh: "只启用 TLS 1.2 和 1.3。"}
V12.2.1: {en: "Serve clients over TLS only, with no fallback.", zh: "对外只提供 TLS 连接，不允许回退到明文。"}
V12.3.1: {en: "Encrypt links to databases, middleware and partners too.", zh: "到数据库、中间件和合作方的连接同样加密。"}
V12.3.2: {en: "Have every client verify the server's certificate.", zh: "所有客户端都必须校验服务端证书。"}
V13.2.2: {en: "Give each service account only the rights it needs: the application's cannot delete backups.", zh: "服务账号只给必需的权限，应用账号不能删除备份。"}
V13.3.1: {en: "Keep keys in a key management service or vault, never in code or build output.", zh: "密钥交给 KMS 或密钥库托管，不进入代码和构建产物。"}
V13.3.4: {en: "Give secrets an expiry, and replace them on schedule.", zh: "为密钥设置有效期并按期轮换。"}
V14.1.1: {en: "Find every field that can identify a person before the data is copied, encoded ones included.", zh: 复制数据之前，找出所有能识别到个人的字段，仅做了编码的也算在内。}
V14.2.1: {en: "Keep secrets and personal data out of URLs.", zh: "密钥、令牌和个人信息不得出现在 URL 中。"}
V14.2.2: {en: "Keep sensitive values out of caches, or purge them after use.", zh: "敏感数据不进缓存，或用完即清。"}
V14.2.4: {en: "Apply the encryption and access rules of the data's class to every place that holds it.", zh: "按数据级别，在每个存放位置落实加密和访问控制。"}
V14.2.6: {en: "Return masked values by default, and the full one only when it is asked for.", zh: "接口默认只返回脱敏值，确有需要时才单独返回完整值。"}
V14.2.7: {en: "Give the data a retention period, and delete it automatically when that ends.", zh: "为数据设定保存期限，到期自动删除。"}
V14.3.1: {en: "Clear the user's data from the client when the session ends.", zh: "会话结束时清除客户端上的用户数据。"}
V14.3.3: {en: "Keep nothing sensitive in browser storage but the session token.", zh: "除会话令牌外，浏览器存储中不放敏感数据。"}
V15.1.1: {en: "Set a deadline for fixing vulnerable components, by severity.", zh: "按漏洞等级规定组件的修复时限。"}
V15.1.2: {en: "Keep an inventory (SBOM) of all third-party components.", zh: "维护第三方组件清单（SBOM）。"}
V15.3.1: {en: "Send the fields that the receiver needs, not the whole record.", zh: "只返回对方需要的字段，不返回整条记录。"}
V15.3.2: {en: "Do not follow redirects when calling a user's URL.", zh: "请求用户提供的地址时不跟随重定向。"}
V15.3.3: {en: "List the fields that each request may set, and ignore the rest.", zh: "为每个接口限定可写字段，其余一律忽略。"}
V16.2.1: {en: "Record who did what, when and from where, in every entry.", zh: "每条记录都包含操作人、内容、时间和来源。"}
V16.2.5: {en: "Drop or mask sensitive fields before they are logged.", zh: "敏感字段在写入日志前统一剔除或脱敏。"}
V16.3.2: {en: "Log each access to sensitive data and each refusal, without the data itself.", zh: "记录每次敏感数据访问和每次越权尝试，但不记录数据本身。"}
V16.4.2: {en: "Let few people read the log and nobody change it.", zh: "日志限定少数人查看，任何人不能修改。"}
V16.4.3: {en: "Ship entries to a separate system as they are written.", zh: "日志实时发送到独立的系统保存。"}
V16.5.1: {en: "Show a general message for unexpected errors, and keep the detail in the log.", zh: "意外错误只返回通用提示，详情写入日志。"}
V16.5.3: {en: "When a check cannot run, refuse; never let the item through.", zh: "检查无法执行时按不通过处理，不得放行。"}
