# Of each `use`, the first shape that fits is taken. A pattern's named groups are slots, and so are {subject},
# {object} (of the verb), {who} (the actor), {someone} (any such actor) and {statement} (the sentence as a fact).
# {is}, {has} and {s} agree with the group `thing`, or else with the subject.

# --- One thing must come before another
- use: instead
  voices: [actor]
  sentence:
    en: '.{2,60}? (?:must|shall|should|ha(?:s|ve) to|needs? to) (?P<first>.{3,120}?),? before (?:(?:they|he|she) (?:can|may|are able to|are allowed to)|being (?:able|allowed) to) (?P<deed>.+)'
  cases:
    - given: {en: "{someone}", zh: "以{someone}身份操作"}
      when: {en: "they {first}, and then try to {deed}", zh: "先{first}，再{deed}"}
      then: {en: they are let through, zh: 操作不被拦截}
    - kind: edge
      given: &before {en: "{someone} who has yet to {first}", zh: "{someone}尚未{first}"}
      when: {en: "they try to {deed}", zh: "尝试{deed}"}
      then: &refused {en: the attempt is refused, zh: 操作被拒绝}
- use: instead
  voices: [actor]
  sentence:
    en: '.{2,60}? (?:must|shall|should|ha(?:s|ve) to|needs? to) (?P<first>.{3,120}?),? (?:before|prior to) (?P<doing>[a-z]+ing\b.*)'
  cases:
    - {given: *before, when: {en: "they try {doing}", zh: "尝试{doing}"}, then: *refused}
- use: beside
  voices: [actor]
  sentence:
    en: '(?!as ).{2,60}? (?:must|shall|ha(?:s|ve) to) (?P<first>.{3,120}?),? before (?P<thing>it|they|the [\w ]{2,40}?) (?:is|are|can be) (?P<done><participle>)$'
  cases:
    - {kind: edge, given: *before, when: {en: "someone tries to have it {done}", zh: "尝试{done}"}, then: *refused}
- use: instead
  voices: [actor, system, passive, state]
  sentence:
    zh: '(?P<thing>[^,]{2,24}?)(?:必须|需要?|须)先?(?P<first>[^,]{2,30}?)(?:之?后)?,?(?:才能|才可以?|方可|方能)(?P<deed>[^,]{2,40})$'
  cases:
    - given: {en: "for {thing}, this is done: {first}", zh: "{thing}已{first}"}
      when: &attempted {en: "{deed} is attempted", zh: "尝试{deed}"}
      then: &goes_through {en: the attempt goes through, zh: 操作不被拦截}
    - {kind: edge, given: {en: "for {thing}, this is not yet done: {first}", zh: "{thing}尚未{first}"}, when: *attempted, then: *refused}
- use: instead
  voices: [actor, system, passive, state]
  sentence:
    zh: '(?:只有)?(?P<first>[^,]{3,40}?)(?:之?后),?(?:才能|才可以?|方可|方能)(?P<deed>[^,]{2,40})$'
  cases:
    - given: {en: "this has happened: {first}", zh: "已满足“{first}”"}
      when: *attempted
      then: *goes_through
    - {kind: edge, given: {en: "this has not happened yet: {first}", zh: "尚未满足“{first}”"}, when: *attempted, then: *refused}
- use: instead
  voices: [actor, system, passive, state]
  sentence:
    zh: '(?P<deed>(?:使用|<verb>)[^,]{0,30}?)之?前?(?:必须|需要?|须)先?(?:通过|经过|完成|进行)(?P<first>[^,]{0,12}(?:验证|认证|审批|审核|授权|确认|校验|同意))$'
  cases:
    - {given: {en: "{first} has been passed", zh: "已通过{first}"}, when: *attempted, then: *goes_through}
    - {kind: edge, given: {en: "{first} has not been passed", zh: "尚未通过{first}"}, when: *attempted, then: *refused}

