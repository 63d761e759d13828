# Threats to sign-in, sessions and permissions. The conventions are those of threats_data.yaml.

credential_stuffing:
  stride: spoofing
  when:
    about: [authentication]
    assets: [password]
    unless: &other_ways [lockout, mfa, captcha, single_sign_on, one_time_code, session, audit, password_reset, password_change, password_policy, storage, no_password]
    or_else:
      about: [guessing]
      names: [account, password, admin]
      unless: [lockout]
      or_else: {about: [authentication], also: [secure], names: [account], unless: *other_ways}
  likelihood: medium
  cwe: [CWE-307]
  controls: [V6.3.1, V6.3.8]
  title: {en: "scripted password guessing", zh: 撞库和暴力破解}
  description:
    en: "With no limit on attempts, a script can try passwords leaked from other sites against every account."
    zh: "登录尝试不受限制时，脚本可以拿其他网站泄露的密码对所有账号逐个撞库。"
  consequence: takeover
  mitigation:
    en: "Alert on a rise in failed sign-ins, and tell users about sign-ins from a new device."
    zh: "对登录失败率突增设置告警，新设备登录时通知用户本人。"
  test:
    given: {en: "one existing and one unknown user name", zh: 一个存在的账号和一个不存在的账号}
    when: {en: "each is tried with a wrong password", zh: 分别用错误的密码登录}
    then: {en: "the two replies cannot be told apart", zh: 两次的提示和响应完全一致}
lockout_as_weapon:
  stride: denial_of_service
  when: {about: [lockout], names: [account, admin], unless: [one_time_code, pin]}
  likelihood: medium
  cwe: [CWE-645]
  controls: [V6.1.1]
  title: {en: "locking other people out on purpose", zh: 他人故意输错密码锁住账号}
  description:
    en: "Anyone who knows a user name can lock its owner out, again and again, by failing on purpose."
    zh: "只要知道账号名，任何人都能故意输错密码，把本人反复锁在门外。"
  consequence: locked_out
  mitigation:
    en: "Let the owner back in through a verified phone or mailbox while the lock lasts."
    zh: "锁定期间允许本人通过已验证的手机或邮箱自助解锁。"
password_spraying:
  stride: spoofing
  when: {about: [lockout], names: [account, password, admin], unless: [per_source, mfa, one_time_code, pin]}
  likelihood: medium
  cwe: [CWE-307]
  controls: [V6.3.1, V6.2.4]
  title: {en: "one password tried across many accounts", zh: 用同一个密码遍历大量账号}
  description:
    en: "A count kept for each account never trips when an attacker tries one common password across many accounts."
    zh: "失败次数只按账号统计时，攻击者用一个常见密码遍历大量账号，永远不会触发锁定。"
  consequence: takeover
  mitigation:
    en: "Watch failures by source address and across the whole site, as well as by account."
    zh: "除按账号计数外，再按来源 IP 和全站维度监控失败次数。"
  test:
    given: {en: "an account one failure short of the limit", zh: 某账号再失败一次就会被锁定}
    when: {en: "the next wrong password comes from another device or client", zh: 换一台设备或换一个入口再次输错}
    then: {en: "it counts towards the same limit", zh: 失败次数照常累计，账号被锁定}
predictable_passwords:
  stride: spoofing
  when: {about: [password_policy], names: [password], unless: [breached_passwords]}
  likelihood: medium
  cwe: [CWE-521]
  controls: [V6.2.12, V6.2.1]
  title: {en: "passwords that meet the rule and are still easy to guess", zh: 符合规则却很好猜的密码}
  description:
    en: "Rules on length and characters still admit the passwords that attackers try first, such as a capitalised word with a year."
    zh: "长度和字符种类的规则挡不住“单词加年份”这类密码，而攻击者最先试的正是它们。"
  consequence: takeover
  mitigation:
    en: "Check existing passwords against the rule at the next sign-in, starting with administrators."
    zh: "存量密码在下次登录时按新规则检查，先从管理员账号开始。"
