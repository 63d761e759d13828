# How a report points at its own requirement, and what a review says instead. Quotes split a text into pieces.
en:
  - ['\b[Tt]his (?:one|requirement)\b', '{this}']
  - ['\b[Tt]his(?= (?:says|asks for|as a duplicate)\b)', '{this}']
  - ['^It(?= (?:seems|reads|repeats|widens|adds)\b)', '{this}']
  - ['^The text\b', 'The text of {this}']
  - ['\bhere it is\b', 'in {this} it is']
  - ['\bhere\b', 'in {this}']
zh:
  - ['本条?需求|这条需求', '{this}']
  - ['^需求正文', '{this}的正文']
  - ['^(?=标记为.+的重复需求)', '把{this}']
  - ['(?<=，)(?=不必另建一条)', '关闭{this}，']