# --- Only once, and no two alike
- use: instead
  voices: [system, passive]
  negated: true
  sentence:
    en: '(?:.{2,40}? prevents? )?(?P<thing>.{2,60}?) (?:from being|(?:can ?not|(?:can|may|must|shall)(?: only| not)?) be) (?P<done><participle>) (?:only |more than )?once(?: per (?P<scope>[\w -]{2,30}))?$'
  cases:
    - given: &once {en: "{thing} {has} been {done} once", zh: "{thing}已经{done}过一次"}
      when: {en: "this is tried again for the same {scope}", zh: "对同一{scope}再试一次"}
      then: *refused
    - {given: *once, when: {en: this is tried again, zh: 再试一次}, then: *refused}
- use: instead
  voices: [actor, system, passive, state]
  sentence:
    zh: '(?P<scope>[^,]{2,30}?)(?:只能|仅能|仅限|仅可|只可以?|只允许)(?P<deed>[^,\d]{1,6}?) ?[一1] ?次$'
  cases:
    - given: {en: "{deed} has been done once for {scope}", zh: "{scope}已{deed}过一次"}
      when: {en: this is tried again, zh: "再次{deed}"}
      then: *refused
- use: instead
  voices: [system, passive, state]
  negated: true
  sentence:
    en: '(?:the |an? |each |every |all )?(?P<thing>[\w -]{2,40}?) (?:must|shall|should|has to|have to) be (?:globally )?unique\b'
    zh: '(?P<thing>[^,]{2,12}?)(?:在[^,]{2,16}[内中下])?(?:(?:必须|应该?|须|需要?|要)(?:保持|保证)?(?:全局)?唯一|不(?:能|可以?|得|允许)重复$)'
  cases:
    - given: {en: "a record that has its {thing}", zh: "已有一条带{thing}的记录"}
      when: {en: "more are created at the same moment, or with the same {thing}", zh: "同时新建多条记录，或填入相同的{thing}"}
      then: {en: "no duplicate is saved: {statement}", zh: "不产生重复：{statement}"}

# --- What is to be prevented, and what cannot be left out
- use: instead
  voices: [system]
  predicate:
    en: '(?:prevent|block|prohibit)s? (?P<thing>(?:the \w+(?:ion|ing|al) of|duplicate|unauthori[sz]ed) .+?)(?: 100% of the time)?$'
    zh: '(?:防止|阻止)(?P<thing>(?:重复|越权|未经?授权)[^,]{2,20})$'
  cases:
    - {when: {en: "{thing} {is} attempted", zh: "尝试{thing}"}, then: *refused}
- voices: [actor, system]
  predicate:
    en: 'prevents? (?P<thing>.{3,80}?) from being (?P<done><participle>)\b(?! (?:more|less))'
  cases:
    - {when: {en: "someone tries to have {thing} {done}", zh: "尝试让{thing}{done}"}, then: *refused}
- use: beside
  voices: [actor]
  sentence:
    en: '(?!as ).{2,60}? (?:must|ha(?:s|ve) to|(?:is|are) required to) (?:capture|provide|enter|attach|upload|give|supply|select|choose|fill in|state) (?P<what>[^,]{3,100})$'
    zh: '[^,]{2,30}?必须(?P<what>(?:填写|上传|提供|输入|选择|勾选|拍照|录入|注明)[^,]{0,30})$'
  cases:
    - kind: edge
      when: {en: "they try to go on without {what}", zh: "跳过“{what}”，尝试继续"}
      then: {en: "they cannot, and are told what is missing", zh: 无法继续，并提示缺少的内容}
- voices: [actor, system]
  sentence:
    en: '.{2,60}? requires? (?P<whom>(?:the |an? )?<role>) to (?P<deed>.+)'
  cases:
    - given: {en: "{whom} who has yet to {deed}", zh: "{whom}尚未{deed}"}
      when: {en: they try to go on, zh: 尝试继续}
      then: {en: "they cannot, and are told what is missing", zh: 无法继续，并提示缺少的内容}