reset_hijack:
  stride: spoofing
  when: {about: [password_reset], names: [password, account], unless: [single_use, one_time_code]}
  likelihood: medium
  cwe: [CWE-640]
  controls: [V6.4.3, V7.4.3]
  title: {en: "taking over an account through its password reset", zh: 借找回密码接管账号}
  description:
    en: "A reset is a second way in: a link or code that can be reused, or applied to another account, replaces the password without knowing it."
    zh: "找回密码相当于另一个登录入口：重置凭证若能重复使用或套用到别的账号，不知道原密码也能接管账号。"
  consequence: takeover
  mitigation:
    en: "Tell the owner of every reset, with a way to freeze the account."
    zh: "每次重置都通知本人，并提供一键冻结账号的入口。"
  test:
    given: {en: "a reset link or code issued for one account", zh: 已为某账号签发重置链接或验证码}
    when: {en: "it is used a second time, or with another account's id", zh: 再次使用，或把请求中的账号换成别人的}
    then: {en: "it is refused and no password changes", zh: 请求被拒绝，任何密码都未改变}
unverified_change:
  stride: spoofing
  when: {about: [password_change], names: [password, account], unless: [password_reset, revocation, old_password]}
  likelihood: medium
  cwe: [CWE-620, CWE-613]
  controls: [V6.2.3, V7.4.3]
  title: {en: "an intruder staying in after a password change", zh: 改密码后入侵者仍然在线}
  description:
    en: "An intruder's session survives a password change unless it is ended, and can itself change the password if the old one is not asked for."
    zh: "改密码后若不踢掉其他会话，入侵者仍然在线；若不校验原密码，入侵者还能反过来改掉密码。"
  consequence: takeover
  mitigation:
    en: "Tell the owner of every change, at the address that was on file before it."
    zh: "每次改密都通过原有的手机或邮箱通知本人。"
code_guessing:
  stride: spoofing
  when: {about: [one_time_code], names: [account, admin], unless: [single_use, lockout, abuse, times]}
  likelihood: medium
  impact: high
  cwe: [CWE-307, CWE-294]
  controls: [V6.6.3, V6.5.1]
  title: {en: "guessing or reusing a one-time code", zh: 验证码被穷举或重复使用}
  description:
    en: "A short code can be guessed within its lifetime if wrong tries are not counted, and replayed if it survives its first use."
    zh: "验证码位数少，不限制输错次数就能在有效期内被穷举；用过不作废还会被重放。"
  consequence: takeover
  mitigation:
    en: "Use one code service for every flow, so that no entry point lacks the limits."
    zh: "所有场景共用同一套验证码服务，避免个别入口漏掉限制。"
  test:
    given: {en: "a code that has been accepted once", zh: 某验证码已成功使用过}
    when: {en: "it is sent again, or for another account", zh: 再次提交，或用于其他账号}
    then: {en: "it is refused", zh: 校验不通过}
message_pumping:
  stride: denial_of_service
  when: {about: [one_time_code], names: [contact], unless: [abuse, captcha, rate]}
  likelihood: medium
  impact: medium
  cwe: [CWE-799]
  controls: [V2.4.1]
  title: {en: "scripts that send codes at your expense", zh: 验证码接口被盗刷}
  description:
    en: "A script can call the send-code step in a loop, flooding strangers with messages that you pay for."
    zh: "发送验证码的接口会被脚本循环调用，既轰炸无关号码，又消耗短信费用。"
  consequence: fraud
  mitigation:
    en: "Set a daily spending cap and an alert with the message provider."
    zh: "在短信服务商处设置每日用量上限和告警。"
