# What a requirement asks for: the test that accepts it, and the work that it takes (a weight of 1 is about a day).
# Texts may quote any cue that their trigger requires, such as `{duration}`.

encrypted_storage:
  when: {about: [encrypted_storage], not_only: [password]}
  test:
    given: {en: "a record saved with known values for {assets}", zh: "已保存一条包含{assets}的记录"}
    when: {en: "the database and its backup are read directly, bypassing the application", zh: 绕过应用，直接查看数据库和备份文件}
    then: {en: "only ciphertext is found, while the application still reads the right values", zh: 只能看到密文，而应用内仍能正确读出原值}
  driver: {text: {en: "Encrypting {assets} on every read and write path", zh: "{assets}的所有读写路径都要接入加解密"}, weight: 2}
existing_rows:
  when: {about: [encrypted_storage], assets: [personal]}
  driver: {text: {en: "Encrypting what is already stored, without downtime", zh: 存量明文数据需要不停机迁移}, weight: 2}
password_storage:
  when: {about: [encrypted_storage, hashing, slow_hash, named_hash], assets: [password], unless: [service_password]}
  test:
    given: {en: "two accounts with the same password", zh: 两个账号设置了相同的密码}
    when: {en: "their stored values are compared", zh: 对比两者在库中保存的值}
    then: {en: "they differ, neither can be decrypted, and both users can sign in", zh: 两个值不同且都无法解密，两人均可正常登录}
  driver: {text: {en: "Hashing passwords and moving the existing ones over", zh: 密码哈希及存量密码的迁移}, weight: 1.5}
transport:
  when: {about: [transport], also: [protection, tls_named], names: [data, secret]}
  test:
    given: {en: "traffic between client and server is being captured", zh: 对客户端与服务端之间的流量抓包}
    when: {en: "the client sends {assets}, and then tries again over an unencrypted connection", zh: "正常提交{assets}，再改用不加密的连接提交一次"}
    then: {en: "the capture shows only ciphertext, and the unencrypted request is refused or redirected", zh: 抓到的只有密文，不加密的请求被拒绝或重定向}
  driver: {text: {en: "Certificates and their renewal", zh: 证书部署与续期}, weight: 1}
masking:
  when: {about: [masking], names: [data, password, key], unless: [not_stored, test_data, redaction, clean_logs, publication]}
  test:
    given: {en: "a user who may not see {assets} in full", zh: "用户无权查看完整的{assets}"}
    when: {en: "the page, its API response and any export are inspected", zh: 查看页面、接口响应和导出文件}
    then: {en: "each holds only the masked value", zh: 各处都只有脱敏后的值}
  driver: {text: {en: "Masking {assets} on every page, API and export", zh: "所有页面、接口和导出都要对{assets}脱敏"}, weight: 1.5}
lockout:
  when: {about: [lockout], also: [times], unless: [one_time_code]}
  test:
    given: {en: "an account that has reached the limit of {times} failed attempts", zh: "某账号的失败次数已达到{times}次的上限"}
    when: {en: "the right password is entered during the lock", zh: 锁定期间输入正确的密码}
    then: {en: "sign-in is still refused", zh: 仍然无法登录}
lockout_work:
  when: {about: [lockout, guessing]}
  driver: {text: {en: "Counting failures across servers, and unlocking", zh: 跨节点的失败计数与解锁流程}, weight: 1.5}
password_policy:
  when: {about: [password_policy], names: [password]}
  test:
    given: {en: "a password that just misses the rule", zh: 一个刚好不满足规则的密码}
    when: {en: "it is sent straight to the API at sign-up, change and reset", zh: 在注册、修改和重置密码时直接通过接口提交}
    then: {en: "each refuses it and says what is missing", zh: 各入口都拒绝，并说明哪里不符合}
mfa:
  when: {about: [mfa]}
  test:
    given: {en: "a user who has passed only the first factor", zh: 用户只通过了第一步验证}
    when: {en: "they skip the second step and call the protected API directly", zh: 跳过第二步，直接调用受保护的接口}
    then: {en: "the request is refused", zh: 请求被拒绝}
  driver: {text: {en: "Enrolling, checking and recovering a second factor", zh: 第二因素的绑定、校验和找回}, weight: 4}
