# Words that requirements are made of. An underscore stands for a space.

# Seldom anything but verbs. The parser takes the first word of a terse line for a noun, and these overrule it.
verb:
  words: >-
    accept accommodate achieve acknowledge activate add adjust alert allocate allow analyse analyze annotate
    anonymise anonymize answer append apply approve arrange ask assess assign associate attach authenticate
    authorise authorize automate avoid ban begin browse build buy calculate cancel capture categorise
    categorize choose cite classify clone close collaborate collapse collect combine communicate compare
    compile comply compress compute configure confirm connect consult contain continue contribute convert
    correct create customise customize deactivate decide decline decrypt define delegate delete deliver deny
    deploy describe detect determine develop disable disconnect discover dismiss distribute downgrade download drag
    edit embed enable encrypt enforce enrol enroll ensure enter erase establish evaluate examine exclude
    execute expand expire explain facilitate overwrite explore expose extend extract fetch fill find fix follow forward freeze generate
    get give go grant handle have hide highlight identify ignore implement improve include increase indicate
    inform ingest initiate insert inspect install integrate investigate invite join keep know learn leave
    let listen locate maintain make manage merge migrate modify monitor move navigate notify obtain offer
    open operate optimise optimize organise organize paste pause pay perform permit persist pick populate
    prevent preserve print prioritise prioritize produce prohibit prompt protect provide publish purge put
    reach read reassign receive recognise recognize recommend reconcile recover redeem redesign redirect reduce
    refactor refresh refuse register reject reload remember remind remove rename render renew reopen reorder
    replace reply require reschedule resend reserve reset resize resolve respond restore restrict resume retain
    retrieve retry reuse revert revoke rotate run save see select sell send serve share show specify submit
    subscribe suggest summarise summarize suspend sync synchronise synchronize take tell toggle track
    translate transmit trigger understand undo unlock unpublish unsubscribe upgrade upload use validate
    verify visualise visualize warn withdraw write
# As often nouns: taken as verbs only where what follows reads as an object.
verb_or_noun:
  words: >-
    access archive audit back backup block book bookmark call change charge chat check checkout clean clear
    click clock comment complete contact control copy count design display document draft drop duplicate email
    estimate export filter flag format group hash help hold import index input interface issue label launch
    limit link list load lock log login logon logout look map mark mask match measure message name note order
    pin place plan play post present preview process pull purchase push query rank rate record refund release
    report request return review scale scan schedule score search set ship sign signup sort split start stop
    store stream support switch tag test text transfer turn type update view visit vote watch work zoom
# The last word of a name for a feature: "Order export".
feature_verb:
  words: >-
    export import upload download search reset login logout signup sign-in sign-up checkout sync backup preview
    filtering sorting sharing editing deletion approval cancellation creation registration tracking

# Words for people: by name, by their ending, and pronouns.
role:
  - '<common_role>'
  - '(?!<thing_like_role>s?\b)[a-z-]{2,}(?:er|or|ist|ian|ee|ant|ent|man|men|person|people)s?'
  - '(?:any|every|no|some)(?:one|body)|no one|others|i|we|you|me|us|he|she'
  - '(?:team|crew|child|kid|adult|head|chief|expert|relative|professional|official|principal|associate|fan|friend|household|department|committee|board|role)s?|children|people|persons?|family|families|public|support|sales|management|payroll|marketing|reception'
common_role: >-
  (?:user|admin|administrator|sysadmin|customer|client|member|manager|owner|operator|visitor|guest|buyer|seller|shopper|merchant|vendor|supplier|partner|employee|worker|agent|student|teacher|parent|patient|doctor|nurse|driver|courier|passenger|developer|engineer|analyst|editor|author|reviewer|approver|accountant|auditor|cashier|clerk|supervisor|applicant|candidate|tenant|lead|rep|representative|individual|landlord|vet|chef|cook|coach|judge|pilot|host|pupil|athlete|patron|guard|guide|captain|steward|warden|secretary|beneficiary|mechanic|medic|architect|executive|attorney|deputy|delegate|affiliate|intern|colleague|spouse|citizen|registrar|bursar)(?:e?s)?|staff|personnel|finance|hr|ops
thing_like_role:
  words: >-
    order server browser folder number filter transfer offer answer letter counter header footer banner layer paper
    power water weather parameter computer printer scanner router container cluster timer trigger voucher reminder
    register ledger roster meter chapter character center quarter semester tier identifier marker locker trailer
    sticker newsletter disclaimer waiver scheduler parser slider adapter charger freezer washer dryer heater boiler
    buffer tracker controller other either neither whether after under over never ever however together later
    further higher lower larger smaller longer older newer earlier faster dinner summer winter matter barrier
    error sensor monitor color door floor factor indicator connector vector cursor processor generator calculator
    elevator selector motor sector prior anchor behavior list checklist waitlist playlist wishlist blacklist whitelist
    allowlist blocklist shortlist fee free three tree degree coffee guarantee plant grant variant restaurant
    instant constant warrant important relevant payment event document comment content component department
    appointment assignment attachment shipment statement agreement environment equipment treatment requirement
    assessment adjustment enrolment enrollment deployment installment instalment settlement movement element
    segment moment measurement announcement advertisement reimbursement replacement amendment commitment
    tournament experiment investment placement apartment procurement consignment fulfilment fulfillment incident
    accident consent percent rent current recent different urgent concurrent ingredient patent extent spent sent
    specimen median
system:
  words: >-
    system product application app software platform service server website site portal tool solution module
    subsystem backend api program
determiner: >-
  (?:an?|the|all|any|each|every|some|my|our|your|his/her|his|her|their|its|this|these|those|own|multiple|several|many|one or more|only|both|no|neither|either|none of)\b(?!-)
preposition: >-
  (?:about|above|according to|across|after|against|along|among|around|as|at|based on|before|behind|below|beside|beyond|next to|between|by|during|except|for|from|in|inside|into|like|near|on|onto|out|outside|over|per|regarding|since|such as|than|through|throughout|to|toward|towards|under|until|up to|upon|using|via|with|within|without)\b(?!-)
adverb: >-
  (?:(?!apply|reply|supply|comply|rely|multiply|family|assembly|anomaly|only|solely|exclusively)[a-z]{3,}ly|also|always|then|still|first|now|just|ever|even|all|each|bulk|batch|mass|inline|auto|either|both|thus|therefore)\b(?!-)
