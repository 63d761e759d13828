# The links of a chain between a subject and its verb, tried in order. The fields are those of `Frame`.

- {match: '不得不|不[能可得]不(?![同合符])|非得', modality: must}
- {match: '(?:并?非|并?不是)(?=[不无没])', negates: true}
- {match: '无[需须]要?|不[必用]|不需要?|毋[需须]|免于|免(?![费疫])|可以?不(?![同合符])|不(?:强制)?要求|不强制', modality: need_not}
- {match: '禁止|严禁|杜绝|防止|阻止|避免|拒绝|停止|不[准许得]|不予以?|切勿|请勿|勿|别(?![人的名])', modality: may, negates: true}
- {match: '无法|没法|无权限?|(?:没有?|不具[备有]|无)(?:权[限利]|资格|办法)(?!的)', modality: may, negates: true}
- {match: '(?:[具拥]?有|具备)(?:权[限利]?|资格)(?!的)', modality: may}
# 有删除订单的权限: the deed stands before the word for the right.
- {match: '(?:没有|不具[备有]|不拥有|无)(?=[^,]{2,24}(?:权[限利]|资格)$)', modality: may, negates: true}
- {match: '(?:[具拥]?有|具备)(?=[^,]{2,24}(?:权[限利]|资格)$)', modality: may}
- {match: '<nobody>|没有(?:一[个张位条名])?(?=[^,]{0,16}(?:可以|能))', negates: true}
- {match: '[永绝从]?不(?!管|论|仅|但|同|良|合[格规法]|足|动产|间断|定期|断)再?', negates: true}
- {match: '(?:仅仅?|只|唯)(?!读|要|一)(?:限于?|有|独|许)?|限定|专供', excludes: true}
- {match: '才|方(?=可|能)', excludes: true}
- {match: '允许|准许|准予|支持|让', modality: may}
- {match: '(?:强制)?要求|强制', modality: must, compels: true}
- {match: '必须|必需|务必|应该|应当|(?:一定)?<must_word>|将会|(?<!将)会(?![员议话计签场诊])|将(?=自动|不|无法|被|会)|须(?!知)', modality: must}
- {match: '(?:希望|期望|想要|想)', modality: wish}
- {match: '可以|能够|<may_word>', modality: may}