second_factor_bypass:
  stride: spoofing
  when: {about: [mfa], names: [account, admin]}
  likelihood: medium
  impact: high
  cwe: [CWE-308, CWE-287]
  controls: [V6.3.4, V6.4.4]
  title: {en: "a way in that skips the second factor", zh: 绕过第二因素的登录入口}
  description:
    en: "Attackers go round a second factor: through an older client, an API token, password reset, or a support agent who removes it on request."
    zh: "攻击者通常绕开第二因素：走旧版客户端、API 令牌、找回密码，或者骗客服解绑。"
  consequence: takeover
  mitigation:
    en: "List every way to get a session, support procedures included, and close those that need only a password."
    zh: "盘点所有能拿到登录态的途径（包括客服流程），关闭只凭密码就能通过的入口。"
forged_assertion:
  stride: spoofing
  when: {about: [single_sign_on], names: [account, token]}
  likelihood: medium
  impact: high
  cwe: [CWE-290, CWE-347]
  controls: [V6.8.1, V6.8.2]
  title: {en: "an outside identity being linked to the wrong account", zh: 外部身份被关联到别人的账号}
  description:
    en: "If accounts are matched by email or phone, whoever registers that address at an identity provider signs in as its owner."
    zh: "如果按邮箱或手机号自动关联账号，在身份提供方注册了相同邮箱或号码的人就能登入别人的账号。"
  consequence: takeover
  mitigation:
    en: "Link an outside identity only after the user has signed in to the existing account."
    zh: "用户先登录原账号，才允许绑定外部身份。"
biometric_spoof:
  stride: spoofing
  when: {about: [recognition], assets: [biometric], unless: [liveness]}
  likelihood: medium
  cwe: [CWE-290]
  controls: [V6.5.7]
  title: {en: "passing the biometric check with a copy", zh: 用照片或录像冒充本人}
  description:
    en: "A photo, a recording or an injected video can pass a check that rests on {assets} alone."
    zh: "只凭{assets}认定身份时，照片、录像或注入的视频流都可能蒙混过关。"
  consequence: takeover
  mitigation:
    en: "Require liveness detection, and try it with photos and replayed video before choosing a supplier."
    zh: "要求活体检测，选型时用照片和翻拍视频实测。"
session_outlives:
  stride: spoofing
  when: {about: [session], names: [token, account], unless: [revocation, password_reset]}
  likelihood: medium
  cwe: [CWE-613]
  controls: [V7.4.1]
  title: {en: "a copied token that still works after access has ended", zh: 登录结束后令牌仍然可用}
  description:
    en: "If only the client forgets the token, a copy of it keeps working after sign-out, time-out or the closing of the account."
    zh: "如果只是客户端丢弃令牌，被复制走的令牌在退出、超时或账号停用之后依然可用。"
  consequence: takeover
  mitigation:
    en: "Give support a way to end all of a user's sessions at once."
    zh: "为客服或管理员提供一键下线某用户全部会话的能力。"
  test:
    given: {en: "a token copied from a session that has since ended", zh: 已保存某个会话的令牌，该会话随后结束}
    when: {en: "it is sent straight to the API", zh: 用该令牌直接调用接口}
    then: {en: "the request is refused", zh: 请求被拒绝}
other_peoples_records:
  stride: information_disclosure
  when: {about: [ownership], also: [seeing_restricted, shown, export, secure]}
  likelihood: high
  cwe: [CWE-639]
  controls: [V8.2.2]
  title: {en: "reaching someone else's record by changing an id", zh: 改一个 ID 就能访问别人的数据}
  description:
    en: "A signed-in user can put someone else's id in a request and reach {assets}, unless ownership is checked on every record."
    zh: "只要有一个接口没校验数据归属，登录用户改一下请求里的 ID 就能拿到别人的{assets}（水平越权）。"
  consequence: leak
  mitigation:
    en: "Apply the ownership filter in the data layer, and run a two-user test against every endpoint in CI."
    zh: "把归属过滤放到数据访问层，并在 CI 中用两个账号对每个接口做交叉测试。"