# --- A trigger that a preposition brings
- use: instead
  voices: [system, passive, state]
  sentence:
    en: '(?:up)?on receipt of (?P<thing>.{3,120}?),? (?P<subject>the (?:(?!the )[\w-]+ ){1,3})(?:shall|must|will|should) '
  cases:
    - {when: {en: "{thing} {is} received", zh: "收到{thing}"}, then: &stated {en: "{statement}", zh: "{statement}"}}
- use: instead
  voices: [system, passive, state]
  sentence:
    en: '(?:at (?=the (?:start|end|beginning|close) of)|for (?=(?:each|every) \w+,? the ))(?P<thing>.{3,60}?),? (?P<subject>the (?:[\w-]+ ){0,2}<system>) (?:shall|must|will|should) '
  cases:
    - {when: &occurs {en: "{thing} occur{s}", zh: "发生{thing}"}, then: *stated}
- use: instead
  voices: [system, passive]
  predicate:
    en: '.{3,160}? (?<!based )(?<!agreed )(?<!depending )upon (?P<thing>(?:the )?\w+(?:ion|al|ment|ure|pt) of (?:(?! that | which )[^,;]){3,60})'
  cases:
    - {when: *occurs, then: *stated}

# --- Something to be told or to put on record
- use: instead
  voices: [actor]
  sentence:
    en: '.{2,90}? (?:get|receive|be sent) (?P<what>an? (?:[\w-]+ ){0,4}?(?:text|sms|e-?mail|message|notification|alert|reminder|warning|error)(?: [^,]{0,40}?)?) (?:when(?:ever)?|if|as soon as) (?P<event>.+?)(?:,? unless (?P<exception>.+))?$'
  cases:
    - {when: &event {en: "{event}", zh: "{event}"}, then: {en: "they get {what}", zh: "收到{what}"}}
    - kind: edge
      given: {en: "{someone}, and {exception}", zh: "{someone}，且{exception}"}
      when: *event
      then: {en: they get no such message, zh: 不会收到该消息}
- use: instead
  voices: [actor]
  predicate:
    en: '(?:indicate|specify|state|say|record|choose|select|set|define|note) (?P<what>(?:if|whether|which|where|when|what|who|how) .+)'
    zh: '(?:设置|选择|指定|标明|注明)(?P<what>是否[^,]{2,20})'
  cases:
    - then: {en: "their answer is saved, and is still there at the next visit", zh: 所选的结果被保存，再次查看时仍然生效}
- voices: [actor, title]
  predicate:
    en: '(?:have|get) access to (?P<thing>.+)'
  cases:
    - when: {en: "they open {thing}", zh: "打开{thing}"}
      then: {en: access is granted, zh: 可以正常打开，不被拦截}
- voices: [actor, title]
  predicate:
    en: '(?:(?:have|get|obtain) )?(?P<what>(?!<verb> )(?:an? |the )?(?:[\w-]+ ){0,2}?(?P<thing>information|details|summary|overview|list|suggestions|recommendations|statistics|description|assessment|history|breakdown|estimate|feedback) (?:about|of|on|for) .+)'
  cases:
    - when: {en: "they ask for the {thing}", zh: "请求{thing}"}
      then: {en: "they are shown {what}", zh: "可以看到{what}"}

# --- A wish that something be so
- voices: [actor, system, state]
  predicate:
    en: '(?:ensure|make sure|guarantee|be (?:sure|confident|certain)) (?:that )?(?P<fact>(?P<thing>(?:(?!\b(?:only|no|if|when|they|i|we)\b).){3,120}?) (?:is|are|includes?|ha(?:s|ve)|contains?|match(?:es)?|do(?:es)?(?: not|n''t)|only) .+)'
    zh: '(?:确保|保证)(?P<fact>(?P<thing>[^,]{2,16}?)(?:与[^,]{2,16})?(?:一致|不丢失|不重复|完整))$'
  cases:
    - {when: &inspected {en: "{thing} {is} inspected", zh: "检查{thing}"}, then: {en: "{fact}", zh: "{fact}"}}