single_sign_on:
  when: {about: [single_sign_on]}
  test:
    given: {en: "a sign-in response that was altered, has expired or was issued for another application", zh: 登录凭证被篡改、已过期或是签发给其他应用的}
    when: {en: "it is presented", zh: 用它登录}
    then: {en: "no session is created", zh: 不会建立会话}
  driver: {text: {en: "Connecting the identity provider and linking accounts", zh: 对接身份提供方并关联已有账号}, weight: 3}
session_timeout:
  when: {about: [session_timeout], also: [duration]}
  test:
    given: {en: "a session that has passed its limit of {duration}", zh: "会话已超过{duration}的时限"}
    when: {en: "the user acts again", zh: 用户再次操作}
    then: {en: "the action is not carried out, and sign-in is asked for", zh: 操作不被执行，并要求重新登录}
sign_in_required:
  when: {about: [sign_in_required], names: [data, admin], unless: [mfa]}
  test:
    given: {en: "nobody is signed in", zh: 用户未登录}
    when: {en: "a protected page, API route or file is requested by its address", zh: 直接通过地址访问受保护的页面、接口或文件}
    then: {en: "sign-in is asked for, and none of the content is returned", zh: 要求登录，且不返回任何业务内容}
access_control:
  when: {about: [restricted, unnamed_role], names: [data, admin], unless: [ownership, tenancy, sign_in_alone]}
  test:
    given: {en: "a signed-in user who does not have this right", zh: 用户已登录，但没有这项权限}
    when: {en: "they send the request straight to the API, bypassing the page", zh: 绕过页面直接调用接口}
    then: {en: "it is refused, and nothing is shown or changed", zh: 请求被拒绝，既看不到也改不了任何内容}
  driver: {text: {en: "A permission check on every page and API concerned", zh: 相关页面和接口都要加权限校验}, weight: 1}
ownership:
  when: {about: [ownership], also: [seeing_restricted, secure]}
  test:
    given: {en: "two users, each with records of their own", zh: 两个用户各有自己的数据}
    when: {en: "one requests or changes the other's record by its id", zh: 其中一人用对方记录的 ID 发起查看或修改}
    then: {en: "it is refused, and the reply does not show whether the record exists", zh: 请求被拒绝，且看不出该记录是否存在}
  driver: {text: {en: "Filtering every query by whose record it is", zh: 每条查询都要按数据归属过滤}, weight: 2}
tenancy:
  when: {about: [tenancy]}
  test:
    given: {en: "two tenants with similar data", zh: 两个租户有相似的数据}
    when: {en: "one searches, exports, and requests the other's ids", zh: 其中一方搜索、导出，并用对方的 ID 发起请求}
    then: {en: "nothing of the other tenant appears", zh: 看不到对方的任何数据}
  driver: {text: {en: "Scoping queries, caches and jobs to the tenant", zh: 查询、缓存和后台任务都要带上租户条件}, weight: 3}
key_rotation:
  when: {about: [key_rotation], assets: [key]}
  test:
    given: {en: "a key that has reached the end of its period", zh: 某个密钥已到轮换时间}
    when: {en: "it is rotated while the service is in use", zh: 在服务运行期间完成轮换}
    then: {en: "no request fails, and the old key can no longer be used for anything new", zh: 业务不中断，旧密钥不能再用于新的请求或数据}
  driver: {text: {en: "Running old and new keys side by side", zh: 支持新旧密钥并存}, weight: 2}
audit:
  when: {about: [audit], names: [logs], unless: [logged_fields]}
  test:
    given: {en: "an action that has to be logged", zh: 一项需要留痕的操作}
    when: {en: "it is done once on the page and once through the API", zh: 在页面上和通过接口各执行一次}
    then: {en: "each leaves an entry that shows who did what, and when", zh: 两次都有记录，能看出是谁在何时做了什么}
