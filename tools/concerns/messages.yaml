question: {en: "“{quote}”: {question}", zh: "“{quote}”：{question}"}
