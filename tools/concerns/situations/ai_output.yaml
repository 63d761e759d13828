id: ai_output
name: {en: Output of a model, zh: 模型生成或识别}
applies:
  en: "A model generates, summarises, translates, recognises or predicts something: chatbot, drafting, OCR, transcription, forecast."
  zh: 由模型生成、总结、翻译、识别或预测内容，如智能问答、起草、文字识别、语音转写、预测。

questions:
  - id: review
    topic: {en: Checking a model's output, zh: 模型结果是否需人工确认}
    weight: 8
    essential: true
    question:
      en: Does a person check the model's output before it is used or sent?
      zh: 模型给出的结果，在使用或发出之前要不要人工确认？
    why:
      en: A model is wrong in fluent, confident ways, and whatever goes out unchecked is said in your name.
      zh: 模型出错时照样说得头头是道，而未经确认就发出去的内容，责任都在自己。
    answered:
      en: [the user confirms the extracted fields, drafts are never sent automatically]
      zh: [识别结果由人工核对后入库, 生成后直接回复用户]
    options:
      - text:
          en: "the result is a draft, which a person can correct and must confirm"
          zh: 先作为草稿，可以修改，经人工确认后才使用
        recommended: true
        criterion:
          given: &review_given {en: the model has produced a result, zh: 模型已给出结果}
          when: &review_when {en: it is about to be used or sent, zh: 结果即将被使用或发出}
          then:
            en: it is a draft, which a person can correct and must confirm
            zh: 该结果先作为草稿，可以修改，经人工确认后才使用
        driver:
          weight: 2
          text: {en: Reviewing and correcting output, zh: 结果的核对和修改}
      - text:
          en: "the result is used directly, marked as automatic, with a way to report mistakes"
          zh: 直接使用，标明为自动生成，并提供报错入口
        criterion:
          given: *review_given
          when: *review_when
          then:
            en: it is used directly, marked as automatic, with a way to report mistakes
            zh: 该结果直接使用，标明为自动生成，并提供报错入口
        risk:
          category: business
          likelihood: high
          impact: medium
          description:
            en: A wrong result is acted on before anyone has read it.
            zh: 错误的结果在没人看过的情况下就被采用了。
          mitigation:
            en: Check a sample every week, and keep high-stakes cases out.
            zh: 每周抽查，并把影响重大的场景排除在外。

  - id: unsure
    topic: {en: When the model is unsure, zh: 模型没把握时的处理}
    weight: 7
    essential: false
    question: {en: "What happens when the model is unsure or has no answer?", zh: 模型没把握或给不出结果时，怎么办？}
    why:
      en: Left to itself, a model guesses, and a guess looks the same as an answer.
      zh: 不加约束，模型就会硬猜，而猜的和真的看起来没有区别。
    answered:
      en: [low-confidence fields are highlighted, it hands over to an agent]
      zh: [置信度低的标红提示, 答不上来转人工]
    options:
      - text: {en: "it says so, and the task passes to a person", zh: 明确告知，并转由人工处理}
        recommended: true
        criterion:
          given: &unsure_given
            en: the input is unclear, or outside what the model knows
            zh: 输入不清楚，或超出了模型的能力范围
          when: &unsure_when {en: a result is asked for, zh: 请求模型给出结果}
          then: {en: "it says so, and the task passes to a person", zh: 明确告知，并转由人工处理}
        driver:
          weight: 2
          text: {en: Handing over to a person, zh: 转人工}
      - text: {en: "its best result is shown, marked as uncertain", zh: 仍给出最可能的结果，并标明不确定}
        criterion:
          given: *unsure_given
          when: *unsure_when
          then: {en: "its best result is shown, marked as uncertain", zh: 仍给出最可能的结果，并标明不确定}

  - id: accuracy
    topic: {en: Required accuracy, zh: 准确率要求}
    weight: 7
    essential: false
    question:
      en: How often must the model be right, and on which examples is that measured?
      zh: 准确率要达到多少？用哪些样本来测？
    why:
      en: No model is always right, so without a figure and a test set nobody can say when it is finished.
      zh: 没有哪个模型能全对。没有指标和测试集，就没人说得清什么时候算做完。
    answered:
      en: [at least 95% correct on 500 real samples, forecast error under 10%]
      zh: [在 1000 张真实票据上准确率不低于 98%, 误差不超过 5%]
    options:
      - text: {en: at least 90% of 200 real examples, zh: 在 200 个真实样本上合格率不低于 90%}
        recommended: true
        criterion:
          given: &accuracy_given
            en: the business has marked the right results for 200 real examples that were not used in building it
            zh: 业务方已为 200 个未用于开发的真实样本标注了正确结果
          when: &accuracy_when {en: the model is run on them, zh: 用模型处理这些样本}
          then: {en: at least 180 results are acceptable, zh: 至少 180 个结果合格}
      - text: {en: at least 98% of 200 real examples, zh: 在 200 个真实样本上合格率不低于 98%}
        criterion:
          given: *accuracy_given
          when: *accuracy_when
          then: {en: at least 196 results are acceptable, zh: 至少 196 个结果合格}
        driver:
          weight: 4
          text: {en: Tuning towards high accuracy, zh: 高准确率的调优}

  - id: data
    topic: {en: Sending content to an AI provider, zh: 内容能否发给外部模型}
    weight: 7
    essential: false
    question: {en: "May the content be sent to an outside AI provider?", zh: 这些内容可以发给外部的 AI 服务商吗？}
    why:
      en: An outside model is quick to adopt but sees everything sent to it; running your own needs hardware and people.
      zh: 外部模型接入快，但发过去的内容对方都看得到；自己部署则需要硬件和人手。
    answered:
      en: [runs on our own servers, personal data is removed first]
      zh: [使用私有化部署的模型, 脱敏后再调用外部接口]
    options:
      - text:
          en: the content may go to a contracted provider that does not keep it or train on it
          zh: 可以发给已签约、承诺不留存也不用于训练的服务商
        recommended: true
        criterion:
          given: &data_given {en: the content holds personal or confidential details, zh: 内容中含有个人或机密信息}
          when: &data_when {en: it is given to the model, zh: 交给模型处理}
          then: {en: it is sent only to that provider, zh: 内容只发给该服务商}
      - text: {en: the content may go to a provider once personal details are removed, zh: 去除个人信息后可以发给服务商}
        criterion:
          given: *data_given
          when: *data_when
          then: {en: what is sent holds no personal details, zh: 发出的内容不含个人信息}
        driver:
          weight: 2
          text: {en: Removing personal details, zh: 发送前脱敏}
      - text: {en: the content stays on our own systems, zh: 只在自有系统内处理}
        criterion:
          given: *data_given
          when: *data_when
          then: {en: nothing is sent outside, zh: 没有任何内容发往外部}
        driver:
          weight: 5
          text: {en: Hosting a model, zh: 模型私有化部署}

drivers:
  - id: base
    weight: 4
    text: {en: Calling a model and presenting its output, zh: 模型接入和结果呈现}
