# A phrase of the author's stands in quotation marks, so that each frame is grammatical whatever it holds.
quoted: {en: "“{words}”", zh: "“{words}”"}
both: {en: "{first} and {second}", zh: "{first}，且{second}"}

story.own: {en: "{words}.", zh: "{words}。"}
story.one: {en: "As {role}, I want to {goal}.", zh: "作为{role}，我希望{goal}。"}
story.several: {en: "As {role}, we want to {goal}.", zh: "作为{role}，我希望{goal}。"}

role: {en: "the role “{role}”", zh: "角色为“{role}”"}
role.other: {en: "any role other than “{role}”", zh: "角色不是“{role}”"}
case: {en: "the case “{condition}”", zh: "处于“{condition}”的情形"}
case.unmet: {en: "a case in which “{condition}” does not hold", zh: "不满足“{condition}”"}
attempt: {en: "“{deed}” is attempted", zh: "尝试“{deed}”"}
attempt.on: {en: "the action “{verb}” is attempted on “{thing}”", zh: "对“{thing}”尝试“{verb}”操作"}
attempt.beyond: {en: "anything beyond “{rule}” is attempted", zh: "尝试超出“{rule}”的操作"}
allowed: {en: "it is allowed", zh: "允许该操作"}
refused: {en: "it is refused", zh: "拒绝该操作"}

side.at: {en: "exactly {amount}", zh: "恰好{amount}"}
side.over: {en: "just over {amount}", zh: "刚超过{amount}"}
side.under: {en: "just under {amount}", zh: "略低于{amount}"}
side.over.count: {en: "one more than {amount}", zh: "比{amount}多一"}
side.under.count: {en: "one fewer than {amount}", zh: "比{amount}少一"}
side.under.time: {en: "just under {amount}", zh: "差一点到{amount}"}
limit.cases: {en: "one case with {inside} and another with {outside}", zh: "两种情况：{inside}、{outside}"}
limit.tried: {en: "each is tried against “{rule}”", zh: "按“{rule}”分别尝试"}
limit.split: {en: "the first is accepted and the second refused", zh: "前者通过，后者被拒绝"}
limit.expired: {en: "the first is still valid and the second has expired", zh: "前者仍有效，后者已失效"}
threshold: {en: "a case of {inside}", zh: "{inside}"}
threshold.outcome: {en: "the outcome is “{words}”", zh: "{words}"}
