# A subject or an object that brings in no other thing: a pronoun, or the name of a measure.
no_new_topic:
  en: 'it|that|this|they|results?|i\.?e\.?|say|max(?:imum)?|target|p\d+|(?:\w+ )?(?:latency|delay|lag|uptime|availability)|(?:response|load(?:ing)?|wait(?:ing)?) times?'
  zh: '它|即|结果|目标|峰值|p\d+|.{0,4}(?:响应时间|加载时间|耗时|延[迟时]|可用[性率])|[单每][次个批]'