audit_work:
  when: {about: [audit]}
  driver: {text: {en: "Recording, storing and searching audit entries", zh: 审计日志的埋点、存储和查询}, weight: 2}
backup:
  when: {about: [backup], unless: [deletion, encryption]}
  test:
    given: {en: "the latest backup and an empty environment", zh: 最近一次备份和一套空环境}
    when: {en: "the backup is restored by the written procedure", zh: 按操作手册执行恢复}
    then: {en: "the application starts, and record counts match those at the time of the backup", zh: 应用可正常启动，记录数与备份时一致}
  driver: {text: {en: "Backup jobs, their monitoring and a restore drill", zh: 备份任务、监控和恢复演练}, weight: 2}
injection:
  when: {about: [injection]}
  test:
    given: {en: "text that holds quotes, SQL keywords and a script tag", zh: 一段含有引号、SQL 关键字和脚本标签的文本}
    when: {en: "it is sent in each field and parameter, and later displayed", zh: 在每个字段和参数中提交，随后在页面上查看}
    then: {en: "it is refused or treated as plain text, and nothing in it runs", zh: 内容被拒绝或按普通文本处理，不会被执行}
  driver: {text: {en: "Reviewing existing queries and templates", zh: 排查现有的查询和页面模板}, weight: 2}
validation:
  when: {about: [validation]}
  test:
    given: {en: "values that are empty, too long or of the wrong type", zh: 为空、超长或类型错误的值}
    when: {en: "they are sent straight to the API", zh: 绕过表单直接提交给接口}
    then: {en: "each is refused with the field named, and nothing is saved", zh: 均被拒绝并指出字段，数据不落库}
forgery:
  when: {about: [forgery]}
  test:
    given: {en: "a signed-in user on a page of another site", zh: 已登录的用户打开了其他网站的页面}
    when: {en: "that page submits a request that changes something", zh: 该页面向本系统提交写操作}
    then: {en: "it is refused", zh: 请求被拒绝}
integrity:
  when: {about: [signing, integrity], unless: [audit, validation]}
  test:
    given: {en: "content that was altered after it was signed or its check value was taken", zh: 内容在签名或生成校验值之后被改动}
    when: {en: "it is verified", zh: 校验该内容}
    then: {en: "the change is detected, reported and not acted on", zh: 改动被发现并上报，该数据不被采信}
  driver: {text: {en: "Computing and verifying signatures or check values", zh: 签名或校验值的生成与验证}, weight: 2}
malware:
  when: {about: [malware], also: [file]}
  test:
    given: {en: "the harmless EICAR test file, alone and inside an archive", zh: 无害的 EICAR 测试文件及其压缩包}
    when: {en: "each reaches the system", zh: 分别送入系统}
    then: {en: "both are blocked and reported", zh: 两者都被拦截并告警}
  driver: {text: {en: "Connecting a scanner, with quarantine", zh: 接入病毒扫描并实现隔离}, weight: 2}
abuse:
  when: {about: [rate_limit]}
  test:
    given: {en: "one caller has gone over the limit", zh: 某个调用方已超过限额}
    when: {en: "it and another caller each send a request", zh: 它和另一个调用方各发一次请求}
    then: {en: "the first is refused and told when to retry; the other is served", zh: 前者被拒绝并得知何时可重试，后者不受影响}
  driver: {text: {en: "Limits shared across servers, and their tuning", zh: 跨节点限流及阈值调优}, weight: 1.5}
consent:
  when: {about: [consent], names: [personal]}
  test:
    given: {en: "a person who has refused or withdrawn consent", zh: 用户拒绝或已撤回同意}
    when: {en: "the processing would next run, background jobs included", zh: 相关处理（包括后台任务）再次运行}
    then: {en: "their data is left out", zh: 不再处理该用户的数据}
  driver: {text: {en: "Recording consent and acting on its withdrawal", zh: 同意的记录与撤回}, weight: 2}
deletion:
  when: {about: [deletion], assets: [personal, account], unless: [audit, access_control]}
  driver: {text: {en: "Deleting from every system that holds a copy", zh: 所有持有副本的系统都要同步删除}, weight: 2}