- voices: [actor]
  predicate:
    en: 'make (?P<thing>.{2,60}?) (?:to be )?(?P<state>(?:an? <role>|public|private|available|visible|invisible|read-only|mandatory|optional|(?:non-)?\w{3,}[ai]ble)\b.*)'
    zh: '[把将](?P<thing>[^,]{2,16}?)(?:设为|设置为|设置成|置为|转为|改为)(?P<state>[^,]{2,16})'
  cases:
    - then: {en: "{thing} {is} {state} from then on", zh: "{thing}变为{state}，再次查看时保持不变"}
- voices: [actor, title]
  predicate:
    en: '(?:(?:have|get) )?(?:an? |some )(?P<object>(?:[\w-]+ ){0,3}?[\w-]+) that (?P<acts>(?:only |automatically )?(?!(?:help|act|make|is|ha|work|support|use|look|feel)s?\b)(?:[a-z]+s) .+)'
  cases:
    - when: {en: "they use {object}", zh: "使用{object}"}
      then: {en: "it {acts}", zh: "{acts}"}
- voices: [actor, title]
  predicate:
    en: '(?:have |get |(?!<verb> ))(?P<thing>(?!an? |that )(?:(?! (?:that|which|who|is|are|can) | (?:<preposition>|of|an?|the) <participle>\b)[^,]){3,120}?) (?:to be )?(?P<done>(?!related|based|associated|needed|required)(?:<adverb> )?<participle>(?:$| (?:<adverb>|<preposition>).*))'
  cases:
    - {when: *inspected, then: {en: "{thing} {is} {done}", zh: "{thing}{done}"}}
- voices: [actor, title, state, system]
  sentence:
    en: '.{5,90}? (?:to have|want) (?P<thing>(?:the |my )?(?!an? |to )(?:[\w-]+ ){0,1}?[\w-]+) to (?:be able to )?(?P<deed>(?!be |help )(?:<verb>|<verb_or_noun>) .+)'
  cases:
    - when: {en: "they use {thing}", zh: "使用{thing}"}
      then: {en: "{thing} can {deed}", zh: "{thing}可以{deed}"}

- voices: [title]
  sentence:
    en: '.{5,90}? want (?P<thing>the (?:(?!<preposition>)[\w-]+ ){0,3}?[\w-]+) to (?P<deed>(?!(?:be|help|more|<determiner>)\b)[a-z]+ .+)'
  cases:
    - when: {en: "they use {thing}", zh: "使用{thing}"}
      then: {en: "{thing} can {deed}", zh: "{thing}可以{deed}"}

# --- Where it must run, how it is done and what it must hold
- voices: [system, state, passive, actor]
  predicate:
    en: '(?:be compatible with|(?:operate|run|work|function) (?:on|with|within|in|under)|interface with|be (?:displayable|usable) (?:on|in|with)) (?:the following \w+: )?(?P<where>.*\b<platform>\b.*)'
    zh: '(?:兼容|适配|在|运行[在于])(?P<where>[^,]*?<platform>[^,]*?)(?:[上中下里]?(?:正常)?(?:运行|使用))?$'
  cases:
    - given: {en: "a test set-up with {where}", zh: "测试环境为{where}"}
      when: {en: each main task is carried out there, zh: 在其中走完各项主要流程}
      then: {en: "every one completes, and its screens display in full", zh: 都能完成，页面显示完整}
- voices: [state]
  predicate:
    en: 'be (?:accessible|visible|available) (?:by|to) (?:both |all )?(?P<people>(?:[\w-]+ ){0,4}<role>)$'
  cases:
    - given: {en: the system is in normal operation, zh: 系统正常运行}
      when: {en: "{people} open {subject}", zh: "{people}打开{subject}"}
      then: {en: each of them gets in, zh: 都可以正常访问}
