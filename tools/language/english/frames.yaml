# The links of a chain between a subject and its verb, tried in order. The fields are those of `Frame`.

# --- Waivers
- {match: "(?:need ?n[o']t|do(?:es)? ?n[o']t (?:have|need) to|(?:will|shall) not (?:have|need) to|won't (?:have|need) to|no longer (?:needs?|ha(?:s|ve)) to)\\b", modality: need_not}
- {match: '(?:exempt(?:ed)?|excused) from\b', modality: need_not, copula: needed}

# --- Modal verbs and negatives
- {match: "(?:can ?not|can't|couldn't)\\b", modality: may, negates: true}
- {match: "(?:mustn't|shouldn't|shan't|won't)\\b", modality: must, negates: true}
- {match: '(?:shall|must|should|will|ought to)\b', modality: must}
- {match: '(?:ha(?:s|ve)|needs?) (?:got )?to\b', modality: must, compels: true}
- {match: '(?:can|may|could|might)\b', modality: may}
- {match: '(?:want|wish|expect|need(?=s? (?:[\w-]+ ){0,3}(?:<role>|<system>|it|them) to| <party> to be)|(?:would|''d) (?:like|love))(?:e?s)? (?!<right> )(?P<who><party>) to\b', modality: must}
- {match: '(?:want|wish|(?:would|''d) (?:like|love))(?:e?s)?(?: to)?\b', modality: wish}
- {match: "(?:isn't|aren't)\\b", negates: true, copula: opens}
- {match: 'not only\b'}
- {match: '<negative>', negates: true}
- {match: '(?:do|does)\b(?= <negative>)'}
- {match: '(?:fails?|refuses?|neglects?|declines?) to\b|(?:refrains?|abstains?) from\b|(?:avoid|stop|cease)s?\b(?= \w+ing\b(?! \w+ from))|ceases? to\b', negates: true}
- {match: 'continues? to\b|(?:keep|continue)s?\b(?= \w+ing\b(?! \w+s\b))|either$'}
- {match: '(?:only|solely|exclusively)\b', excludes: true}
- {match: '(?:be|is|are|am|been|being|remains?|stays?)\b|<gets_done>|ha(?:s|ve) been\b', copula: opens}

# --- Being allowed, barred or bound
- {match: '(?:able|allowed|permitted|permissible|authori[sz]ed|entitled|free|eligible|enabled|possible|welcome) to\b|capable of\b', modality: may, copula: needed}
- {match: 'the only (?:ones?|<role>) (?:who|that)\b|the only (?:ones?|<role>)\b(?= allowed| able| permitted)', excludes: true, copula: needed}
- {match: '(?:unable|ineligible|unauthori[sz]ed|impossible) to\b|incapable of\b|<barred> (?:from|to)\b(?! <determiner>| <role>\b)', modality: may, negates: true, copula: needed}
- {match: 'makes? it\b(?= (?:im)?possible)', copula: opens}
- {match: '(?:possible|permitted|permissible|allowed) for (?P<who><party>) to\b', modality: may, copula: needed}
- {match: '(?:impossible|<barred>) for (?P<who><party>) to\b', modality: may, negates: true, copula: needed}
- {match: '(?:required|obliged|obligated|forced|compelled|mandatory|necessary) to\b', modality: must, compels: true, copula: needed}
- {match: '(?:required|mandatory|compulsory|necessary) for (?P<who><party>) to\b', modality: must, compels: true, copula: needed}
- {match: '(?:expected|supposed|meant) to\b|to\b(?= be | <verb>\b)', modality: must, copula: needed}
- {match: '(?:denied|refused) (?:<right> (?:to|of)\b|(?=access\b))', modality: may, negates: true, copula: needed}
- {match: '(?:given|granted) (?:<right> (?:to|of)\b|(?=access\b))', modality: may, copula: needed}
- {match: '(?:ha(?:s|ve) no|lacks?) (?:<right> (?:to|of)\b|(?=access\b))', modality: may, negates: true}
- {match: '(?:(?:ha(?:s|ve)|gets?|needs?|<offers>) )?<right> (?:to|of)\b|(?:ha(?:s|ve)|gets?) (?:(?:full|read|any) )?(?=access\b)', modality: may}

# --- Letting, stopping or making someone
- {match: '(?:<offers> )?<right> for (?P<who><party>) to\b', modality: may}
- {match: '(?:<offers>|grants?) (?P<who><party>) (?:with )?(?:<right> (?:to|of)\b|(?=access to\b))', modality: may}
- {match: '(?:allow|enable|permit|authori[sz]e|help)s? (?:for )?(?P<who>(?!\w+ing |\w+ of )<party>) to\b(?! <determiner>)', modality: may}
- {match: '(?:allow|permit|support)s?\b(?= \w+ing\b| <adverb> \w+ing\b)', modality: may}
- {match: 'lets? (?P<who>(?:[^ ,]+ ){0,4}?(?:<role>|them)(?: (?:and|or) (?:[^ ,]+ )?<role>)?)\b(?! <role>\b)', modality: may}
- {match: '(?:<bars>|keeps?) (?P<who><party>) from\b(?= (?:<adverb> )?\w+ing\b)|(?:forbid|disallow|prohibit)s?\b(?= \w+ing\b)', modality: may, negates: true}
- {match: '(?:forbid|disallow|prohibit)s? (?P<who><party>) to\b', modality: may, negates: true}
- {match: '(?:den(?:y|ies)|refuses?) (?P<who><party>) (?:<right> to\b|(?=access\b))', modality: may, negates: true}
- {match: '(?:require|force|oblige)s? (?P<who><party>) to\b(?! <determiner>)', modality: must, compels: true}
- {match: '<adverb>(?= (?:<modal>|<negative>|be|is|are|able|allowed|permitted|<barred>|only|ha(?:s|ve) to|needs? to)\b)'}
