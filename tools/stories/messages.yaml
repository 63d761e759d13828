full_stop: {en: ".", zh: "。"}
story: {en: "As {role}, I want to {goal}", zh: "作为{role}，我希望{goal}"}
story.of_thing: {en: "As {role}, I want {goal}", zh: "作为{role}，我希望{goal}"}
story.wish: {en: "{subject} to {deed}", zh: "{subject}{deed}"}
story.duty: {en: "{subject} shall {deed}", zh: "{subject}应{deed}"}
story.conditioned: {en: "{goal} {conditions}", zh: "{conditions}，{goal}"}
story.so_that: {en: ", so that {purpose}", zh: "，以便{purpose}"}
story.in_order_to: {en: ", in order to {purpose}", zh: "，以便{purpose}"}
story.because: {en: ", because {purpose}", zh: "，因为{purpose}"}
story.lest: {en: ", to avoid {purpose}", zh: "，以免{purpose}"}

both: {en: "{first} and {second}", zh: "{first}，且{second}"}
someone: {en: "someone", zh: ""}
it: {en: "it", zh: "相应内容"}
it.name: {en: "one", zh: "内容"}
they: {en: "they", zh: ""}
the_system: {en: "the system", zh: "系统"}
does: {en: "{subject} {deed}", zh: "{subject}{deed}"}
deed: {en: "{verb} the {thing}", zh: "{verb}{thing}"}
does_not: {en: "{subject} does not {deed}", zh: "{subject}不会{deed}"}
can: {en: "{subject} can {deed}", zh: "{subject}可以{deed}"}
feature_used: {en: "“{name}” is used", zh: "使用“{name}”"}
condition.not_yet: {en: "it is not yet the case that {event}", zh: "尚未出现{event}"}
condition.moment: {en: "it is {condition}", zh: "{condition}"}
condition.occurred: {en: "{event} {has} occurred", zh: "已发生{event}"}

given.role: {en: "{role}", zh: "以{role}身份操作"}
given.running: {en: "the system is in normal operation", zh: "系统正常运行"}
given.in_place: {en: "{thing} {is} in place", zh: "已具备{thing}"}
given.other_role: {en: "someone who is not {role}", zh: "操作者不是{role}"}
when.tries: {en: "{who} tries to {deed}", zh: "{who}尝试{deed}"}
when.they_try: {en: "they try to {deed}", zh: "尝试{deed}"}
when.tries_beyond: {en: "{who} tries to go beyond “{scope}”", zh: "{who}尝试超出“{scope}”的范围"}
when.inspected: {en: "{thing} {is} inspected", zh: "检查{thing}"}
when.measured: {en: "it is measured", zh: "实际测量"}
when.observed: {en: "its behaviour is observed", zh: "观察系统的行为"}
when.relied_on: {en: "{who} uses {thing}", zh: "{who}使用{thing}"}
then.refused: {en: "the attempt is refused, and nothing is changed or disclosed", zh: "操作被拒绝，数据不被改动或泄露"}
then.able: {en: "they can {purpose}", zh: "能够{purpose}"}
then.told: {en: "the answer is shown, and agrees with what is on record", zh: "可以看到答案，且与系统中的记录一致"}
then.not_yet: {en: "“{response}” does not happen", zh: "不触发“{response}”"}

limit.at: {en: "exactly {amount}", zh: "恰好{amount}"}
limit.over: {en: "just over {amount}", zh: "刚超过{amount}"}
limit.under: {en: "just under {amount}", zh: "略少于{amount}"}
limit.short: {en: "just short of {amount}", zh: "还不到{amount}"}
limit.cases: {en: "one case of {inside} and one of {outside}", zh: "两种情况：{inside}、{outside}"}
limit.cases_of: {en: "two cases of {topic}: {inside}, and {outside}", zh: "{topic}的两种情况：{inside}、{outside}"}
limit.both_tried: {en: "each is tried", zh: "分别尝试"}
limit.both_evaluated: {en: "the system handles each", zh: "系统分别处理"}
limit.first_only: {en: "in the first case only, {response}", zh: "仅在前一种情况下，{response}"}
limit.applies: {en: "the rule holds for the first and not the second: {rule}", zh: "前者适用、后者不适用：{rule}"}
limit.too_near: {en: "just under {amount} are left", zh: "剩余时间已不足{amount}"}
limit.split: {en: "the first is accepted and the second refused", zh: "前者通过，后者被拒绝"}
limit.within: {en: "it takes no more than {amount}", zh: "用时不超过{amount}"}
limit.passed: {en: "the {amount} have just run out", zh: "刚超过{amount}的期限"}
when.used: {en: "someone tries to use it", zh: "再去使用"}
limit.refused: {en: "the attempt is refused", zh: "操作被拒绝"}
limit.near_miss: {en: "a near miss of “{condition}”: {case}", zh: "差一点满足“{condition}”：{case}"}
limit.observed: {en: "the system evaluates it", zh: "系统进行判断"}