- voices: [system]
  predicate:
    en: 'uses? (?:[\w-]+ ){0,4}(?:protocol|algorithm|authentication|encoding|format)\b'
  cases:
    - {when: {en: "what {subject} send{s} and store{s} is examined", zh: "检查{subject}收发和保存的数据"}, then: *stated}
- voices: [passive]
  predicate:
    en: '(?:be|is|are) (?P<done>(?!supported|provided|equipped|permitted|allowed|required|implemented|used|established)<participle>(?: and <participle>)?) (?P<how>(?:only |automatically )?(?:via|through|using|from|by|over|only) .+|automatically)$'
  cases:
    - when: {en: "{subject} {is} {done}", zh: "{subject}{done}"}
      then: {en: "this is done {how}", zh: "方式为{how}"}
- voices: [system]
  predicate:
    en: '(?:accept|take)s? (?P<what>.+)'
    zh: '接受(?P<what>[^,]{2,30})'
  cases:
    - when: {en: "{what} is submitted", zh: "提交{what}"}
      then: {en: it is accepted without an error, zh: 提交成功，不报错}
- voices: [system]
  predicate:
    en: '(?:provide|offer|have|contain|include|hold)s? (?:an? |the )?(?P<object>(?:[\w-]+ ){0,2}?<artefact>) (?:for|of|that|to|with|on|showing|\().{8}'
  sentence:
    zh: '(?:本|该)?<system>(?:应该?|应当|要|需要?|必须)?(?:给出|提供)(?P<object>[^,]{4,24}(?:<artefact>))$'
  cases:
    - {when: {en: "{object} {object_is} viewed", zh: "打开{object}"}, then: *stated}
- voices: [system, state, passive]
  sentence:
    en: '(?!(?:the |this )?(?:\w+ )?<system> (?:shall|must|should|will) (?:have|hold|be)\b|as an? ).{3,120}? (?:shall|must|should|will) (?:have(?! to)|contain|include|consist of|comprise|hold|match|be (?:equipped with|either|viewable|visible|optional|mandatory|read-only|limited to)) .{6}'
    zh: '[^,]{2,24}?(?:应该?|应当|必须|须|需要?|要)(?:包含|包括|带有|含有|配有|由[^,]{2,40}组成).{4}'
  cases:
    - {when: {en: "{subject} {is} inspected", zh: "检查{subject}"}, then: *stated}
- voices: [system]
  sentence:
    en: 'as an? .{5,160}? to (?:include|contain|match|show) .{6}'
  cases:
    - {when: {en: "{subject} {is} inspected", zh: "检查{subject}"}, then: *stated}
- voices: [system, state, passive]
  predicate:
    en: '(?:compl(?:y|ies) with|conforms? to|adheres? to|be (?:compliant|consistent) with|be <participle> according to|.{3,80}? in (?:accordance|compliance) with) (?P<rules>.{0,80}?\b(?:standards?|polic(?:y|ies)|guidelines?|specifications?|guide|regulations?)\b.*)'
    zh: '(?:符合|遵循|遵守)(?P<rules>[^,]{2,30}(?:标准|规范|规定|指南))$'
  cases:
    - when: {en: "{subject} {is} checked against {rules}, point by point", zh: "对照{rules}逐项检查{subject}"}
      then: {en: no point that applies is broken, zh: 适用的条目全部符合}
- voices: [actor, system, passive, state]
  sentence:
    zh: '(?:.*,)?(?P<first>[^,]{3,30}?),?即可(?P<deed>[^,]{2,30})$'
  cases:
    - {when: {en: "{first}", zh: "{first}"}, then: {en: "nothing more is needed for {deed}", zh: "无需其他步骤即可{deed}"}}
