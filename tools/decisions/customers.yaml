# The attributes that name who asked for a requirement, in canonical form.
column: '(?:custom field\()?(?:customer|client|account)s?(?:[ _]?names?)?\)?|(?:提出|来源|反馈|需求|相关)?客户(?:名称?)?'
# What stands between two names. A comma before a company's legal form does not.
between: '[、，;；|\n]|,(?! ?(?:inc|ltd|llc|llp|co|corp|gmbh|plc)\b)'
nobody: '|[-—/?]+|n/?a|none|unknown|tbd|无|暂无|未知|待定'