across_tenants:
  stride: information_disclosure
  when: {about: [tenancy]}
  likelihood: medium
  impact: high
  cwe: [CWE-639, CWE-653]
  controls: [V8.4.1]
  title: {en: "one tenant's data reaching another", zh: 数据串到其他租户}
  description:
    en: "One query, cache key or background job without the tenant in it shows one customer's records to another."
    zh: "只要一条查询、一个缓存键或一个后台任务漏带租户条件，数据就会串到其他租户。"
  consequence: leak
  mitigation:
    en: "Enforce the tenant in the database, for instance with row-level security, so that a forgotten filter returns nothing."
    zh: "在数据库层强制租户隔离（如行级安全），漏写条件时查不到数据而不是查到全部。"
unchecked_endpoint:
  stride: elevation_of_privilege
  when: {about: [restricted, unnamed_role], names: [data, admin], unless: [server_side, ownership, tenancy, sign_in_alone]}
  likelihood: medium
  cwe: [CWE-862, CWE-602]
  controls: [V8.3.1]
  title: {en: "users without the right calling the API directly", zh: 没有权限的用户绕过页面直接调用接口}
  description:
    en: "If the restriction only hides a menu or a button, a user without the right can get round it by calling the API directly."
    zh: "如果这项限制只靠隐藏菜单或按钮来实现，没有权限的用户直接调用接口就能绕过（垂直越权）。"
  consequence: overreach
  mitigation:
    en: "List the API calls behind this action, and test each of them as a user who is barred from it."
    zh: "列出这项操作背后的全部接口，用被排除的角色逐个测试。"
role_too_wide:
  stride: information_disclosure
  when: {about: [viewing], assets: [special, location, minors, pay], unless: [ownership, access_control, audit]}
  likelihood: high
  cwe: [CWE-639, CWE-359]
  controls: [V8.2.2, V16.3.2]
  title: {en: "one role opening {assets} of everyone", zh: "有角色就能看到所有人的{assets}"}
  description:
    en: "If holding the role is enough, one user can open {assets} of people they have nothing to do with, by searching or by changing an id."
    zh: "如果只校验角色、不校验双方关系，用户通过搜索或改 ID 就能看到与自己无关的人的{assets}。"
  consequence: leak
  mitigation:
    en: "Tie access to a relationship that is verified and can end, and let people see who has looked."
    zh: "把查看权限绑定到经过核实、可以解除的关系上，并让当事人能查到谁看过。"
side_doors:
  stride: information_disclosure
  when: {about: [seeing_restricted], assets: [data], unless: [ownership, tenancy, audit, role_change, export]}
  likelihood: medium
  cwe: [CWE-863]
  controls: [V8.2.3]
  title: {en: "reports and exports that reveal {assets}", zh: "{assets}从搜索、报表等旁路泄露"}
  description:
    en: "Search results, reports, exports and notifications can reveal {assets} to people who are barred from the main page."
    zh: "主页面有权限控制，但搜索结果、报表、导出和通知仍可能把{assets}带给无权查看的人。"
  consequence: leak
  mitigation:
    en: "List every place where the data appears, and serve them all through one permission check."
    zh: "列出这些数据出现的所有位置，让它们走同一处权限判断。"
stale_rights:
  stride: elevation_of_privilege
  when: {about: [role_change, offboarding], names: [data, admin, account], unless: [revocation, audit]}
  likelihood: medium
  impact: medium
  cwe: [CWE-269, CWE-613]
  controls: [V8.3.2]
  title: {en: "rights that outlast their removal", zh: 权限收回后仍然有效}
  description:
    en: "Rights cached in a session or token keep working after they are taken away, so people who move or leave keep their access."
    zh: "权限缓存在会话或令牌里时，收回后依然有效，调岗或离职的人还能继续访问。"
  consequence: overreach
  mitigation:
    en: "Tie rights to the joiner and leaver process, and have their owner confirm them twice a year."
    zh: "把权限回收接入调岗和离职流程，每半年由负责人复核一次。"
  test:
    given: {en: "a signed-in user whose right has just been removed", zh: 某用户在线期间被收回权限}
    when: {en: "they repeat the action without signing in again", zh: 该用户不重新登录，再次执行该操作}
    then: {en: "it is refused", zh: 操作被拒绝}
