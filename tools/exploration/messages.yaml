label: {en: "{tool}: {subject}", zh: "{tool}：{subject}"}
