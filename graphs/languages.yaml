# How the prompts name each language.
en: English
zh: Simplified Chinese