self_promotion:
  stride: elevation_of_privilege
  when: {about: [role_change], names: [admin, account], unless: [audit, offboarding]}
  likelihood: low
  impact: high
  cwe: [CWE-269]
  controls: [V15.3.3]
  title: {en: "users raising their own rights", zh: 用户给自己提权}
  description:
    en: "Whoever may edit users or roles can grant themselves more than they hold, or slip a role field into a profile update."
    zh: "能编辑用户或角色的人可以给自己加权限，普通用户也可能在修改资料的请求里夹带角色字段。"
  consequence: overreach
  mitigation:
    en: "Let nobody grant a right that they do not hold, and have a second person approve administrator rights."
    zh: "任何人不得授予自己没有的权限，授予管理员权限须第二人审批。"
open_without_sign_in:
  stride: spoofing
  when: {about: [sign_in_required], names: [data, admin], unless: [server_side, mfa, single_sign_on]}
  likelihood: medium
  cwe: [CWE-306]
  controls: [V8.2.1]
  title: {en: "an address that answers without sign-in", zh: 个别地址不登录也能访问}
  description:
    en: "Pages redirect to sign-in, but an API route or file link that was left off the list still serves {assets} to anyone."
    zh: "页面会跳转到登录，但漏配的接口或文件直链仍会把{assets}返回给任何人。"
  consequence: overreach
  mitigation:
    en: "Require sign-in by default, and keep the public addresses on one reviewed list."
    zh: "默认所有地址都要登录，公开地址集中在一份经过评审的白名单里。"
admin_takeover:
  stride: elevation_of_privilege
  when: {about: [authentication], assets: [admin], unless: [mfa, single_sign_on]}
  likelihood: medium
  cwe: [CWE-308]
  controls: [V6.3.3]
  title: {en: "one phished password opening {assets}", zh: "一个密码失窃就能进入{assets}"}
  description:
    en: "One phished or reused password is enough to get {assets}, and with it everyone's data."
    zh: "{assets}若只靠密码保护，一次钓鱼或撞库就能拿到所有用户的数据。"
  consequence: takeover
  mitigation:
    en: "Keep administrators few and named, and tell the others when one signs in from a new place."
    zh: "管理员账号实名且尽量少，异地登录时通知其他管理员。"
leaked_key:
  stride: spoofing
  when: {assets: [key], unless: [key_rotation, key_custody, encrypted_storage]}
  likelihood: medium
  cwe: [CWE-798, CWE-522]
  controls: [V13.3.1, V13.3.4]
  title: {en: "a leaked key that stays valid", zh: 密钥泄露后长期有效}
  description:
    en: "Repositories, build logs and chats collect copies of {assets}, and each works until somebody replaces the key."
    zh: "{assets}容易流入代码仓库、构建日志和聊天记录，在更换之前每一份副本都有效。"
  consequence: compromise
  mitigation:
    en: "Scan commits for secrets, and allow two keys at once so that replacing one needs no downtime."
    zh: "对代码提交做密钥扫描，并支持新旧密钥并存，做到更换不停机。"
payee_swap:
  stride: spoofing
  when: {about: [payee_change], assets: [bank_account, payment_card], unless: [mfa, one_time_code, recognition, approval, duration]}
  likelihood: medium
  impact: high
  cwe: [CWE-306, CWE-345]
  controls: [V7.5.1]
  title: {en: "payments being diverted to someone else's account", zh: 收款账户被他人改掉}
  description:
    en: "Someone with a stolen session, or a convincing email to your staff, can replace {assets} with their own and receive the next payment."
    zh: "盗用登录状态或冒充本人联系工作人员，就能把{assets}换成自己的，下一笔款项随即打给对方。"
  consequence: fraud
  mitigation:
    en: "Tell the owner at the contact details on file, and hold payments to a new account for a day or two."
    zh: "变更后通过原有联系方式通知本人，新账户过一两天再开始打款。"
