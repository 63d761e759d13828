id: permissions
name: {en: Roles and rights, zh: 角色与权限}
applies:
  en: Roles or access rights are defined, granted or enforced as the main point.
  zh: 以定义、授予或执行角色和访问权限为主要内容。

questions:
  - id: roles
    topic: {en: Role model, zh: 角色设置}
    weight: 8
    essential: true
    question:
      en: Are the roles fixed, or can administrators define their own?
      zh: 角色是固定的几种，还是允许管理员自定义？
    why:
      en: Custom roles need a permission editor, and multiply the combinations to test.
      zh: 自定义角色需要权限配置界面，要测的组合也会成倍增加。
    answered:
      en: ["the roles are admin, agent and viewer", admins can create custom roles]
      zh: [分为管理员、主管、员工三种角色, 支持自定义角色]
    options:
      - text: {en: a fixed set of roles, zh: 固定的几种角色}
        recommended: true
        criterion:
          given: &roles_given
            en: someone needs a set of rights that no existing role has
            zh: 某人需要的权限组合与现有角色都不同
          when: &roles_when {en: an administrator sets up their access, zh: 管理员为其配置权限}
          then: {en: only the existing roles can be chosen, zh: 只能在现有角色中选择}
      - text: {en: "custom roles, built from a list of permissions", zh: 自定义角色，从权限清单中勾选}
        criterion:
          given: *roles_given
          when: *roles_when
          then:
            en: a new role can be built from the list of permissions, and allows exactly those
            zh: 可以从权限清单中勾选出新角色，其权限与勾选的完全一致
        driver:
          weight: 4
          text: {en: Role editor, zh: 角色和权限配置界面}
      - text: {en: "access granted per item, to people or groups", zh: 按资源单独授权给个人或用户组}
        criterion:
          given: *roles_given
          when: *roles_when
          then:
            en: rights can be granted on single items, and reach no others
            zh: 可以针对单个资源授权，且不影响其他资源
        driver:
          weight: 5
          text: {en: Access lists for each item, zh: 资源级授权}

  - id: data_scope
    topic: {en: Data that a role covers, zh: 数据权限范围}
    weight: 7
    essential: false
    group: data_reach
    question:
      en: Does a role apply to all data, or only to a person's own team or records?
      zh: 除了功能权限，是否还要限制能看到哪些数据？
    why:
      en: Limits on data have to be built into every list, search and export, and are hard to add later.
      zh: 数据权限要落实到每个列表、搜索和导出里，事后再补非常困难。
    answered:
      en: [managers see only their own region, the role applies across the company]
      zh: [只能查看本部门的数据, 总部可查看全部门店]
    options:
      - text: {en: a role applies to all data, zh: 不限制，有功能权限即可操作全部数据}
        criterion:
          given: &data_scope_given {en: someone's role allows an action, zh: 某人的角色允许某项操作}
          when: &data_scope_when {en: they try it on another team's record, zh: 对其他部门的记录执行该操作}
          then: {en: it is allowed, zh: 操作成功}
      - text: {en: a role applies only to the data of the person's own team, zh: 只能操作本部门的数据}
        recommended: true
        criterion:
          given: *data_scope_given
          when: *data_scope_when
          then:
            en: it is refused, and the record is in none of their lists, searches or exports
            zh: 操作被拒绝，该记录也不出现在其列表、搜索和导出中
        driver:
          weight: 3
          text: {en: Data limits in every query, zh: 所有查询都加上数据范围}

risks:
  - id: existing
    category: scope
    likelihood: medium
    impact: medium
    description:
      en: On the day of release, existing users either lose access that they need or keep too much.
      zh: 上线当天，存量用户要么丢了该有的权限，要么权限过大。
    mitigation:
      en: Agree on a table of roles against actions, and on each existing user's role.
      zh: 先确认角色权限矩阵，以及存量用户各自对应的角色。

drivers:
  - id: base
    weight: 4
    text: {en: "Roles, and checks on every action", zh: 角色管理和各接口的鉴权}
